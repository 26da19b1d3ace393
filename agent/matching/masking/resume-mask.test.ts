import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plainDocument } from '../../../common/document.ts';
import { readProfile } from '../resume/read-profile.ts';
import { maskOf } from './resume-mask.ts';
import { shorten } from './shorten.ts';

const readText = (text) => readProfile(plainDocument(text));
const unread = (text, kind) => ({
  ...readText(''),
  sections: [{ kind, start: 0, end: text.length }],
});
const READERS = {
  'reads it': readText,
  'finds nothing': (text) => unread(text, 'header'),
  'takes it all for work': (text) => unread(text, 'experience'),
};

const masked = (text, read = readText, { file = 'cv.pdf', job = undefined } = {}) =>
  maskOf({ names: [], file, resume: { text, profile: read(text) } }, job).text;
const inWork = (line, options) =>
  shorten(masked(`Experience\n${line}`, READERS['takes it all for work'], options).slice('Experience\n'.length)).text;

/** An invented person, whose names are ordinary words and skills. */
const RESUME = `CURRICULUM VITAE
Ruby Hall
House No. 12, Green Park, Near Water Tank
No.-54/C 3rd Floor
ruby.hall @ example.com
+91 98765 43210

Work Experience
Site Engineer, 03/2015 - 06/2019
- Prepared shop drawings in AutoCAD for a water treatment plant.
- Ruby reported to Mr. Stone and to Vellaichamy Okonkwo.

PERSONAL DETAILS
Father's Name : Major Hall
Date of Birth
4 May 1990
Marital Status
Passport No
: Single
: Z 1234567
Languages known : English, Tamil
Driving licence : Valid, no. 2011004455

References
Grace Long, Project Manager

I hereby declare that the above is true to the best of my knowledge.
(RUBY HALL)`;

describe.each(Object.entries(READERS))('when the reader %s', (_, read) => {
  test('nothing of the person, their family or their referee passes', () => {
    const secrets =
      /ruby|hall|park|floor|54\/|tank|example|stone|vella|okon|major|1990|single|grace|manager|declare|\d{5}/i;
    expect(masked(RESUME, read)).not.toMatch(secrets);
  });

  test('the work passes, and so do languages and a licence among the personal details', () => {
    const work = ['Site Engineer, 03/2015 - 06/2019', 'in AutoCAD for a water treatment plant', 'English, Tamil'];
    for (const words of [...work, 'Driving licence : Valid']) expect(masked(RESUME, read)).toContain(words);
  });

  test.each(['Director of Education', 'Head of Training', 'Training Executive', 'Contact details'])(
    "a referee's %j does not end the references, and a heading does",
    (title) => {
      const text = `Experience\nTaught science.\n\nReferences\nGrace Long\n${title}\nHead Teacher at the village school\n\nKey Skills\nLesson planning`;
      expect(masked(text, read)).toMatch(/science\.[█\n]+Key Skills\nLesson planning$/);
    },
  );

  test('a made-up word or a long number passes nowhere, and nothing moves', () => {
    const name = fc.stringMatching(/^[A-Z][a-z]{2}qo[a-z]{2}$/);
    const number = fc.stringMatching(/^\+?[3-9]\d{2}[ .-]?\d{3}[ .-]?\d{4}$/);
    const lines = RESUME.split('\n');
    const property = fc.property(fc.oneof(name, number), fc.nat(lines.length - 1), (secret, at) => {
      const text = lines.with(at, `${lines[at]} for ${secret}`).join('\n');
      const [result, start] = [masked(text, read), text.indexOf(secret)];
      expect(result.slice(start, start + secret.length)).toMatch(/^█+$/);
      expect(result.split('\n').map(({ length }) => length)).toEqual(text.split('\n').map(({ length }) => length));
    });
    fc.assert(property, { seed: 12, numRuns: 40 });
  });
});

test.each([
  'Saved $45000 and 1,200,000 litres in 2015-18, with a GPA of 3.75/4.00',
  'Audited to ISO 14001:2015 from 02/11/2015 to 20/12/2017',
  'Wired 132/33 kV panels, PLCs and CCTV',
  'Project name: Bill of Quantities for the mobile crane',
  'Built ASP.NET and C# services in Ruby, with Jenkins',
  'Cared for pregnant women, disabled adults and the new born in intensive care',
  'I have worked with children who have diabetes, on single phase supplies',
  'I cared for residents, and my team trained while I led it',
  'Mother tongue English',
  'Sales rose by 12% at the SHE department',
])('%j passes whole', (line) => {
  expect(inWork(line)).toBe(line);
});

