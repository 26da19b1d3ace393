import type { Span } from '../../../common/document.ts';

export interface Place {
  /** A `state` is any part of a country, a county too. A `region` is a group of countries, such as the Gulf. */
  kind: 'town' | 'state' | 'country' | 'region';
  /** Its usual name: "Mumbai" for "Bombay". */
  name: string;
  /** ISO 3166 alpha-2; null for a region. */
  country: string | null;
  /** The state or province that it is, or lies in, where that is known. */
  state: string | null;
}

export interface PlaceSpan extends Place, Span {}

/** One thing that a name may mean. */
export interface Reading {
  place: Place;
  /** Which of a name's readings is meant when nothing else tells: about its thousands of people. */
  weight: number;
  /**
   * What it takes to believe it. `nothing`: "Nairobi". `country`: another place of its country nearby, for a small town.
   * `address`: its state or country right beside it, for "Reading". `town`: a town before it, for "TX".
   */
  needs: 'nothing' | 'country' | 'address' | 'town';
}
