import { Command } from 'commander';
import { loadVocabulary } from '../../agent/matching/vocabulary/load.ts';
import type { Vocabulary } from '../../agent/matching/vocabulary/vocabulary.ts';
import { GRADED_ON } from '../eval/golden.ts';
import { figuresOf } from '../eval/measures.ts';
import { HEADINGS, rowOf } from '../eval/ranking.ts';
import { printTable, runCommand } from '../support/measuring.ts';
import { Cache } from './cache.ts';
import { CALIBRATION_HEADINGS, calibrationFigures } from './calibration.ts';
import { fitScore, outcomesOf } from './score.ts';
import { type AskedResume, askedResumesIn, type GradedJob, gradedJobsIn } from './sets.ts';
import { examplesIn, regress, TICK_HEADINGS, tickFigures } from './ticks.ts';

function bySet<Item extends { set: string }>(items: Item[]): [string, Item[]][] {
  return [...new Set(items.map(({ set }) => set))].map((name) => [name, items.filter(({ set }) => set === name)]);
}

const written = (share: number | null): string => share?.toFixed(3) ?? '';

function reportTicks(resumes: AskedResume[]): void {
  const rows = (method: string, withModels: boolean): string[][] =>
    bySet(resumes).map(([set, own]) => [`${set}, ${method}`, ...tickFigures(own, withModels).map(written)]);
  const present = [...rows('on words', false), ...rows('with the models', true)];
  const fitted = {
    BELIEF: regress(
      examplesIn(resumes, () => true),
      [],
    ),
    NEARNESS: regress(
      examplesIn(resumes, (kind) => kind !== 'lookalike'),
      ['asksKnowledge', 'asksMore', 'metByWords', 'entailment'],
    ),
  };
  printTable('Ticks, with the present weights', ['Asks', ...TICK_HEADINGS], present);
  console.log('Fitted to these asks:', fitted, '\n');
}

function reportScore(jobs: GradedJob[]): void {
  const present = bySet(jobs).flatMap(([set, own]) => [
    rowOf(`${set}, on words`, figuresOf(own.map((job) => outcomesOf(job, false)))),
    rowOf(`${set}, with the models`, figuresOf(own.map((job) => outcomesOf(job)))),
  ]);
  printTable('Ranking, with the present weights', HEADINGS, present);
  const unseen = jobs.map((job) => {
    fitScore(jobs.filter((other) => other !== job));
    return { set: job.set, outcomes: outcomesOf(job) };
  });
  const rows = bySet(unseen).map(([set, own]) => rowOf(set, figuresOf(own.map(({ outcomes }) => outcomes))));
  printTable('Ranking of each brief, with weights that were fitted to the others', HEADINGS, rows);
  console.log('Fitted to all the briefs:', fitScore(jobs));
}

function reportCalibration(jobs: GradedJob[], vocabulary: Vocabulary): void {
  const rows = bySet(jobs).map(([set, own]) => [set, ...calibrationFigures(own, vocabulary).map(written)]);
  printTable('The rest of each pile, once ten decisions have been learnt from', ['Set', ...CALIBRATION_HEADINGS], rows);
}

async function fit(folders: string[], options: { asOf: string; cache?: string }): Promise<void> {
  const reading = { cache: new Cache(options.cache), vocabulary: loadVocabulary(), asOf: options.asOf };
  const [resumes, jobs]: [AskedResume[], GradedJob[]] = [[], []];
  for (const folder of folders) {
    resumes.push(...(await askedResumesIn(folder, reading)));
    jobs.push(...(await gradedJobsIn(folder, reading)));
    reading.cache.save();
  }
  if (resumes.length > 0) reportTicks(resumes);
  if (jobs.length === 0) return;
  // Fitting the score changes the weights, so it comes last.
  reportCalibration(jobs, reading.vocabulary);
  reportScore(jobs);
}

await runCommand(
  new Command('npm run fit --')
    .description('Prints the weights that fit labelled resumes best, for agent/matching/score/weights.ts.')
    .argument('<folders...>', 'each holds resumes/, and asks.jsonl or jobs/ and grades.tsv')
    .option('--as-of <date>', 'the day on which the labels were given', GRADED_ON)
    .option('--cache <file>', 'keeps the resumes’ text and the models’ answers between runs')
    .action(fit),
);
