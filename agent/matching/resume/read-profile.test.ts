import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainDocument } from '../../../common/document.ts';
import { mutationsOf } from '../../../test-scenarios/support/mutations.ts';
import { readProfile } from './read-profile.ts';
import { scoredText } from './scored-text.ts';

const RESUMES = readFileSync('test-scenarios/fixtures/evidence.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line).resume);

test.each([
  ['(555) 201-0145 | Dayton, OH 45402', { phones: ['(555) 201-0145'], location: 'Dayton, OH' }],
  ['12 Mill Lane, Leeds LS1 4AB · 07700 900123', { phones: ['07700 900123'], location: 'Leeds' }],
  ['Location: Navi Mumbai\n+91 98765 43210', { phones: ['+91 98765 43210'], location: 'Navi Mumbai' }],
  [
    '<o.marsh@example.com>, https://example.com/odile.',
    { emails: ['o.marsh@example.com'], links: ['https://example.com/odile'] },
  ],
  ['RN license #5552010145, 01.2019 - 03.2020', { phones: [], location: null }],
])('reads the contacts in %j', (line, expected) => {
  expect(readProfile(plainDocument(`Odile Marsh\n${line}`))).toMatchObject(expected);
});

test.each([
  ['CAREER OBJECTIVE', 'objective'],
  ['## Employment History', 'experience'],
  ['Teaching Experience', 'experience'],
  ['education & training:', 'education'],
  ['**Technical Skills:** Excel', 'skills'],
  ['Licenses and Certifications', 'credentials'],
  ['Volunteer Experience', 'other'],
  ['Customer Experience', 'header'],
  ['Social Work', 'header'],
])('%j opens a section of kind %s', (heading, kind) => {
  expect(readProfile(plainDocument(`Odile Marsh\n${heading}\nMore`)).sections.at(-1).kind).toBe(kind);
});

test.each([
  ['Languages\nEnglish (fluent), Spanish', 'english fluent, spanish null'],
  ['Languages\nEnglish C2, German A2', 'english fluent, german basic'],
  ['Languages\nFrench\nIntermediate\nHindi\nNative', 'french working, hindi fluent'],
  ['Languages\nMother tongue(s) Polish', 'polish fluent'],
  ['Languages\nNative English, conversational Polish', 'english fluent, polish working'],
  ['Summary\nFluent in English and Spanish; basic Italian.', 'english fluent, spanish fluent, italian basic'],
  ['Summary\nCooks advanced French cuisine and can polish silver.', ''],
  ['Education\nBA English', ''],
])('reads the languages in %j', (text, expected) => {
  expect(
    readProfile(plainDocument(text))
      .languages.map(({ language, level }) => `${language} ${level}`)
      .join(', '),
  ).toBe(expected);
});

test('finds credentials after the name, in the summary and under their heading', () => {
  const text = 'Odile Marsh, RN, CCRN\nSummary\nLicensed in Ohio. Calm.\nCertifications\n• BLS, 2025';
  expect(readProfile(plainDocument(text)).credentials.map(({ start, end }) => text.slice(start, end))).toEqual([
    'RN, CCRN',
    'Licensed in Ohio.',
    'BLS, 2025',
  ]);
});

test("reads each example's name, and its roles as they are written", () => {
  for (const resume of RESUMES) {
    const { name, roles } = readProfile(plainDocument(resume));
    expect(name).toBe(/^[^,\n]+/.exec(resume)[0]);
    expect(roles).not.toEqual([]);
    for (const { title, employer } of roles) expect(resume).toMatch(new RegExp(`\n${title}.*, ${employer}`));
  }
});

function expectSound(text) {
  const profile = readProfile(plainDocument(text));
  const { sections, sentences, personal, credentials, roles, education, languages } = profile;
  const isSorted = (numbers) => numbers.every((number, index) => number >= (numbers[index - 1] ?? 0));
  const isInOrder = (spans) => isSorted([...spans.flatMap(({ start, end }) => [start, end]), text.length]);
  expect([sections, sentences, personal, credentials].map(isInOrder)).not.toContain(false);
  expect([...education, ...languages].every(({ span }) => isInOrder([span]))).toBe(true);
  expect(roles.every(({ heading, body, titleSpan }) => isInOrder([heading, body]) && isInOrder([titleSpan]))).toBe(
    true,
  );
  expect(roles.every(({ start, end }) => end === null || start <= end)).toBe(true);
  expect(sections.map(({ start, end }) => text.slice(start, end)).join('')).toBe(text);
  expect(scoredText(text, profile)).toHaveLength(text.length);
  expect(JSON.parse(JSON.stringify(profile))).toEqual(profile);
}

test('any text gives a profile whose spans are in range and in order', () => {
  fc.assert(fc.property(fc.string({ unit: 'binary', maxLength: 200 }), expectSound), { seed: 1, numRuns: 200 });
});

test('so does a resume that was damaged', () => {
  const scraps = [
    ...['\n', '\r\n\r\n', '\t', ' - ', '(', '•', 'İ', '😀'],
    ...['2019', 'May ', ' she ', 'Education\n', 'Career break ', 'MBA'],
  ];
  fc.assert(fc.property(mutationsOf(RESUMES, scraps, { edits: 12, cut: 12 }), expectSound), { seed: 1, numRuns: 300 });
});

test.each([
  ' ',
  'a',
  '1 ',
  'a.',
  '2019 - ',
  'BA MA ',
  'Spanish ',
  'Skills\n',
  'Buyer, Tarn, 2019 - 2020\n',
  'a@example.com ',
  'career break ',
])('so does %j repeated at great length', (unit) =>
  expectSound(`Odile Marsh\nExperience\nx${unit.repeat(60_000 / unit.length)}x`),
);

test('so does one endless line of letters that might each be a degree', () => {
  expectSound(`Odile Marsh\nEducation\nBSc ${'Ma '.repeat(100_000)}`);
});
