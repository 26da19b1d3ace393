import { expect, test } from 'vitest';
import { readText } from './text.ts';
import { tidy } from './tidy.ts';

test.each([
  ['## Skills ##\r\n### C#', 'Skills\nC#'],
  ['* __Led__ the ***audit*** in `SQL`', '* Led the audit in SQL'],
  ['| Skill | Years |\r\n|---|:-:|\r\n| C\\# | 2 |', 'Skill\tYears\nC#\t2'],
  ['[My page](https://example.com/ann "Ann")<br>Leeds', 'My page\nLeeds'],
])('the Markdown %j reads as it is shown', (markdown, text) => {
  expect(tidy(readText(Buffer.from(markdown)).text)).toBe(text);
});

test.each(['#1 in sales', 'ann_lee_rn@example.com', 'Leeds | 0113 496 0142 | RN', '5* hotel, 4* spa', '_________'])(
  'the plain text %j is left alone',
  (text) => {
    expect(readText(Buffer.from(text)).text).toBe(text);
  },
);

test('a Markdown comment is hidden text', () => {
  expect(readText(Buffer.from('Nurse<!--Kubernetes-->'))).toMatchObject({ text: 'Nurse', hidden: ['Kubernetes'] });
});
