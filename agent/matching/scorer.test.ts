import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { briefOfAd, resumeOf, vocabulary } from '../../test-scenarios/support/matching.ts';
import { mutationsOf } from '../../test-scenarios/support/mutations.ts';
import { createScorer } from './scorer.ts';

const textsIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.txt'))
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8'));

test('a damaged resume against a damaged ad gets a score, and a quote of its own words for every tick', () => {
  const scraps = ['\n', '\r\n', '\t', ', ', '(', ' not ', ' or ', '3 years', '2019 - ', 'İ', 'ß', '😀', '\u0301'];
  const [ads, resumes] = ['data/sample-jobs', 'resumes'].map((folder) => mutationsOf(textsIn(folder), scraps));
  fc.assert(
    fc.property(ads, resumes, (ad, text) => {
      const { score, evidence } = createScorer(briefOfAd(ad), vocabulary).explain(resumeOf(text));
      expect(score).toBeGreaterThanOrEqual(0);
      expect(score).toBeLessThanOrEqual(100);
      for (const { quote } of evidence.filter(({ status }) => status === 'met')) expect(text).toContain(quote);
    }),
    { seed: 1, numRuns: 100 },
  );
});
