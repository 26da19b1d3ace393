/** Some posts can be held only with a licence. Silence on it is no blocker, but it weakens a likeness of title and work. */
import type { Outcome } from '../evidence/finding.ts';
import type { Demand, Need } from '../evidence/need.ts';
import type { Post } from './title.ts';
import { CREDIT, TITLE_FIT, WITHOUT_LICENCE } from './weights.ts';

/** "RN licence" does; "BLS" is no profession, and "CPA or MBA" can be met without one. */
export function asksForProfession(demand: Demand): boolean {
  return demand.length > 0 && demand.every((needs) => needs.some(namesProfession));
}

function namesProfession(need: Need): boolean {
  if (need.kind !== 'skill') return false;
  return need.subject.some(({ phrases }) =>
    phrases.every(({ concepts }) => concepts.some(({ isProfession }) => isProfession)),
  );
}

/** The share of the points for title and similarity that is left. Another state's licence counts as one; studying for it does not. */
export function standingWith(licences: Outcome[], posts: Post[]): number {
  if (licences.every(({ credit }) => credit > CREDIT.underWay)) return 1;
  return posts.some(({ fit }) => fit >= TITLE_FIT.field) ? WITHOUT_LICENCE.inProfession : WITHOUT_LICENCE.outside;
}
