import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inventResume, occupationsOf } from '../../../test-scenarios/bench/invent.ts';
import {
  briefOf,
  briefOfAd,
  resumeOf,
  resumeText,
  traps,
  vocabulary,
} from '../../../test-scenarios/support/matching.ts';
import { Segment } from '../../matching/index/segment.ts';
import { writeSegment } from '../../matching/index/segment-writer.ts';
import { packLabel } from '../../matching/query/searcher.ts';
import { PoolScorer } from '../../matching/score/pool.ts';
import { createScorer } from '../../matching/score/scorer.ts';
import { Order } from './order.ts';
import { Scan } from './scan.ts';

const textsIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.txt'))
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8'));

const CASES = traps().flatMap(({ cases }) => cases);
const ADS = textsIn('data/sample-jobs').map(briefOfAd);
const TITLES = ['', 'ICU Nurse', 'Senior Accountant', 'Developer', 'Warehouse Supervisor', 'Falconer'];
const SEGMENT_SIZE = 100;

const occupations = occupationsOf(vocabulary.terms);
const resumes = [
  ...CASES.map(({ resume }) => resumeText(...resume.split(' ¶ '))),
  ...textsIn('resumes'),
  ...Array.from({ length: 60 }, (_, number) => inventResume(occupations, number).join('\n')),
  'Lebenslauf\nIch bin seit fünf Jahren als Krankenpflegerin auf einer Intensivstation tätig und suche eine neue Aufgabe.',
].map((text) => ({ packed: resumeOf(text).packed, name: packLabel(vocabulary.tokeniser.tokenise('Ruby Cook')) }));
const candidates = resumes.map((_, at) => ({ id: `C-${at}`, file: `${at}.txt`, document: { hash: at } }));
const segments = Array.from(
  { length: Math.ceil(resumes.length / SEGMENT_SIZE) },
  (_, at) => new Segment(writeSegment(resumes.slice(at * SEGMENT_SIZE, (at + 1) * SEGMENT_SIZE))),
);

function orderBy(brief) {
  const library = {
    packedOf: (at) => resumes[at].packed,
    indexOf: async () => ({
      segments,
      segmentAt: candidates.map((_, at) => Math.floor(at / SEGMENT_SIZE)),
      resumeAt: candidates.map((_, at) => at % SEGMENT_SIZE),
    }),
  };
  const pool = new PoolScorer(brief, vocabulary);
  const scan = new Scan(candidates, { brief, scorer: null, pool, library, signal: new AbortController().signal });
  return { scan, order: new Order({ candidates, find: (id) => candidates[Number(id.slice(2))] }, scan) };
}

function fullScan(brief) {
  const scorer = createScorer(brief, vocabulary);
  return candidates
    .map((candidate, at) => ({ candidate, assessment: scorer.assess(resumes[at].packed) }))
    .sort((a, b) => b.assessment.score - a.assessment.score || (a.candidate.file < b.candidate.file ? -1 : 1));
}

const linesOf = (people) => people.map(({ candidate, assessment }) => `${candidate.id} ${JSON.stringify(assessment)}`);

const anyCriterion = fc.record({
  text: fc.constantFrom(...CASES.map(({ requirement }) => requirement)),
  priority: fc.constantFrom('must', 'nice', 'duty'),
  knockout: fc.constantFrom(false, false, false, false, true),
});
const anyBrief = fc
  .tuple(fc.constantFrom(...TITLES), fc.array(anyCriterion, { minLength: 1, maxLength: 5 }))
  .map(([title, criteria]) => briefOf(title, criteria));

test('the leaders, their scores, their order and the counts are those of a full scan', async () => {
  const property = fc.asyncProperty(anyBrief, fc.integer({ min: 1, max: 30 }), fc.nat(), async (brief, count, pick) => {
    const [{ order }, everybody] = [orderBy(brief), fullScan(brief)];
    expect(linesOf(await order.top({ count }))).toEqual(linesOf(everybody.slice(0, count)));
    const given = (wanted) => everybody.filter(({ assessment }) => assessment.verdict === wanted).length;
    expect(await order.verdicts()).toEqual({ go: given('go'), maybe: given('maybe'), no_go: given('no_go') });
    const place = pick % everybody.length;
    const down = await order.top({ ids: [everybody[place].candidate.id] });
    expect(linesOf(down)).toEqual(linesOf(everybody.slice(0, place + 1)));
  });
  await fc.assert(property, { seed: 18, numRuns: 25 + ADS.length, examples: ADS.map((ad) => [ad, 10, 99]) });
});

test('nobody scores over their ceiling, for a whole ad or for any one requirement', () => {
  const alone = [...new Set(CASES.map(({ requirement }) => requirement))].map((text) => briefOf('', [text]));
  const breaches = [...ADS, ...alone].flatMap((brief) => {
    const pool = new PoolScorer(brief, vocabulary);
    const prospects = segments.map((segment) => pool.prospectsIn(segment));
    const rough = prospects.map((one) => pool.ceilings.rough(one));
    const isAbout = (at) => ADS.includes(brief) || CASES[at]?.requirement === brief.criteria[0].text || at % 20 === 0;
    return resumes.flatMap((resume, at) => {
      if (!isAbout(at)) return [];
      const [segment, number] = [Math.floor(at / SEGMENT_SIZE), at % SEGMENT_SIZE];
      const ceiling = Math.min(rough[segment][number], pool.ceilings.close(prospects[segment], number));
      const { score } = pool.assess(resume, () => resume.packed);
      return Math.round(score * 10) > ceiling ? `${brief.criteria[0].text}: ${CASES[at]?.resume ?? at}` : [];
    });
  });
  expect(breaches).toEqual([]);
});

test('few are judged for the leaders of a real ad', async () => {
  for (const ad of ADS) {
    const { scan, order } = orderBy(ad);
    await order.top({ count: 3 });
    expect(scan.judged.length, ad.title).toBeLessThan(candidates.length / 4);
  }
});
