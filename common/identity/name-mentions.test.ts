import { expect, test } from 'vitest';
import { nameReplacer } from './name-mentions.ts';
import { nameOf } from './names.ts';

const replace = nameReplacer(['Will Núñez', "Sean O'Brien", '王伟'].map(nameOf), new Set(['will', 'nunez']), 'X');

test.each([
  ['Met will nunez today', 'Met X today'],
  ['NÚÑEZ, Will referred her', 'X referred her'],
  ["Sean P. O’Brien's team", "X's team"],
  ['/cvs/sean_obrien2026.pdf', '/cvs/X2026.pdf'],
  ['SeanOBrien.docx', 'X.docx'],
  ['由王伟推荐', '由X推荐'],
  ['Nunez says she will call', 'X says she will call'],
  ['Sean Cole and Willa', 'Sean Cole and Willa'],
])('"%s" becomes "%s"', (text, expected) => {
  expect(replace(text)).toBe(expected);
});
