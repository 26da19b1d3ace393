import { describe, expect, test } from 'vitest';
import { draftCriterion } from './draft-criterion.ts';
import { readAd } from './read-ad.ts';

const criteriaOf = (ad) => readAd(ad).criteria.map(({ priority, text }) => `${priority}: ${text}`);
const listing = (item) => `Clerk\nRequirements:\n- ${item}\n- Sage`;
const readFrom = (item) => criteriaOf(listing(item)).filter((criterion) => criterion !== 'must: Sage');

test.each([
  ['You must have experience with payroll.', ['must: Experience with payroll']],
  ['Payroll experience is a plus', ['nice: Payroll experience']],
  ['Payroll experience preferred but not required', ['nice: Payroll experience']],
  ['Payroll experience (D)', ['nice: Payroll experience']],
  ['Payroll experience | D', ['nice: Payroll experience']],
  ['Payroll experience would help', ['nice: Payroll experience']],
  ['Payroll experience, but no need for a degree', ['must: Payroll experience']],
  ['Xero is desirable, though full training will be given', ['nice: Xero']],
  ['CVT, LVT or RVT license', ['must: CVT, LVT or RVT license']],
  ["Journeyman license req'd", ['must: Journeyman license']],
  ["Bachelor's degree required, MBA preferred", ["must: Bachelor's degree", 'nice: MBA']],
  ["Bachelor's degree and 3 years in audit", ["must: Bachelor's degree", 'must: 3 years in audit']],
  ['Degree in accounting, finance or law', ['must: Degree in accounting, finance or law']],
  ['2 years of nursing, preferably in a hospice', ['must: 2 years of nursing', 'nice: Experience in a hospice']],
  ['BLS required within 30 days of hire', ['must: BLS']],
  ['Forklift: 1 year (Preferred)', ['nice: 1 year of Forklift experience']],
  ['Java, Kafka, Spring Boot', ['must: Java', 'must: Kafka', 'must: Spring Boot']],
  ['Tools such as Jira, Asana, Trello and Notion', ['must: Tools such as Jira, Asana, Trello and Notion']],
  ['Knowledge of 401(k) plans', ['must: Knowledge of 401(k) plans']],
  ['Analytical chemistry', ['must: Analytical chemistry']],
  ['Strong teamwork and typography skills', ['must: Typography skills']],
  ['At least 5 yrs', ['must: At least 5 yrs as a Clerk']],
  ['Excellent communication skills', []],
  ['Able to lift 50 lbs', []],
  ['Must pass a drug test', []],
  ['No experience necessary', []],
  ['If you are not certified, you must be working towards certification', []],
  ["Doesn't need a degree", []],
  ['None', []],
  ['Competitive salary and paid time off', []],
])('the item %j asks for %j', (item, expected) => {
  expect(readFrom(item)).toEqual(expected);
});

test('the items of a long list share its weight', () => {
  const { criteria } = readAd(listing('Experience with React, Docker, MySQL and AWS'));
  expect(criteria.map(({ weight }) => weight)).toEqual([0.5, 0.5, 0.5, 0.5, 1]);
});

test('any one of a list of choices meets it', () => {
  expect(criteriaOf('Auditor\nRequirements:\nOne of the following:\n- CPA\n- CIA\n- ACCA')).toEqual([
    'must: CPA or CIA or ACCA',
  ]);
});

test('what an ad says is not needed is no criterion', () => {
  expect(criteriaOf(`${listing('Payroll')}\nYou don't need\n- A degree\n- Experience with Xero`)).toEqual([
    'must: Payroll',
    'must: Sage',
  ]);
  const { title, criteria } = readAd("We've lost our credit controller. They must know Sage. No need for a degree.");
  expect(title).toBe('Credit controller');
  expect(criteria.map(({ kind }) => kind)).not.toContain('degree');
});

