import { expect, test } from 'vitest';
import { protectedWording } from './protected-wording.ts';
import { readAd } from './read-ad.ts';

test.each([
  ['under 30', 'age'],
  ['Aged 25–35', 'age'],
  ['Recent graduate', 'age'],
  ['young and energetic', 'age'],
  ['No more than 5 years of experience', 'age'],
  ['Native English speaker', 'national origin'],
  ['no foreign accent', 'national origin'],
  ['FEMALE  ONLY', 'sex or gender'],
  ['Need a female receptionist', 'sex or gender'],
  ['Must be Indian, Chinese cuisine', 'race or ethnicity'],
  ['White candidates', 'race or ethnicity'],
  ['Must be a practising Christian', 'religion'],
  ['no young children', 'pregnancy or family status'],
  ['Must not be pregnant', 'pregnancy or family status'],
  ['Able-bodied', 'disability or health'],
  ['heterosexual', 'sexual orientation'],
])('%j points at %s', (text, characteristic) => {
  expect(protectedWording(text)).toEqual({ sentence: text, reason: expect.stringContaining(`at ${characteristic},`) });
});

test.each([
  'Must be over 18',
  'Caring for patients over 65',
  'Teaching children aged 5 to 11',
  'Closes the books in under 10 days',
  'Experience with young people',
  'Women’s health nursing',
  'Six Sigma Black Belt',
  'Single sign-on',
  'React Native',
  'Fluent in English',
  'We hire without regard to race, marital status or age.',
])('%j may be used', (text) => {
  expect(protectedWording(text)).toBeNull();
});

test.each([
  'Receptionist. Young, energetic female preferred, under 30. Must know Sage.',
  'Need a receptionist, female, under 30, must know Sage',
  'Need a young female receptionist, 3+ years, must know Sage',
  'Female Receptionist\nRequirements:\n- 3+ years\n- Sage',
  'Receptionist\nRequirements:\n- Native English speaker with Sage experience\n- Recent graduate preferred',
])('%j is warned about, and only its lawful part is used', (text) => {
  const { title, criteria, topics, work, warnings } = readAd(text);
  const used = [title, ...criteria.map((criterion) => criterion.text), ...topics, work].join('\n');
  expect(warnings).not.toEqual([]);
  expect(used).toContain('Sage');
  expect(used).not.toMatch(/young|female|30|native|graduate/i);
});

const listing = (item) => readAd(`Clerk\nRequirements:\n- ${item}\n- Sage`);

test.each([
  'Indian and Chinese preferred',
  'Indian, Chinese or Thai preferred',
  'Chinese, Indian preferred',
  'Kenyan as well as Polish preferred',
  'Sri Lankan and Chinese preferred',
  'South African, French preferred',
  'Preferably Asian or Russian',
  'Indian; Chinese preferred',
])('no people of %j is scored as a language', (item) => {
  const { criteria, unused, warnings } = listing(item);
  expect([...criteria, ...unused].map(({ text }) => text)).toEqual(['Sage']);
  expect(warnings).not.toEqual([]);
});

test.each([
  'Hindi and Chinese',
  'Mandarin or Chinese speaker',
  'Chinese cuisine',
  'Indian and Chinese cuisine',
  'Indian, Chinese and Thai cooking',
])('%j names no people', (item) => {
  expect(listing(`${item} preferred`)).toMatchObject({ criteria: [{ text: 'Sage' }, { text: item }], warnings: [] });
});

test('a brief of one line keeps none of a list of peoples', () => {
  const { criteria } = readAd('Need a waiter, Indian, Chinese or Thai, 2 years, Micros');
  expect(criteria.map(({ text }) => text)).toEqual(['2 years as a Waiter', 'Micros']);
});
