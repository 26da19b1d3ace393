import type { Span } from '../../../common/document.ts';
import type { ProfileCorrections, Status } from '../../../common/screening.ts';
import type {
  DegreeRequirement,
  Depth,
  Excluded,
  LanguageRequirement,
  RegionRequirement,
  YearsRequirement,
} from '../requirement/requirement.ts';
import type { PackedResume, UserStatus } from '../score/assessment.ts';
import type { Career } from './career.ts';
import type { Occurrence, Occurrences } from './occurrences.ts';
import type { Phrase, Subject } from './subject.ts';

/** What the score needs to know of one criterion. */
export interface Outcome {
  status: Status;
  /** The share of the criterion's points, from 0 to 1. */
  credit: number;
  /** It falls short only on an inferred date or an unstated detail, which never blocks, even on a knock-out. */
  excused: boolean;
  /** The share of its words that the resume has anywhere. Absent where the words settle it, and no model may weigh in. */
  coverage?: number | undefined;
  /** It is a long list, which a sentence can be very near to, and the resume has no word of one item. */
  lacksItem?: boolean;
  /** Its words are there, and the models found that they say something else. */
  isDoubted?: boolean;
}

/** An outcome, with what an explanation needs to quote and reason from. */
export interface Finding extends Outcome {
  grounds: Grounds;
}

/** The passage that best answers a phrase. */
export interface Match extends Outcome {
  phrase: Phrase;
  occurrence: Occurrence;
  remark:
    | 'listed'
    | 'studied'
    | 'unpractised'
    | 'outside_work'
    | 'no_level'
    | 'no_post'
    | 'pending'
    | 'lapsed'
    | 'denied'
    | 'outdated'
    | null;
}

export type Grounds =
  | { kind: 'silence' }
  /** A match, or null, for each choice of the subject. */
  | { kind: 'words'; subject: Subject; matches: (Match | null)[] }
  /** `roles` has a bit for each role that was counted. */
  | { kind: 'years'; asked: YearsRequirement; years: number; roles: number; match: Match | null }
  | { kind: 'claim'; years: number; passage: number }
  /** The stated length of a career whose dates are in doubt. */
  | { kind: 'total'; years: number; span: Span }
  /** `entry` is an index into the profile's education. */
  | { kind: 'degree'; asked: DegreeRequirement; entry: number; fit: DegreeFit }
  | { kind: 'language'; asked: LanguageRequirement; level: number; passage: number }
  | { kind: 'statement'; span: Span }
  | { kind: 'region'; region: RegionRequirement; roles: number }
  /** Null when the person is none of those who are turned away. */
  | { kind: 'exclusion'; whom: Excluded | null }
  /** Their latest title is above a post that is turned away, or names both that and the post that is offered. */
  | { kind: 'near_exclusion' }
  /** Freshers are turned away, and the person has held a post. */
  | { kind: 'employed' }
  | { kind: 'english' }
  | { kind: 'related'; sentence: number }
  | { kind: 'corrected'; what: 'years' | 'degree' }
  /** A fact that was given on a call or by the user. */
  | { kind: 'told' }
  | { kind: 'user'; status: UserStatus }
  | { kind: 'model'; quote: string }
  /** Several requirements, all wanted. */
  | { kind: 'all'; findings: Finding[] };

/** `accepted` is under way, where the ad says that this will do. */
export type DegreeFit =
  'fits' | 'related_subject' | 'unknown_subject' | 'other_subject' | 'under_way' | 'accepted' | 'lower';

/** One resume, as it lies before the judges. */
export interface JudgedResume {
  packed: PackedResume;
  occurrences: Occurrences;
  career: Career;
  /** For each role, how well its title fits the job's on words alone. */
  posts: readonly { fit: number }[];
  /** The vocabulary's files that know something in the job's title. */
  occupations: ReadonlySet<string>;
  corrections: ProfileCorrections | undefined;
}

/** What it takes to meet a phrase: a skill's depth, or a post of that name. */
export type Standard = Depth | 'post';

/** A requirement, made ready to judge resumes by. */
export interface Judge {
  /** What it needs found among each resume's words. */
  subjects: Subject[];
  /** What it takes to meet it, where meaning may weigh in. */
  standard?: Standard | undefined;
  find(resume: JudgedResume): Finding;
}

export const SILENCE: Finding = { status: 'not_stated', credit: 0, excused: false, grounds: { kind: 'silence' } };

const RANKS: Record<Status, number> = { met: 3, partial: 2, contradicted: 1, not_stated: 0 };

/** Whether the first of two alternatives serves the person better. A stated "no" says more than silence. */
export function isBetter(outcome: Outcome, than: Outcome | null): boolean {
  if (than === null) return true;
  return outcome.status === than.status ? outcome.credit > than.credit : RANKS[outcome.status] > RANKS[than.status];
}
