import { expect, it } from 'vitest';
import { withEdits } from './edits.ts';

/** "a b2" is criterion a, and criterion b in its second wording. */
const criteria = (words) => words.split(' ').map((text) => ({ id: text[0], text }));

it.each([
  ['nothing else changed', 'a b c', 'a2 c d'],
  ['another was added', 'a b c e', 'a2 c d e'],
  ['an untouched one was reworded', 'a b c2', 'a2 c2 d'],
  ['an untouched one was removed', 'a b', 'a2 d'],
  ['the edited one was removed', 'b c', 'a2 c d'],
])('keeps a rewording, a removal and an addition when %s', (_, saved, expected) => {
  const edits = { before: criteria('a b c'), after: criteria('a2 c d') };
  expect(withEdits(criteria(saved), edits)).toEqual(criteria(expected));
});
