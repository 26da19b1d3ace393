import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { traps, vocabulary } from '../../../test-scenarios/support/matching.ts';
import { mutationsOf } from '../../../test-scenarios/support/mutations.ts';
import { describeRequirement } from '../evidence/describe.ts';
import { protectedWording } from '../job/protected-wording.ts';
import { kindOf } from './kind.ts';
import { parseRequirement, requirementOf } from './parse.ts';
import { simplePartsOf } from './requirement.ts';

const reading = (text) => describeRequirement(parseRequirement(text), vocabulary);

test.each([
  ['Advanced Excel (VLOOKUP)', 'advanced: any of: Excel, VLOOKUP'],
  ['Work experience in payroll', 'in a job: payroll'],
  ['Experience as a cashier', 'a post as: cashier'],
  ['A background in the beverage industry', 'work in: beverage'],
  ['Gulf exp', 'a post in: Gulf'],
  ['UAE VAT experience', 'UAE VAT'],
  ['3 years of sales experience in the UAE', '3+ years of: sales, in: UAE'],
  ['5 years in construction, 2 of them in billing', '5+ years of: construction; and 2+ years of: billing'],
  ['At least 5 years’ experience, of which 2 in the Gulf', '5+ years of any work; and 2+ years of any work, in: Gulf'],
  [
    'At least 5 years’ experience, of which at least two in the Gulf',
    '5+ years of any work; and 2+ years of any work, in: Gulf',
  ],
  [
    'At least 5 years’ experience, of which 2 years in the Gulf',
    '5+ years of any work; and 2+ years of any work, in: Gulf',
  ],
  [
    'At least 5 years’ experience, including 2 years in the Gulf',
    '5+ years of any work; and 2+ years of any work, in: Gulf',
  ],
  [
    'At least 5 years’ experience, with at least 2 in the Gulf',
    '5+ years of any work; and 2+ years of any work, in: Gulf',
  ],
  ['B.Com or M.Com', 'a bachelor’s degree or higher in: commerce'],
  ['Bachelor of Science in Nursing', 'a bachelor’s degree or higher in: nursing'],
  ['MBA, PGDM or MSW with HR specialisation', 'a master’s degree or higher in: human resources'],
  ['Degree in acoustic engineering', 'a bachelor’s degree or higher in: acoustic engineering'],
  ['B.E. or diploma in Civil from a reputed college', 'a diploma or associate degree or higher in: civil engineering'],
  ['A degree together with a B.Ed', 'a bachelor’s degree or higher; and a bachelor’s degree or higher in: education'],
  ['Higher secondary or above, and working Excel', 'a high school diploma or higher; and Excel'],
  ['Able to join within 30 days', 'notice of 30 days or less'],
  ['No more than one month’s notice', 'notice of 30 days or less'],
  ['Immediate joiners only', 'free to start at once'],
  ['No electrical engineers', 'rules out: a latest post as electrical engineers'],
  ['Not from agencies', 'rules out: a latest employer among agencies'],
  [
    'Please don’t send MEP guys like last time, and no freshers',
    'rules out: a latest post as MEP; under a year of work',
  ],
  ['Recruitment-only profiles will not suit', 'rules out: every post as Recruitment'],
  ['2 years of teaching; tutors need not apply', '2+ years of: teaching; and rules out: a latest post as tutors'],
])('“%s” is read as “%s”', (text, expected) => {
  expect(reading(text)).toBe(expected);
});

test.each([
  'No experience necessary',
  'No agencies please',
  'No recruiters',
  'No weekends',
  'No-code tools',
  'Candidates without a portfolio will not be considered',
  'Meet the auditors once a year',
  'Must be a Scrum Master',
  'MS Office',
  'Installation of DBs',
  'Taught in a high school',
  'A high degree of accuracy',
])('“%s” is no exclusion, degree, credential or length of work', (text) => {
  expect(kindOf(text)).toBe('skill');
});

describe('an exclusion that points at a protected characteristic is warned of', () => {
  test.each([
    ['Please don’t send women', 'sex or gender'],
    ['No candidates from Kerala', 'national origin'],
    ['No Filipinos or freshers', 'national origin'],
    ['Married applicants need not apply', 'family status'],
    ['Not looking for older people', 'age'],
  ])('%s', (text, characteristic) => {
    expect(protectedWording(text)?.reason).toContain(characteristic);
  });
});

test('another wording beside years is another thing to have done for those years', () => {
  const asked = requirementOf({ text: '5 years of bookkeeping', kind: 'years', alternatives: ['payroll'] });
  expect(describeRequirement(asked, vocabulary)).toBe('5+ years of: bookkeeping or payroll');
});

test('any wording can be read and described', () => {
  const wordings = traps().flatMap(({ cases }) => cases.map(({ requirement }) => requirement));
  const scraps = ['; no ', ' or ', '(', 'B.Sc', ' degree ', '3 years', ' in the UAE', ' need not apply', 'İ'];
  const property = fc.property(mutationsOf(wordings, scraps), (text) => {
    expect(reading(text)).toBeTypeOf('string');
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  ["Master's degree in accounting", 'master'],
  ['PhD degree in physics', 'doctorate'],
  ['Degree in nursing', 'bachelor'],
  ["Graduated with a master's degree", 'master'],
])('%j asks for the degree of %s', (text, degree) => {
  expect(parseRequirement(text)).toMatchObject({ kind: 'degree', degree });
});

test.each([
  ['ACCA, or working towards it', 'ACCA', true],
  ['MCIAT (or be actively working towards one)', 'MCIAT', true],
  ['Holds or is studying for CIPD', 'CIPD', true],
  ['Currently pursuing a degree in marketing', 'Degree in marketing', true],
  ['Working towards sales targets', 'Working towards sales targets', false],
])('%j asks for %j, and being under way will do: %s', (text, held, orUnderWay) => {
  expect(reading(text)).toContain(reading(held));
  expect('orUnderWay' in parseRequirement(text)).toBe(orUnderWay);
});

test.each([
  ['Degree in accounting and pursuing CPA', [false, true]],
  ["Bachelor's degree and actively working towards ACCA", [false, true]],
  ['CPA and currently pursuing a degree in law', [false, true]],
  ['ACCA or CIMA, or working towards one', [true]],
])('in %j, being under way will do for each part: %j', (text, expected) => {
  expect(simplePartsOf(parseRequirement(text)).map((part) => 'orUnderWay' in part)).toEqual(expected);
});

test('reads past any number of auxiliaries', () => {
  expect(parseRequirement(`we do not ${'be '.repeat(12_000)}`).kind).toBe('skill');
});
