import type { Criterion, Priority } from '../../../common/screening.ts';

export type Seniority = 'intern' | 'junior' | 'mid' | 'senior' | 'lead' | 'manager' | 'executive';

/** A sentence of the ad, word for word, and why it deserves a look. */
export interface Remark {
  sentence: string;
  reason: string;
}

/** What looks like a requirement, and is no criterion. */
export interface Unused {
  /** As it would read as a criterion. */
  text: string;
  priority: Priority;
  /** The sentence of the ad, word for word. */
  source: string;
  /**
   * Past the `limit` on requirements; `unclear` whether it is asked for; a `keyword` that only a list of tags has; a
   * `condition` that is settled after an offer; a topic for the `interview`; a `duty` that says less than those kept.
   */
  reason: 'limit' | 'unclear' | 'keyword' | 'condition' | 'interview' | 'duty';
}

/** What was understood of a job description. */
export interface JobAd {
  title: string | null;
  company: string | null;
  /** ISO 639-1; null for a language that Plainsift cannot read. */
  language: string | null;
  /** Empty when the text says too little to rank by. */
  criteria: Criterion[];
  unused: Unused[];
  seniority: Seniority | null;
  workplace: 'on_site' | 'hybrid' | 'remote' | null;
  /** The ad's sentence on the right to work or sponsorship. */
  authorisation: string | null;
  /** Soft traits and schedules: asked about in an interview, never scored. */
  topics: string[];
  /** What would give a job seeker pause: unpaid trials, commission only. */
  redFlags: Remark[];
  /** Wording that points at a protected characteristic. It is never scored. */
  warnings: Remark[];
  /** The sentences that describe the work, without benefits, blurb and legal text. */
  work: string;
}
