import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainDocument } from '../../../../common/document.ts';
import { Tokeniser } from '../../language/tokeniser.ts';
import { readProfile } from '../../resume/read-profile.ts';
import { resumeTexts } from './texts.ts';

const RESUME = `Naledi Thornquist
Columbus, OH | naledi@example.com | (614) 555-0101

Summary
Critical care nurse. She runs the unit's sepsis training.

Work Experience
ICU Nurse, Alder Ridge Hospital, Aug 2019 - Present
- Manage patients on ventilators.
- Teach families about medication.
Staff Nurse, Scioto Bend Hospital, Jul 2017 - Jul 2019
- Teach families about medication.

Education
Bachelor of Science in Nursing, Wexmoor College, 2017

Interests
Trail running and choir singing`;

const tokeniser = new Tokeniser();
const textsOf = (text) => resumeTexts(text, readProfile(plainDocument(text)), tokeniser);

test('there is a title for each role, latest first', () => {
  expect(textsOf(RESUME).titles).toEqual(['icu nurse', 'staff nurse']);
});

test('the digest tells of the work, and not of the person, their town or their school', () => {
  const digest = textsOf(RESUME).digest.join(' ');
  expect(digest).toContain('manage patients on ventilators');
  expect(digest).not.toMatch(/naledi|thornquist|example|555|\bshe\b|columbus|wexmoor|2017/);
});

test('each sentence can be traced to the words that it came from', () => {
  const [place] = [...textsOf(RESUME).sentences].find(([, words]) => words.includes('ventilators'));
  const { start, end } = readProfile(plainDocument(RESUME)).sentences[place];
  expect(RESUME.slice(start, end)).toBe('Manage patients on ventilators.');
});

test('only sentences about work are embedded: no heading, employer, town, degree, hobby or repeat', () => {
  expect([...textsOf(RESUME).sentences.values()]).toEqual([
    'critical care nurse.',
    'runs the unit s sepsis training.',
    'icu nurse',
    'manage patients on ventilators.',
    'teach families about medication.',
    'staff nurse',
  ]);
});

test.each([
  'I have no experience with dialysis.',
  'Seeking a post in dialysis care.',
  'Currently studying dialysis care.',
  'Certified in dialysis care.',
])('“%s” cannot be taken for related experience', (sentence) => {
  const { sentences } = textsOf(RESUME.replace('Critical care nurse.', sentence));
  expect([...sentences.values()].join(' ')).not.toContain('dialysis');
});

test.each([
  ['another name', RESUME.replace('Naledi Thornquist', 'Maximilian de la Cruz-Washington').replace('naledi@', 'max@')],
  ['another pronoun', RESUME.replace('She', 'He')],
  ['capitals', RESUME.toUpperCase()],
  ['small letters', RESUME.toLowerCase()],
  ['Windows line ends', RESUME.replaceAll('\n', '\r\n')],
  ['a word processor’s marks', RESUME.replaceAll('\n- ', '\n• ').replaceAll(' - ', ' – ').replace("'", '’')],
])('a resume with %s gives the same texts', (_, variant) => {
  expect(textsOf(variant)).toEqual(textsOf(RESUME));
});

test('a resume with no roles is digested from its opening', () => {
  expect(textsOf('I weld pipes and read blueprints.').digest).toContain('i weld pipes and read blueprints.');
});

test('a very long resume costs no more than a long one', () => {
  const bullets = Array.from({ length: 2000 }, (_, number) => `- Cared for patient number ${number}.`).join('\n');
  const { digest, sentences } = textsOf(RESUME.replace('- Manage', `${bullets}\n- Manage`));
  expect(sentences.size).toBe(150);
  expect(digest.join(' ').split(' ').length).toBeLessThan(400);
});

test('any text gives as many titles as roles, and only sentences that exist', () => {
  const line = fc.oneof(fc.constantFrom(...RESUME.split('\n')), fc.string({ unit: 'grapheme' }));
  const property = fc.property(fc.array(line, { maxLength: 30 }), (lines) => {
    const text = lines.join('\n');
    const profile = readProfile(plainDocument(text));
    const { titles, sentences } = resumeTexts(text, profile, tokeniser);
    expect(titles).toHaveLength(profile.roles.length);
    expect([...sentences.keys()].filter((place) => !profile.sentences[place])).toEqual([]);
  });
  fc.assert(property, { seed: 7 });
});