test.each([
  ['Assistant to Bill Gates, and later to Rose', 'Assistant to █, and later to █'],
  ['Engineer, s/o Major Singh', 'Engineer, █'],
  ['Welder, 34 years old and married', 'Welder, █ and █'],
  ['Nurse, licence RN4471902, 12.05.1988', 'Nurse, licence RN█'],
  ['Cook at 12 Mill Lane, Reading', 'Cook at █'],
  ['Portfolio at github.com/blue-whale', 'Portfolio at █'],
  ['Driver for 王伟 and Иван', 'Driver for █ and █'],
  ['I am a single mother, active in my church. I weld.', '█. I weld.'],
  ['I was born in March 1985', '█'],
  ['I am 41, and a welder', '█'],
  ['Welder, currently pregnant', 'Welder, currently █'],
  ['Registered disabled', 'Registered █'],
  ['A widower who welds', 'A █ who welds'],
  ['Treasurer of the local mosque', 'Treasurer of the local █'],
  ['I have epilepsy, which is well controlled', '█'],
  ['Took a year out to raise my two children', 'Took a year out to raise █'],
  ['I have been sober for six years. I weld.', '█. I weld.'],
  ['I left the job after a breakdown', 'I left the job █'],
  ['I am a welder and had surgery in 2020', 'I am a welder █'],
  ['Ran the shop for my ailing aunt', 'Ran the shop for █'],
  ['Registered nurse, NMC 12A3456E', 'Registered nurse, NMC █E'],
  ['R O S E', '█'],
])('%j becomes %j', (line, expected) => {
  expect(
    inWork(`${'Led the team.\n'.repeat(6)}${line}`)
      .split('\n')
      .at(-1),
  ).toBe(expected);
});

test('outside the career a sentence must name work, with or without "I"', () => {
  const text =
    'Summary\nWelder of pipe. Sober since childhood. Reliable and punctual.\n\nExperience\nWelder, 2015 - 2019\n- Kept bees.';
  expect(shorten(masked(text)).text).toContain('Welder of pipe. █. Reliable and punctual.\n');
});

test("a file's name hides the words that may be a name, and costs no word of the trade", () => {
  const line = `${'Led the team.\n'.repeat(5)}Ruby is a Site Engineer. Comfort is her middle name.`;
  expect(inWork(line, { file: '/cvs/RubyComfort_Site_Engineer.pdf' })).toMatch(/\n█ is a Site Engineer. █ is █ middle/);
});

test("the job's own words pass, unless they are the person's", () => {
  const job = { title: 'Planner', criteria: [{ text: 'Zentaro and Morvane software' }] };
  const line = 'Planned the work of the site in Zentaro and Morvane';
  expect(inWork(line)).toMatch(/in █ and █$/);
  expect(inWork(line, { job, file: 'morvane.pdf' })).toMatch(/in Zentaro and █$/);
});

test('a line of an address does not pass for the language or the skill that it holds', () => {
  expect(masked('2G/123, Excel Gardens\nTamil Nadu', READERS['finds nothing'])).toMatch(/^[█\n]+$/);
});

test('a region in the job lets its countries pass', () => {
  const job = { title: 'Welder', criteria: [{ text: 'Gulf experience' }] };
  expect(inWork('Welded pipe in Oman and in Peru', { job })).toBe('Welded pipe in Oman and in █');
});

test('a quote of the shortened text leads back to the words as they were written', () => {
  const { text, locate } = shorten(masked(RESUME));
  const { start, end } = locate('█ reported to █ and to');
  expect(text).not.toContain('██');
  expect(RESUME.slice(start, end)).toBe('reported to Mr. Stone and to');
  expect(locate('reported to Mr. Stone')).toBeNull();
});

test.each([
  'F/318, Alder park homes, b/h Tarn bungalows, Mill crossing',
  '207, Alder homes, Excel crossing',
  'Skype I.D: tarru7x22',
])('nothing of %j passes in a header', (line) => {
  expect(masked(line, READERS['finds nothing'])).toMatch(/^█+$/);
});

test('a token that mixes a masked word with digits is masked whole', () => {
  expect(inWork('Posted as tarru7x22 about S3')).toBe('Posted as █ about S3');
});
