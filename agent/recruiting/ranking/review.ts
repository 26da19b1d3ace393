import { UserError } from '../../../common/errors.ts';
import type { TextSource } from '../../../common/origin.ts';
import { type Criterion, type Degree, ProfileCorrections } from '../../../common/screening.ts';
import type { Library } from '../../library/library.ts';
import { maskExplanation } from '../../matching/masking/evidence.ts';
import { maskOf } from '../../matching/masking/resume-mask.ts';
import { highestDegree } from '../../matching/resume/education.ts';
import type { Profile, Role } from '../../matching/resume/profile.ts';
import { areDatesInDoubt } from '../../matching/resume/tenure.ts';
import type { Brief, Explanation, Resume } from '../../matching/score/assessment.ts';
import { whyAbove } from '../../matching/score/why-above.ts';
import type { GivenStatus, Ranked } from './entry.ts';
import type { Ranking } from './ranking.ts';
import { nameless, type Row, rowOf } from './table.ts';

/** One person's place in a ranking, with the proof. */
export interface Review extends Row, Omit<Explanation, keyof Row> {
  outOf: number;
  /** Those that count in their round, in the order of `evidence`. */
  criteria: Criterion[];
  /** By criterion id, the statuses that do not come from the matcher. */
  given: Record<string, Pick<GivenStatus, 'source' | 'earlierWording'>>;
  /** Spans in the evidence index this text. */
  text: string;
  hiddenText: string[];
  hash: string;
  source: TextSource;
  /** The original is a PDF, and may be shown. */
  hasPages: boolean;
  /** Part of the career may be missing from `years`, and the user has not put that right. */
  areDatesInDoubt: boolean;
  degree: Degree | null;
  roles: Pick<Role, 'title' | 'employer' | 'start' | 'end' | 'current'>[];
  corrections: ProfileCorrections;
}

export interface Comparison {
  criteria: Criterion[];
  /** Best first. */
  people: Review[];
  /** For each person but the last, why they are above the next. */
  reasons: string[][];
}

export function rankedAt({ people, job }: Ranking, index: number): Ranked {
  const person = people[index];
  if (!person) throw new UserError('NOT_FOUND', `That person is not in ${job.title}. Add them to the job first.`);
  return person;
}

/** The proof, with a word on each status that was given before its criterion was reworded. */
function explain({ scorer, extras }: Ranked, resume: Resume): Explanation & Pick<Review, 'given'> {
  const explanation = scorer.explain(resume, extras);
  const given = Object.fromEntries(
    Array.from(extras.statuses ?? [], ([id, { source, earlierWording }]) => [id, { source, earlierWording }]),
  );
  const evidence = explanation.evidence.map((found) => {
    const earlier = given[found.criterionId]?.earlierWording;
    return earlier ? { ...found, reason: `${found.reason} Given for the earlier wording “${earlier}”.` } : found;
  });
  return { ...explanation, evidence, given };
}

/** Somebody who shows no sign of any work has no dates to read. */
function hasUnreadDates(profile: Profile): boolean {
  return areDatesInDoubt(profile) && (profile.roles.length > 0 || profile.statedYears !== null);
}

export function reviewAt(library: Library, ranking: Ranking, index: number, blind = false): Review {
  const person = rankedAt(ranking, index);
  const document = library.load(person.candidate.document.hash);
  const { corrections = {} } = person.extras;
  const review: Review = {
    ...explain(person, document),
    ...rowOf(ranking, person, index),
    outOf: ranking.size,
    criteria: person.brief.criteria,
    text: document.text,
    hiddenText: document.hiddenText,
    hash: document.hash,
    source: document.source,
    hasPages: document.isPdf,
    areDatesInDoubt: corrections.years_experience === undefined && hasUnreadDates(document.profile),
    degree: corrections.highest_degree ?? highestDegree(document.profile),
    roles: document.profile.roles.map(({ title, employer, start, end, current }) => ({
      title,
      employer,
      start,
      end,
      current,
    })),
    corrections,
  };
  return blind ? blinded(review, document, ranking.brief) : review;
}

function blinded(review: Review, resume: Resume, brief: Brief): Review {
  const mask = maskOf({ names: [review.name], file: review.file, resume }, brief);
  const { latest_title } = review.corrections;
  const corrections = ProfileCorrections.pick({ years_experience: true, highest_degree: true }).parse(
    review.corrections,
  );
  return {
    ...nameless(maskExplanation(review, mask, brief)),
    title: review.title && mask.line(review.title),
    hasPages: false,
    text: mask.text,
    hiddenText: [],
    roles: review.roles.map((role) => ({
      ...role,
      title: mask.line(role.title),
      employer: role.employer && mask.line(role.employer),
    })),
    corrections: latest_title ? { ...corrections, latest_title: mask.line(latest_title) } : corrections,
  };
}

export function reviewOf(library: Library, ranking: Ranking, candidateId: string, blind = false): Review {
  const index = ranking.people.findIndex(({ candidate }) => candidate.id === candidateId);
  return reviewAt(library, ranking, index, blind);
}

const ON_OTHER_CRITERIA =
  'One of them has reached a round with criteria of its own, which do not count for the other yet.';

export function comparisonOf(library: Library, ranking: Ranking, candidateIds: string[], blind = false): Comparison {
  const ids = [...new Set(candidateIds)];
  if (ids.length < 2 || ids.length > 5)
    throw new UserError('INVALID_ARGUMENT', 'Choose two to five people to compare.');
  const people = ids.map((id) => reviewOf(library, ranking, id, blind)).sort((a, b) => a.rank - b.rank);
  const criteria = ranking.brief.criteria.slice(0, Math.max(...people.map((review) => review.criteria.length)));
  const named = people.map((review) => ({ name: review.name ?? review.id, explanation: review }));
  const reasons = named.flatMap((above, index) => {
    const below = named[index + 1];
    if (!below) return [];
    const isAlike = above.explanation.criteria.length === below.explanation.criteria.length;
    return [[...whyAbove(criteria, above, below), ...(isAlike ? [] : [ON_OTHER_CRITERIA])]];
  });
  return { criteria, people, reasons };
}
