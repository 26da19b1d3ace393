import { expect, test } from 'vitest';
import { describeEvent, wordingOf } from './events.ts';

const LETTER = { kind: 'invitation', text: 'Dear Ada' };

test.each([
  [{ kind: 'decision', decision: 'advance', stage: 'Interview', reason: null }, 'Advanced to Interview'],
  [{ kind: 'decision', decision: 'advance', stage: 'Hired', reason: null }, 'Hired'],
  [{ kind: 'decision', decision: 'maybe', reason: 'Far away' }, 'Marked maybe: Far away'],
  [{ kind: 'profile_corrected', corrections: { right_to_work: 'UK' } }, 'Details corrected: right to work: UK'],
  [{ kind: 'followed_up', result: 'sent', letter: LETTER }, 'Invitation sent'],
])('%j is told in one line', (detail, line) => {
  expect(describeEvent(detail)).toBe(line);
});

test.each([
  { kind: 'note', text: 'Ada rang' },
  { kind: 'said_on_call', criterion: 'Welding', answer: 'Ada welds' },
  { kind: 'resume_added', file: '/cvs/Ada Quill.pdf' },
  { kind: 'profile_corrected', corrections: { name: 'Ada Quill' } },
  { kind: 'followed_up', result: 'saved', letter: LETTER },
  { kind: 'followed_up', result: 'by_hand', letter: LETTER },
  { kind: 'second_opinion', criterion: 'Welding', status: 'met', reason: 'Ada welds' },
])('a name in a $kind event stays out of its title, and is marked for blind mode', (detail) => {
  const { title, remark, passage, identifying } = wordingOf(detail);
  expect(title).not.toContain('Ada');
  expect(remark ?? passage).toContain('Ada');
  expect(identifying).toBe(true);
});
