import { expect, test } from 'vitest';
import { parseModel, shippedModel, writeModel } from '../../agent/matching/resume/learnt/model.ts';
import { inventedCv } from './invented.ts';
import { measure } from './measure.ts';
import { learnDegrees, learnName, learnRoles, learnWords } from './train.ts';

const invented = (firstSeed, count) => Array.from({ length: count }, (_, index) => inventedCv(firstSeed + index));
// No weights were learnt from these seeds.
const UNSEEN = invented(100_000, 60);
const below = (least, model) => measure(UNSEEN, model).filter(({ right, of }) => !(right >= least * of && of > 0));

test('the shipped weights read invented CVs of every layout', () => {
  expect(below(0.9, shippedModel())).toEqual([]);
});

test('training from nothing gives weights that read new CVs, once written and read back', () => {
  const examples = invented(1, 70);
  const words = learnWords(
    examples,
    examples.map(({ document }) => document),
  );
  const model = learnRoles(examples, learnDegrees(examples, learnName(examples, words)));
  expect(below(0.6, parseModel(''))).not.toEqual([]);
  expect(below(0.6, parseModel(writeModel(model)))).toEqual([]);
});
