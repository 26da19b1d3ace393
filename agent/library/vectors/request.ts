/** What a caller hands over to have resumes compared by meaning. */
import type { Near, Nearness, Resume } from '../../matching/score/assessment.ts';

export interface MeaningDocument {
  hash: string;
  /** Its score on words alone. */
  quickScore: number;
  /** How many of its words are scored. */
  words: number;
  load(): Resume;
  /** For each criterion, the sentences to put to the entailment model. */
  doubtsIn(nearness: Nearness): Near[][];
}

/** Counted in bytes while downloading, and in resumes while embedding. */
export interface MeaningProgress {
  step: 'download' | 'embed';
  done: number;
  total: number;
}

export interface MeaningOptions {
  signal?: AbortSignal;
  onProgress?(progress: MeaningProgress): void;
}
