/** Some posts can be held only with a licence. Silence on it is no blocker, but it weakens a likeness of title and work. */
import type { Outcome } from '../evidence/finding.ts';
import type { Subject } from '../evidence/subject.ts';
import { simplePartsOf } from '../requirement/requirement.ts';
import type { Prepared } from './job-matcher.ts';
import type { Post } from './title.ts';
import { CREDIT, TITLE_FIT, WITHOUT_LICENCE } from './weights.ts';

/** "RN licence" does; "BLS" is no profession, and "CPA or MBA" can be met without one. */
export function asksForProfession({ requirement, subjects }: Prepared): boolean {
  const parts = simplePartsOf(requirement);
  const named = parts.filter((part) => 'subject' in part);
  if (requirement.kind !== 'anyOf') return named.length > 0 && subjects.some(namesProfession);
  return named.length === parts.length && subjects.every(namesProfession);
}

function namesProfession(subject: Subject): boolean {
  return subject.some(({ phrases }) =>
    phrases.every(({ concepts }) => concepts.some(({ isProfession }) => isProfession)),
  );
}

/** The share of the points for title and similarity that is left. Another state's licence counts as one; studying for it does not. */
export function standingWith(licences: Outcome[], posts: Post[]): number {
  if (licences.every(({ credit }) => credit > CREDIT.underWay)) return 1;
  return posts.some(({ fit }) => fit >= TITLE_FIT.field) ? WITHOUT_LICENCE.inProfession : WITHOUT_LICENCE.outside;
}
