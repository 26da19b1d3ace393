import { expect, test } from 'vitest';
import { plainDocument } from '../../../common/document.ts';
import { readProfile } from './read-profile.ts';
import { scoredText } from './scored-text.ts';

const scored = (text) =>
  scoredText(text, readProfile(plainDocument(text)))
    .match(/[\p{L}\d]+/gu)
    ?.join(' ') ?? '';

test.each([
  'ruby@example.com | +44 7700 900123 | linkedin.com/in/rb1',
  'Email: rb@example.com  Phone: (555) 201-0145',
  '12 Mill Lane',
  'Pronouns: she/her',
  'Date of Birth: May 4, 1990',
  'D.O.B. 04/05/1990',
  'Born 1990',
  'Date of birth\n4 May 1990',
  'Age: 34 | Gender: Female | Religion: Hindu',
  'Nationality : Indian Marital Status : Married',
  "Father's Name\tAnil Baker",
  'Female, 34 years old, married with two children',
  'Maternity leave 2019–2020',
  '2019 – 2021: Career break to care for a parent',
  'Stay-at-home dad\nJan 2019 - Mar 2021\n• Raised two children',
  'Took a two-year career break to raise my family.',
])('%j is not scored', (detail) => {
  expect(scored(`Ms Ruby Baker\n${detail}\nSkills\nExcel`)).toBe('Skills Excel');
});

test.each([
  'Ruby, Rails and SQL',
  'Ruby is my main language',
  'Baker, Tarn Bakery, 2019 - 2022',
  'Administered maternity leave and sick leave for 300 staff',
  'Handled marital status changes',
  'Rewired homes up to 80 years old',
  'Led the HIM department',
  'Built ASP.NET/C# sites for Booking.com',
  'US citizen who needs no sponsorship',
])('%j is scored', (line) => {
  expect(scored(`Ruby Baker\nExperience\n${line}`)).toBe(`Experience ${line.match(/[\p{L}\d]+/gu).join(' ')}`);
});

test('the name goes wherever it is the name, and the letters after it stay', () => {
  const text =
    'Ruby Baker, RN\nSummary\nRuby is a nurse. She mentors, and Ms Baker’s ward thrives.\nRUBY BAKER - page 2';
  expect(scored(text)).toBe('RN Summary is a nurse mentors and ward thrives page 2');
});
