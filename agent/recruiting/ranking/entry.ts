import type { Candidate } from '../../library/store/stock.ts';
import type { Assessment, Extras, Scorer, UserStatus } from '../../matching/score/assessment.ts';
import type { JobBrief } from './brief.ts';

/** A status from outside the matcher. `earlierWording` is what it was given for, if the criterion has been reworded since. */
export type GivenStatus = UserStatus & { earlierWording: string | null };

export interface Entry {
  candidate: Candidate;
  /** Of their own round. Its criteria are the first of the ranking's, so the same place means the same criterion. */
  brief: JobBrief;
  scorer: Scorer;
  extras: Extras & { statuses?: ReadonlyMap<string, GivenStatus> };
}

export interface Ranked extends Entry {
  assessment: Assessment;
}
