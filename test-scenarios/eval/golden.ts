import { packagePath } from '../../common/package.ts';
import type { LabelledSet } from './evaluate.ts';

/** The day on which the samples were graded. "Present" and years of experience are counted up to it. */
export const GRADED_ON = '2026-12-25';

/** The sample resumes and jobs, with model-labelled grades. */
export function goldenSet(): LabelledSet {
  return {
    resumes: packagePath('resumes'),
    jobs: packagePath('data', 'sample-jobs'),
    grades: packagePath('test-scenarios', 'eval', 'grades.tsv'),
  };
}
