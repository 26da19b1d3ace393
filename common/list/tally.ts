import type { Verdict } from '../screening.ts';
import type { ListedRow } from './row.ts';

/** The width of a bar of the histogram, in points. */
export const BAND = 5;

export interface Tally {
  bands: { from: number; people: number; verdict: Verdict }[];
  verdicts: Record<Verdict, number>;
  /** As many as count for anybody: a later round's count for nobody in an earlier one. */
  criteria: { met: number; partial: number }[];
}

export function emptyTally(): Tally {
  return {
    bands: Array.from({ length: 100 / BAND }, (_, index) => ({ from: index * BAND, people: 0, verdict: 'no_go' })),
    verdicts: { go: 0, maybe: 0, no_go: 0 },
    criteria: [],
  };
}

export function addTo(
  tally: Tally,
  { score, verdict, statuses }: Pick<ListedRow, 'score' | 'verdict' | 'statuses'>,
): void {
  const band = tally.bands[Math.floor(Math.min(score, 99) / BAND)];
  if (band) Object.assign(band, { people: band.people + 1, verdict });
  tally.verdicts[verdict]++;
  statuses.forEach((status, index) => {
    tally.criteria[index] ??= { met: 0, partial: 0 };
    if (status === 'met' || status === 'partial') tally.criteria[index][status]++;
  });
}
