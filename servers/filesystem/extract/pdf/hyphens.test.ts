import { expect, test } from 'vitest';
import { mendHyphen } from './hyphens.ts';

test.each([
  ['recon-\nciled accounts', 'reconciled\naccounts'],
  ['MANAGE-\nMENT', 'MANAGEMENT\n'],
  ['self-\nmotivated, calm', 'self-motivated,\ncalm'],
  ['Python-\nbased tools', 'Python-based\ntools'],
  ['ward-\nround notes and ward-round audits', 'ward-round\nnotes and ward-round audits'],
  ['Smith-\nJones', 'Smith-Jones\n'],
  ['ann-\nlee@example.com', 'ann-lee@example.com\n'],
  ['full-\nand part-time', 'full-\nand part-time'],
  ['2019-\nWard Sister', '2019-\nWard Sister'],
  ['Skills -\ntriage', 'Skills -\ntriage'],
])('%j is %j', (text, mended) => {
  expect(mendHyphen(text, text.toLowerCase())).toBe(mended);
});
