/** Labelled folders, read and compared in this process, so that a weight can be changed and tried at once. */

import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import type { Finding } from '../../agent/matching/evidence/finding.ts';
import { nearestSentences, outlineNearness } from '../../agent/matching/evidence/meaning/nearness.ts';
import { briefTexts, earnsSentences, resumeTexts } from '../../agent/matching/evidence/meaning/texts.ts';
import { blend } from '../../agent/matching/evidence/meaning/vector.ts';
import { packResume } from '../../agent/matching/index/pack.ts';
import { tokensOf } from '../../agent/matching/index/packed.ts';
import type { JobAd } from '../../agent/matching/job/ad.ts';
import { readAd } from '../../agent/matching/job/read-ad.ts';
import { readProfile } from '../../agent/matching/resume/read-profile.ts';
import type { Brief, Nearness, Resume } from '../../agent/matching/score/assessment.ts';
import { CriteriaJudge, JobMatcher, type Overview, type Prepared } from '../../agent/matching/score/job-matcher.ts';
import { createScorer } from '../../agent/matching/score/scorer.ts';
import { ENTAILMENT } from '../../agent/matching/score/weights.ts';
import type { Vocabulary } from '../../agent/matching/vocabulary/vocabulary.ts';
import { withLayout } from '../../common/layout.ts';
import { parseGrades } from '../eval/grades.ts';
import type { Cache } from './cache.ts';

const Ask = z.object({ text: z.string(), expect: z.enum(['met', 'not_met']), kind: z.string() });
const Asks = z.object({ file: z.string(), job_title: z.string(), asks: z.array(Ask) });

export interface Job {
  name: string;
  brief: Brief & { ad: JobAd };
  matcher: JobMatcher;
  prepared: Prepared[];
}

/** All that is known of one resume for one job before any weight is applied. */
export interface Examined {
  resume: Resume;
  overview: Overview;
  findings: Finding[];
  nearness: Nearness;
}

export interface GradedJob extends Job {
  set: string;
  people: (Examined & { grade: number })[];
}

export interface AskedResume extends Job, Examined {
  set: string;
  asks: z.infer<typeof Ask>[];
}

export interface Reading {
  cache: Cache;
  vocabulary: Vocabulary;
  asOf: string;
}

function jobOf(name: string, text: string, { vocabulary, asOf }: Reading): Job {
  const ad = readAd(text);
  const brief = { title: ad.title ?? '', criteria: ad.criteria, ad, asOf };
  const matcher = new JobMatcher(brief, vocabulary);
  return { name, brief, matcher, prepared: brief.criteria.map((criterion) => matcher.prepare(criterion)) };
}

async function examine(
  file: string,
  { brief, matcher, prepared }: Job,
  { cache, vocabulary }: Reading,
  asksAll = false,
): Promise<Examined> {
  const { text, layout, savedOn } = await cache.extract(file);
  const profile = readProfile(withLayout(text, layout));
  const packed = packResume(text, profile, savedOn, vocabulary);
  const overview = matcher.overview(packed, undefined);
  const findings = new CriteriaJudge(prepared, matcher.title.occupations).judge(packed, overview, undefined);

  const scorer = createScorer(brief, vocabulary);
  const [asked, written] = [briefTexts(brief), resumeTexts(text, profile, vocabulary.tokeniser)];
  const [title, work] = [blend(await cache.embed([asked.title])), blend(await cache.embed([asked.title, asked.work]))];
  const outline = [blend(await cache.embed(written.digest)), ...(await cache.embed(written.titles))];
  const nearness: Nearness = { ...outlineNearness({ title, work }, outline), sentences: null };
  if (earnsSentences({ quickScore: scorer.assess(packed).score, words: tokensOf(packed).length })) {
    const sentences = {
      places: [...written.sentences.keys()],
      vectors: await cache.embed([...written.sentences.values()]),
    };
    nearness.sentences = (await cache.embed(asked.criteria)).map((criterion) => nearestSentences(criterion, sentences));
  }
  // Which answers could change a tick depends on the very weights that asks are used to fit.
  const all = nearness.sentences?.map((nearest, at) =>
    nearest.filter(({ cosine }) => findings[at]?.coverage !== undefined && cosine >= ENTAILMENT.fromCosine),
  );
  for (const [at, doubts] of ((asksAll && all) || scorer.doubts(packed, nearness)).entries()) {
    for (const near of doubts) {
      const premise = written.sentences.get(near.sentence) ?? '';
      near.entailment = await cache.entail({ premise, hypothesis: asked.criteria[at] ?? '' });
    }
  }
  return { resume: { text, profile, packed }, overview, findings, nearness };
}

export async function gradedJobsIn(folder: string, reading: Reading): Promise<GradedJob[]> {
  const table = join(folder, 'grades.tsv');
  const jobs: GradedJob[] = [];
  for (const [name, grades] of existsSync(table) ? parseGrades(await readFile(table, 'utf8')) : []) {
    const job = jobOf(name, await readFile(join(folder, 'jobs', name), 'utf8'), reading);
    const people = [];
    for (const [file, grade] of grades)
      people.push({ grade, ...(await examine(join(folder, 'resumes', file), job, reading)) });
    jobs.push({ ...job, set: basename(folder), people });
  }
  return jobs;
}

export async function askedResumesIn(folder: string, reading: Reading): Promise<AskedResume[]> {
  const table = join(folder, 'asks.jsonl');
  const resumes: AskedResume[] = [];
  for (const line of existsSync(table) ? (await readFile(table, 'utf8')).trim().split('\n') : []) {
    const { file, job_title, asks } = Asks.parse(JSON.parse(line));
    const job = jobOf(
      file,
      `${job_title}\n\nRequirements:\n${asks.map(({ text }) => `- ${text}\n`).join('')}`,
      reading,
    );
    resumes.push({
      ...job,
      ...(await examine(join(folder, 'resumes', file), job, reading, true)),
      set: basename(folder),
      asks,
    });
  }
  return resumes;
}
