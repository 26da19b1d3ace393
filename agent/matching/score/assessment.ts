import type { Span } from '../../../common/document.ts';
import type { Criterion, ProfileCorrections, Status, Verdict, Via } from '../../../common/screening.ts';
import type { JobAd } from '../job/ad.ts';
import type { Profile } from '../resume/profile.ts';

/** Everything of a job that a score depends on. */
export interface Brief {
  title: string;
  criteria: Criterion[];
  ad: Pick<JobAd, 'seniority' | 'workplace' | 'authorisation' | 'work'>;
  /** `YYYY-MM-DD`. */
  asOf: string;
}

/** A resume reduced to integers, so that tens of thousands can be held in memory and scored in a second. */
export type PackedResume = Uint32Array;

/** A resume in full, for the few people whose evidence is shown. */
export interface Resume {
  text: string;
  profile: Profile;
  packed: PackedResume;
}

/**
 * A status from outside the matcher. A person's replaces the matcher's, and can raise or lift that criterion's blocker.
 * A language model's can only raise a criterion that is not stated or partial, and leaves every blocker as it is.
 */
export interface UserStatus {
  status: Status;
  source: 'corrected' | 'said_on_call' | 'model';
  /** A person's note; or the model's quote, which `findQuote` must have found in the resume. */
  words: string | null;
}

/** One of the profile's sentences, beside a criterion. */
export interface Near {
  sentence: number;
  cosine: number;
  /** The log-odds that the criterion follows from it, where the entailment model was asked. */
  entailment?: number | undefined;
}

/** How near a resume is to a job in meaning, as cosines from the embedding model. */
export interface Nearness {
  /** For each role's title, latest first. */
  titles: number[];
  overall: number;
  /** For each criterion, the nearest few of the resume's sentences, in order; null when its sentences were not embedded. */
  sentences: Near[][] | null;
}

/** What is known of a person beyond their resume's words. */
export interface Extras {
  nearness?: Nearness;
  /** By criterion id. */
  statuses?: ReadonlyMap<string, UserStatus>;
  corrections?: ProfileCorrections;
}

/** What a row of the ranking needs. Working it out never touches the resume's text. */
export interface Assessment {
  /** 0 to 100, to one decimal. */
  score: number;
  verdict: Verdict;
  /** One for each criterion of the brief, in its order. */
  statuses: Status[];
  /** Plain sentences. */
  blockers: string[];
  /** Plain phrases for what deserves a look and costs nothing, such as text copied from the ad. */
  flags: string[];
  years: number | null;
}

export interface Evidence {
  criterionId: string;
  status: Status;
  via: Via | null;
  /** Word for word from the resume; with `via: 'user'`, what the user noted or the candidate said, if anything. */
  quote: string | null;
  span: Span | null;
  /** Why, when the quote alone does not say: the date arithmetic, "PostgreSQL implies SQL", what is missing. */
  reason: string | null;
  /** What this criterion adds to the score, and the most that it could. */
  points: number;
  outOf: number;
}

export interface ScorePart {
  part: 'criteria' | 'title' | 'similarity' | 'blocker';
  label: string;
  /** The parts add up to the score; a blocker's are negative. */
  points: number;
  outOf: number;
}

/** An assessment with its proof, and its reading in plain sentences. */
export interface Explanation extends Assessment {
  evidence: Evidence[];
  parts: ScorePart[];
  strengths: string[];
  gaps: string[];
  adjacent: string[];
  confidence: { level: 'high' | 'medium' | 'low'; reason: string };
}

/** A brief made ready to score with. */
export interface Scorer {
  assess(packed: PackedResume, extras?: Extras): Assessment;
  explain(resume: Resume, extras?: Extras): Explanation;
  /** For each criterion, those of its nearest sentences that are worth putting to the entailment model. */
  doubts(packed: PackedResume, nearness: Nearness): Near[][];
}
