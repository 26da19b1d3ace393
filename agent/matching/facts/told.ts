/** Reads the facts that somebody gave in their own words, by the rules that read a resume's. */
import type { Home, Notice, Pay, RightToWork } from '../../../common/facts.ts';
import type { ToldFacts } from '../../../common/screening.ts';
import { findPlaces, placeNamed } from '../places/find-places.ts';
import { noticeIn } from './notice.ts';
import { payIn } from './pay.ts';
import { rightsTold } from './right-to-work.ts';

/** A fact that was not told is absent, and one that was told but not understood is null or empty. */
export interface Told {
  home?: Home | null;
  notice?: Notice | null;
  pay?: Pay | null;
  rightToWork?: RightToWork[];
}

export function homeIn(words: string): Home | null {
  const [place = placeNamed(words)] = findPlaces(words);
  if (!place?.country) return null;
  return { town: place.kind === 'town' ? place.name : null, state: place.state, country: place.country };
}

export function readTold({ home, notice, pay, right_to_work }: ToldFacts): Told {
  return {
    ...(home && { home: homeIn(home) }),
    ...(notice && { notice: noticeIn(notice) }),
    ...(pay && { pay: payIn(pay) }),
    ...(right_to_work && { rightToWork: rightsTold(right_to_work) }),
  };
}
