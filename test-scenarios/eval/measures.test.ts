import { describe, expect, test } from 'vitest';
import { createBm25 } from './bm25.ts';
import { parseGrades } from './grades.ts';
import { ndcg, pairsInOrder, shareWithVerdict } from './measures.ts';

const scored = (grades, scores) => grades.map((grade, at) => ({ grade, score: scores[at], verdict: null }));

test.each([
  ['a perfect order', [3, 1, 0], [90, 50, 10], 1, 1],
  ['a reversed order', [3, 0], [10, 90], 1 / Math.log2(3), 0],
  ['one score for everybody', [3, 0], [50, 50], 1 / Math.log2(3), 0.5],
  ['the only fit in eleventh place', [...Array(10).fill(0), 3], [...Array(10).fill(50), 10], 0, 0],
])('measures %s', (_, grades, scores, gain, pairs) => {
  expect(ndcg(scored(grades, scores))).toBeCloseTo(gain);
  expect(pairsInOrder(scored(grades, scores))).toBe(pairs);
});

test('a job that nobody fits measures nothing', () => {
  const outcomes = scored([0, 0], [20, 10]);
  expect([ndcg(outcomes), pairsInOrder(outcomes)]).toEqual([null, null]);
});

test('verdicts are counted within one grade', () => {
  const outcomes = [
    { grade: 3, score: 80, verdict: 'go' },
    { grade: 3, score: 40, verdict: 'no_go' },
    { grade: 0, score: 80, verdict: 'go' },
  ];
  expect(shareWithVerdict(outcomes, 3, ['go', 'maybe'])).toBe(0.5);
});

test('BM25 puts a rare word above a common one', () => {
  const texts = { rare: 'Ventilator care', common: 'Patient care', other: 'Patient billing', none: 'Line cook' };
  const { rare, common, none } = Object.fromEntries(createBm25(new Map(Object.entries(texts)))('patient ventilator'));
  expect(rare).toBeCloseTo(Math.log(1 + 3.5 / 1.5));
  expect(common).toBeCloseTo(Math.log(2));
  expect(none).toBe(0);
});

describe('grades', () => {
  test('are read as a spreadsheet saves them', () => {
    const grades = parseGrades(
      '\uFEFFJob\tResume\tGrade\r\nicu.txt\tMy CV.pdf\t3\tstrong\r\n\r\nicu.txt\tb.txt \t0\r\n',
    );
    expect(Object.fromEntries(grades.get('icu.txt'))).toEqual({ 'My CV.pdf': 3, 'b.txt': 0 });
  });

  test.each(['icu.txt\ta.pdf\t4', 'icu.txt\ta.pdf\t', 'icu.txt,a.pdf,3'])('%j is refused by its line', (line) => {
    expect(() => parseGrades(`icu.txt\tb.pdf\t1\n${line}`)).toThrow('Line 2');
  });
});
