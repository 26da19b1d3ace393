import { describe, expect, test } from 'vitest';
import { readAd } from './read-ad.ts';

const EMAIL = `Hi Sam,

Hope you're well! We've had a resignation and need a Management Accountant to start in March. They'll need to be CIMA
or ACCA qualified with at least 3 years in manufacturing. Strong Excel is a must, and SAP would be nice.

Salary is up to £48k, hybrid 3 days in Leeds. Can you send me some CVs by Friday?

Thanks,
Priya Raman | Finance Director
Tarn Foods Ltd`;

describe.each([
  [
    'Need a React dev, 3+ years, must know TypeScript',
    'React dev',
    ['must: 3+ years as a React dev', 'must: Knowledge of TypeScript'],
  ],
  [
    'Looking for a payroll clerk who knows Sage; CIPP is a bonus',
    'Payroll clerk',
    ['must: Experience as a Payroll clerk', 'must: Knowledge of Sage', 'nice: CIPP'],
  ],
  ['Senior Java developer', 'Senior Java developer', ['must: Experience as a Java developer']],
  ['Data analyst - SQL, Tableau. Nice to have: Looker', 'Data analyst', ['must: SQL', 'must: Tableau', 'nice: Looker']],
  ['Chef, Leeds, £30k, 2 years in pastry, full-time', 'Chef', ['must: 2 years in pastry']],
  [
    'Backend engineer. Go or Rust, 5+ years. Remote. No sponsorship.',
    'Backend engineer',
    ['must: Go or Rust', 'must: 5+ years as a Backend engineer'],
  ],
  [
    "Electrician needed ASAP!!! License req'd, 4 yrs commercial exp, conduit bending. OSHA 10 pref.",
    'Electrician',
    ['must: License', 'must: 4 yrs commercial experience', 'must: Conduit bending', 'nice: OSHA 10'],
  ],
  ['Marketing Manager\nTarn Foods Ltd\n- SEO\n- Google Ads', 'Marketing Manager', ['must: SEO', 'must: Google Ads']],
  [
    "I'm hiring a nurse. She should have ICU experience and speak Spanish. Doesn't need a BSN.",
    'Nurse',
    ['must: ICU experience', 'must: Speak Spanish'],
  ],
  [
    'Subject: RE: welder\n\nhey, we want MIG and TIG, at least 5 yrs, has to read blueprints. pays 28/hr',
    'Welder',
    ['must: MIG and TIG', 'must: At least 5 yrs as a Welder', 'must: Read blueprints'],
  ],
  [
    EMAIL,
    'Management Accountant',
    ['must: CIMA or ACCA qualified', 'must: At least 3 years in manufacturing', 'must: Strong Excel', 'nice: SAP'],
  ],
  [
    'Dental Assistant\nSmile Dental\nPhoenix, AZ 85001\n$20 an hour\nDentrix experience\nApply by Friday',
    'Dental Assistant',
    ['must: Dentrix experience'],
  ],
  [
    "Here is what we need for the site manager role:\n- SMSTS, first aid\nWould be good if they've used Procore.",
    'Site manager',
    ['must: SMSTS', 'must: First aid', 'nice: Experience with Procore'],
  ],
  ['Need someone to run our social media', null, ['duty: Run our social media']],
  ['Python, Django', null, ['must: Python', 'must: Django']],
  ['Find candidates with React and 3+ years experience', null, ['must: React', 'must: 3+ years experience']],
])('the brief %j', (brief, title, expected) => {
  const read = (text) => {
    const ad = readAd(text);
    return [ad.title, ...ad.criteria.map(({ priority, text }) => `${priority}: ${text}`)];
  };
  const inLowerCase = (texts) => texts.map((text) => text?.toLowerCase());

  test('gives its title and criteria', () => {
    expect(read(brief)).toEqual([title, ...expected]);
  });

  test('means the same in capitals and in lower case', () => {
    for (const text of [brief.toUpperCase(), brief.toLowerCase()])
      expect(inLowerCase(read(text))).toEqual(inLowerCase([title, ...expected]));
  });
});

test.each([
  'we need someone great',
  'We need someone with great experience.',
  'We need a developer',
  'I need a good developer',
  'Looking for a rockstar who is passionate and hard-working',
  'Must be a good fit. Needs to be awesome.',
  'Someone smart, friendly, reliable, ASAP',
  'Find me the best candidates',
  'Hiring now! Great team, great pay.',
  'Hi Sam, can you call me about the new role?',
  'We need someone to join our team',
  'We need someone to help out',
  'yes, go ahead',
  'Requirements:\n( or',
  'Accountant',
  'asdf qwer zxcv',
])('%j is too vague to rank by', (text) => {
  expect(readAd(text).criteria).toEqual([]);
});

const textsOf = (ad) => readAd(ad).criteria.map(({ text }) => text);

test.each([
  'Good to talk yesterday',
  'Great to catch up',
  'Thanks for your time earlier',
  'Hope you are well',
  'As discussed',
])('the small talk %j is no criterion', (words) => {
  const email = (opening) => `Hi Sam,\n\n${opening}We need a Site Engineer. They must have AutoCAD.`;
  expect(textsOf(email(`${words}. `))).toEqual(textsOf(email('')));
});

test('"max." ends a sentence, and a budget is no criterion', () => {
  const ad = 'We need a Site Engineer. Notice period 30 days max.';
  expect(textsOf(`${ad} Budget is AED 9,000 a month.`)).toEqual(textsOf(ad));
});
