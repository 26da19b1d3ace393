/** What accepting every suggestion after ten decisions does to the order of the people who were not decided on. */
import fc from 'fast-check';
import { suggest } from '../../agent/matching/calibration/suggest.ts';
import { createScorer } from '../../agent/matching/score/scorer.ts';
import type { Vocabulary } from '../../agent/matching/vocabulary/vocabulary.ts';
import { mean, pairsInOrder } from '../eval/measures.ts';
import type { GradedJob } from './sets.ts';

const DECISIONS = 10;
/** Ten people are drawn so many times from each pile. */
const DRAWS = 25;
const ADVANCED_FROM_GRADE = 2;

interface Trial {
  changes: number;
  before: number | null;
  after: number | null;
}

function trialOf({ brief, people }: GradedJob, decided: GradedJob['people'], vocabulary: Vocabulary): Trial {
  const scorer = createScorer(brief, vocabulary);
  const examples = decided.map(({ grade, resume, nearness }) => ({
    ...resume,
    isWanted: grade >= ADVANCED_FROM_GRADE,
    comment: null,
    ...scorer.assess(resume.packed, { nearness }),
  }));
  const changed = suggest(brief, examples, vocabulary).map(({ criterion }) => criterion);
  const criteria = [
    ...brief.criteria.map((criterion) => changed.find(({ id }) => id === criterion.id) ?? criterion),
    ...changed.filter(({ id }) => id === ''),
  ];
  const rest = people.filter((person) => !decided.includes(person));
  const [before = null, after = null] = [scorer, createScorer({ ...brief, criteria }, vocabulary)].map(({ assess }) =>
    pairsInOrder(rest.map(({ grade, resume, nearness }) => ({ grade, ...assess(resume.packed, { nearness }) }))),
  );
  return { changes: changed.length, before, after };
}

export const CALIBRATION_HEADINGS = ['Draws with a suggestion', 'Pairs in order, before', 'After', 'Better', 'Worse'];

/** All but the first figure are of the draws that gave a suggestion. A criterion that is added is judged on words alone. */
export function calibrationFigures(jobs: GradedJob[], vocabulary: Vocabulary): (number | null)[] {
  const trials = jobs.flatMap((job) => {
    const size = Math.min(DECISIONS, job.people.length);
    const draw = fc.shuffledSubarray(job.people, { minLength: size, maxLength: size });
    return fc.sample(fc.noBias(draw), { seed: 1, numRuns: DRAWS }).map((decided) => trialOf(job, decided, vocabulary));
  });
  const changed = trials.filter(({ changes }) => changes > 0);
  const gains = changed.map(({ before, after }) => (after ?? 0) - (before ?? 0));
  return [
    changed.length / trials.length,
    mean(changed.map(({ before }) => before)),
    mean(changed.map(({ after }) => after)),
    mean(gains.map((gain) => Number(gain > 0))),
    mean(gains.map((gain) => Number(gain < 0))),
  ];
}
