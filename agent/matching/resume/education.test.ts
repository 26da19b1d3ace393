import { expect, test } from 'vitest';
import { plainDocument } from '../../../common/document.ts';
import { highestDegree } from './education.ts';
import { readProfile } from './read-profile.ts';

const under = (heading, text) => readProfile(plainDocument(`Odile Marsh\n${heading}\n${text}`));

test.each([
  ['Bachelor of Science in Nursing, Alder University, 2016', 'bachelor', 'Nursing'],
  ['B.Sc. (Hons) Mathematics, University of Tarn', 'bachelor', 'Mathematics'],
  ['BSN, Alder University', 'bachelor', 'nursing'],
  ['B. Tech in Civil Engineering from Tarn Institute', 'bachelor', 'Civil Engineering'],
  ['B.E. Electronics, Tarn College', 'bachelor', 'Electronics'],
  ['ba english, alder college', 'bachelor', 'english'],
  ['Alder College, Boston, MA\nBA, History, May 2012', 'bachelor', 'History'],
  ['Alder University, MA History, 2012', 'master', 'History'],
  ["MASTER'S DEGREE IN ACCOUNTING", 'master', 'ACCOUNTING'],
  ['Master of Business Administration (MBA)', 'master', 'Business Administration'],
  ['MEng Civil Engineering, Tarn Institute', 'master', 'Civil Engineering'],
  ['Bachelor of Arts - BA, Economics', 'bachelor', 'Economics'],
  ['Ph.D., Chemistry', 'doctorate', 'Chemistry'],
  ['Associate of Applied Science: Welding', 'associate', 'Welding'],
  ['HND Business, Tarn College', 'associate', 'Business'],
  ['3 A-levels, 9 GCSEs', 'high_school', null],
  ['Alder High School, Jackson, MS 2009', 'high_school', null],
])('reads %j', (text, degree, field) => {
  expect(under('Education', text).education).toMatchObject([{ degree, field, completed: true }]);
});

test.each([
  'MSc Statistics (in progress)',
  'Anticipate MSc Statistics, Alder University',
  'MSc Statistics, Alder University\nExpected May 2028',
  'MSc Statistics, Alder University\n2025 - present',
  'MSc Statistics\nAlder University, 2025 - present',
  'Alder University\t2025 - present\nMSc Statistics',
  'Coursework towards an MBA',
  'PhD candidate, Alder University',
])('does not count %j as completed', (text) => {
  expect(highestDegree(under('Education', `${text}\nBA History, Tarn College, 2015`))).toBe('bachelor');
});

test.each([
  ['Experience', 'Scrum Master, Tarn, 2019 - 2022\n• Taught MBA students and high school teachers'],
  ['Experience', 'Associate in Tax, Tarn LLP, 2019 - 2022\n• Hired staff with a master’s degree'],
  ['Skills', 'MS Office, MS SQL, JD Edwards, master data'],
  ['Summary', 'Master of many trades, based in Baltimore, MD'],
])('finds no degree under %s in %j', (heading, text) => {
  expect(highestDegree(under(heading, text))).toBeNull();
});

test.each([
  'Odile Marsh, MBA\nBuyer',
  'Odile Marsh\nSummary\nBuyer who holds a master’s degree in logistics.',
  'Odile Marsh\nMS Logistics, Alder University, 2015',
])('finds the degree in %j, which has no Education heading', (text) =>
  expect(highestDegree(readProfile(plainDocument(text)))).toBe('master'),
);
