import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resumeOf, resumeText, vocabulary } from '../../../test-scenarios/support/matching.ts';
import { mutationsOf } from '../../../test-scenarios/support/mutations.ts';
import { monthNumber } from '../language/months.ts';
import {
  documentMonthOf,
  endOf,
  isAfterBreak,
  keyOf,
  MOST_ROLES,
  Place,
  passagesOf,
  placeOf,
  roleOf,
  rolesOf,
  Stance,
  shortKey,
  stanceOf,
  tokensOf,
} from './packed.ts';

const NURSE = resumeText(
  'Charge Nurse {Mar 2021 - Present}: Triaged arrivals and titrated drips',
  'Staff Nurse {Jan 2017 - Feb 2021}: Dressed wounds',
  '[Summary] Calm under pressure',
);

/** What is packed for each occurrence of a word. */
function packedWord(text, word) {
  const { packed } = resumeOf(text);
  const key = shortKey(vocabulary.tokeniser.keysOf(word)[0]);
  return [...tokensOf(packed)].flatMap((token, at) => {
    if (keyOf(token) !== key) return [];
    const passage = passagesOf(packed).find((each) => endOf(each) > at);
    return { stance: stanceOf(token), afterBreak: isAfterBreak(token), place: placeOf(passage), role: roleOf(passage) };
  });
}

test.each([
  ['charge', Place.title, 0],
  ['drips', Place.role, 0],
  ['wounds', Place.role, 1],
  ['calm', Place.summary, -1],
])('"%s" keeps its part of the resume and its role', (word, place, role) => {
  expect(packedWord(NURSE, word)).toMatchObject([{ place, role }]);
});

test('roles keep their months, latest first, and the resume the month in which it was saved', () => {
  const { packed } = resumeOf(NURSE, '2026-05-17');
  expect(rolesOf(packed)).toMatchObject([
    { start: monthNumber('2021-03'), current: 1 },
    { start: monthNumber('2017-01'), end: monthNumber('2021-02'), current: 0 },
  ]);
  expect(documentMonthOf(packed)).toBe(monthNumber('2026-05'));
});

test('a name and an address leave no trace', () => {
  const renamed = NURSE.replace('Robin Ashdown', 'Oluwaseun Brightwater').replace('robin@', 'seun.b@');
  expect(renamed).not.toBe(NURSE);
  expect(resumeOf(renamed).packed).toEqual(resumeOf(NURSE).packed);
});

test.each([
  ['Built pricing models in Excel', 'Excel', 'held'],
  ['I excel at calming customers', 'Excel', 'everyday'],
  ['No experience with Excel', 'Excel', 'denied'],
  ['Recruited Java developers', 'Java', 'others'],
])('in "%s", %s is packed as %s', (line, word, stance) => {
  expect(packedWord(resumeText(`Analyst: ${line}`), word)).toMatchObject([{ stance: Stance[stance] }]);
});

test('a phrase does not run across a comma', () => {
  const breakBefore = (line) => packedWord(resumeText(`Clerk: ${line}`), 'tax').map(({ afterBreak }) => afterBreak);
  expect(breakBefore('Handled sales, tax and audits')).toEqual([true]);
  expect(breakBefore('Handled sales tax and audits')).toEqual([false]);
});

test('a career of more roles than can be told apart keeps all its words', () => {
  const roles = Array.from({ length: MOST_ROLES + 5 }, (_, at) => `Cook {${2024 - at} - ${2025 - at}}: Ran the grill`);
  const text = resumeText(...roles);
  expect(rolesOf(resumeOf(text).packed)).toHaveLength(MOST_ROLES);
  expect(packedWord(text, 'grill')).toHaveLength(roles.length);
});

test('however a resume is damaged, its passages cover its words in order and point at its own roles', () => {
  const property = fc.property(mutationsOf([NURSE], ['\n', '\n\n', ', ', '(RN)', '2019 - ', '😀']), (text) => {
    const { packed } = resumeOf(text);
    const passages = [...passagesOf(packed)];
    const ends = passages.map(endOf);
    expect(ends).toEqual(ends.toSorted((a, b) => a - b));
    expect(ends.at(-1) ?? 0).toBe(tokensOf(packed).length);
    expect(Math.max(-1, ...passages.map(roleOf))).toBeLessThan(rolesOf(packed).length);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
