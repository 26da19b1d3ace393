import { expect, it } from 'vitest';
import { worthRecording } from './scores.ts';

const people = Array.from({ length: 200 }, (_, place) => ({
  candidate: { id: `C-${place}` },
  extras: place < 150 ? { nearness: {} } : {},
}));
const recorded = (ranking) =>
  worthRecording({ people, ...ranking }, ['C-5', 'C-120', 'C-180']).map(({ candidate }) => candidate.id);

it('records whoever is opened in a library at any rank, but never with a provisional score', () => {
  expect(recorded({ size: 5000, embeddings: true })).toEqual(['C-5', 'C-120']);
  expect(recorded({ size: 5000, embeddings: false })).toEqual(['C-5', 'C-120', 'C-180']);
  expect(recorded({ size: 200, embeddings: false })).toEqual([]);
});
