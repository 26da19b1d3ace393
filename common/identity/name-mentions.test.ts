import { expect, test } from 'vitest';
import { loadLexicon } from './lexicon.ts';
import { nameReplacer, nameSign } from './name-mentions.ts';
import { nameOf } from './names.ts';

const sought = {
  names: ['Will Núñez', "Sean O'Brien", '王伟', 'May Baker', 'Austin Quarrington', 'Ravi Kumar', 'Omar Bilal Khan'].map(
    nameOf,
  ),
  loneWords: ['will', 'nunez', 'may', 'baker', 'austin', 'quarrington'],
  similarNames: ['Ravi Kumar Sethi', 'Bilal Khan'].map(nameOf),
};
const replace = nameReplacer(sought, await loadLexicon(), 'X');

test.each([
  ['Met will nunez today', 'Met X today'],
  ['NÚÑEZ, Will referred her', 'X referred her'],
  ["Sean P. O’Brien's team", "X's team"],
  ['/cvs/sean_obrien2026.pdf', '/cvs/X2026.pdf'],
  ['SeanOBrien.docx', 'X.docx'],
  ['may_baker.pdf', 'X.pdf'],
  ['由王伟推荐', '由X推荐'],
  ['Nunez says she will call', 'X says she will call'],
  ['Ask Quarrington Monday', 'Ask X Monday'],
  ['Referred by May Baker. May start in May.', 'Referred by X. May start in May.'],
  ['Ms Baker rang, and May says so too', 'Ms X rang, and X says so too'],
  ['Met Ravi Kumar and Omar Bilal Khan', 'Met X and X'],
])('"%s" becomes "%s"', (text, expected) => {
  expect(replace(text)).toBe(expected);
});

test.each([
  'Sean Cole and Willa',
  'Will relocate. Baker by trade.',
  'Free from May. Baker by trade.',
  'Lives in Austin, and is moving to Austin for good',
  'Interviewed by Austin Okafor',
  'Ravi Kumar Sethi and Bilal Khan',
])('"%s" is left as it is', (text) => {
  expect(replace(text)).toBe(text);
});

test.each([
  ['Will Núñez', 'NÚÑEZ, Will referred her', 'Will call Nina'],
  ["Sean O'Brien", "Sean P. O’Brien's team", "O'Brien and Sons"],
  ["Sean O'Brien", 'SeanOBrien.docx', 'Sean.docx'],
  ['Lukasz Strauss', 'Ask ŁUKASZ Strauß', 'Ask Łukasz'],
  ['Griffin Sæther', 'Griﬃn Saether', 'Griﬃn Stone'],
  ['Omar Bilal Khan', 'Khan, Omar', 'Khan Academy'],
  ['Ольга Йорданова', 'ЙОРДАНОВА Ольга', 'Ольга'],
  ['王伟', '由王伟推荐', '由王推荐'],
  ['김민준', '추천인김민준', '추천인'],
])('the quick sign of %s is in “%s”, and not in “%s”', async (name, mention, other) => {
  const names = [nameOf(name)];
  expect(nameReplacer({ names, loneWords: [], similarNames: [] }, await loadLexicon(), 'X')(mention)).toContain('X');
  expect([mention, other].map(nameSign(names))).toEqual([true, false]);
});
