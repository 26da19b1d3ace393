import { expect, test } from 'vitest';
import { writerOf } from './letter-writer.ts';

const BODY = 'Ana Ruiz (ana@example.com) told me of the post.\nThanks to Ana Ruiz, I know your ward.';

test.each([
  [`Dear Sir,\n${BODY}\nYours sincerely,\n\nTom Okafor, RN\ntom@example.com`, 'Tom Okafor'],
  [`Dear Sir,\n${BODY}\nThanks & regards, Tom Okafor\nP.S. Ask ana@example.com`, 'Tom Okafor'],
  [`Dear Sir,\n${BODY}\n(Tom Okafor)`, 'Tom Okafor'],
  [`Tom Okafor\nTo: ana@example.com\nDear Sir,\n${BODY}\nRegards`, 'Tom Okafor'],
  [`Ana Ruiz\nana@example.com\nDear Ms Ruiz,\n${BODY}\nBest,\nTom`, 'Tom'],
  [`Ana Ruiz\nana@example.com\nDear Ms Ruiz,\n${BODY}`, null],
])('a letter is its writer’s, whomever it names: %#', (letter, name) => {
  expect(writerOf(letter)).toEqual({ name, details: expect.not.stringContaining('ana@') });
});