test('traits and hours become interview topics', () => {
  expect(readAd(listing('Attention to detail\n- Willing to work weekends')).topics).toEqual([
    'Attention to detail',
    'Willing to work weekends',
  ]);
});

test.each([
  ['Minimum Qualifications', 'must'],
  ["Here's what you'd need", 'must'],
  ["A few things we'd like to see", 'must'],
  ['You might be our person if:', 'must'],
  ['Nice to have', 'nice'],
  ['Extra awesome:', 'nice'],
  ['What you’ll be doing', 'duty'],
  ['The good stuff:', undefined],
  ['Why Tarn?', undefined],
])('under the heading %j an item is a %s', (heading, priority) => {
  const { criteria } = readAd(`Clerk\nDuties\n- File supplier invoices\n${heading}\n- Quarterly stock audits`);
  expect(criteria.find(({ text }) => text === 'Quarterly stock audits')?.priority).toBe(priority);
});

test('a list of requirements is known by its items when its heading says nothing', () => {
  const ad =
    'Analyst\nAbout Tarn\nWe sell boots.\nThe shape of it\n- 2 years in FP&A\n- Tableau\n- Degree in finance\nDuties\n- Build annual budgets';
  expect(criteriaOf(ad)).toEqual([
    'must: 2 years in FP&A',
    'must: Tableau',
    'must: Degree in finance',
    'duty: Build annual budgets',
  ]);
});

test('an ad that lists nothing is ranked by its title', () => {
  const blurb = 'Tarn Bank is growing and we want you to be a part of it. '.repeat(12);
  expect(criteriaOf(`Senior Teller\n${blurb}`)).toEqual(['nice: Experience as a Teller']);
});

describe('a criterion that the user types', () => {
  test.each([
    ['Excel', 'skill'],
    ['Experience with credit card payments', 'skill'],
    ['Scrum Master', 'skill'],
    ['Valid driver’s license', 'credential'],
    ['Master’s in nursing', 'degree'],
    ['seven (7) years of audit', 'years'],
    ['fluent spanish', 'language'],
    ['French cuisine', 'skill'],
    ['Must live in Ohio', 'location'],
    ['Right to work in the UK', 'authorisation'],
  ])('%j is of kind %s', (text, kind) => {
    expect(draftCriterion(text, 'must', 'c1').kind).toBe(kind);
  });

  test('loses its stray spaces', () => {
    expect(draftCriterion('  Power \n BI ', 'nice', 'c4')).toMatchObject({ id: 'c4', text: 'Power BI', source: null });
  });

  test.each([
    [' ', /empty/],
    ['x'.repeat(501), /500 characters/],
  ])('is refused when it is blank or too long', (text, message) => {
    expect(() => draftCriterion(text, 'must', 'c1')).toThrow(message);
  });
});

test.each([
  'My SQL and PHP',
  'EOD reconciliation and cash-up',
  'Analysing customer feedback',
  'Forklift licence not older than 3 years',
  'Degree in nursing with grades not lower than a B',
  'Knowledge of Do Not Resuscitate orders',
  'Compliance with Do Not Call rules',
  'Never Events reporting',
  'I V therapy',
  'Internal communications',
  'Medical insurance billing',
])('the listed %j is no remark', (item) => {
  expect(readFrom(item)).toEqual([`must: ${item}`]);
});

test.each(['Applicants not older than 35', 'Must be not older than 35 years', 'Graduate not older than 28'])(
  '%j gives no criterion on age',
  (item) => {
    expect(readFrom(item).join()).not.toMatch(/older/);
  },
);

test.each([
  ['Insurance Sales Agent', ['must: Sage', 'must: Knowledge of life insurance']],
  ['Clerk', ['must: Sage']],
])('life insurance is asked of a %s only if it is the trade', (title, criteria) => {
  expect(criteriaOf(`${title}\nRequirements:\n- Sage\n- life insurance`)).toEqual(criteria);
});
