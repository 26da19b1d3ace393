import type { Criterion } from '../../../common/screening.ts';

export type Seniority = 'intern' | 'junior' | 'mid' | 'senior' | 'lead' | 'manager' | 'executive';

/** A sentence of the ad, word for word, and why it deserves a look. */
export interface Remark {
  sentence: string;
  reason: string;
}

/** What was understood of a job description. */
export interface JobAd {
  title: string | null;
  company: string | null;
  /** Empty when the text says too little to rank by. */
  criteria: Criterion[];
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
