/** Ads as they really arrive. Every firm and person is invented. */
import { describe, expect, test } from 'vitest';
import { readAd } from './read-ad.ts';

const criteriaOf = (ad) => readAd(ad).criteria.map(({ priority, text }) => `${priority}: ${text}`);
const unusedOf = (ad) => readAd(ad).unused.map(({ reason, text }) => `${reason}: ${text}`);
const AD = 'Buyer\nRequirements\n- 3 years in purchasing\n- SAP MM';
const ASKED = ['must: 3 years in purchasing', 'must: SAP MM'];

test.each([
  [
    'Skip to main content\nSign in\nBuyer\nTarn Foods\n3.6 out of 5 stars\nApply now\nSkills\nDo you have experience in Oracle?\nYes\nNo\nFull job description',
    'Report job\nSenior Planner\nMust have 7 years of Six Sigma',
  ],
  [
    'Tarn Foods logo\nShare\nBuyer\nLeeds · 2 weeks ago · Over 100 applicants\nEasy Apply\nMeet the hiring team\nTalent Partner\nAbout the job',
    'Show less\nSet alert for similar jobs\nJava Developer',
  ],
  ['Buyer', 'Disclosure and Barring Service Check\nThis post is subject to a check.\nEmployer name\nTarn Trust'],
])("a board's page around the ad changes nothing: %j", (above, below) => {
  const page = `${above}\nRequirements\n3 years in purchasing\nSAP MM\n${below}`;
  expect(readAd(page)).toMatchObject({ title: 'Buyer', unused: [] });
  expect(criteriaOf(page)).toEqual(ASKED);
});

test('HTML is read however often it was escaped', () => {
  const escaped = (html) => html.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const html = '<h1>Buyer</h1><h3>Requirements</h3><ul><li>3 years in purchasing</li><li>SAP MM</li></ul>';
  for (const ad of [escaped(html), escaped(escaped(html)), html.replaceAll('<', '\\u003c').replaceAll('>', '\\u003e')])
    expect(criteriaOf(ad)).toEqual(ASKED);
});

test.each([
  ["It's important to us that you have", 'must'],
  ["We think you'll do well here if you've got", 'must'],
  ['This role is for you if:', 'must'],
  ["Don't worry if you don't have these, but they would help", 'nice'],
  ["You'll really stand out with", 'nice'],
  ['So what will you be getting up to?', 'duty'],
  ["And in return we'll give you...", undefined],
  ['How we look after you', undefined],
  ['Our tribe, your tribe', undefined],
  ["WE'D BE EXTRA EXCITED IF...", 'nice'],
  ["What's in the toolbox for you", undefined],
])('under the sentence %j an item is a %s', (heading, priority) => {
  const { criteria } = readAd(`${AD}\n${heading}\n- Annual stock audits`);
  expect(criteria.find(({ text }) => text === 'Annual stock audits')?.priority).toBe(priority);
});

test.each([
  'For more than 40 years, Tarn has baked bread.',
  "With 15 years' experience in flour, Tarn knows bread.",
  'Our founder has 12 years of industry experience.',
  'Family-run for 18 years, the bakery is thriving.',
  'Voted best in Ohio 5 years running.',
  'Sabbatical after 4 years',
  'Free NVQ Level 3 training',
  'Immediate start available',
  'Recruitment agencies need not apply.',
])('%j asks for nothing', (sentence) => {
  expect(criteriaOf(AD.replace('\n', `\n${sentence}\n`))).toEqual(ASKED);
  expect(criteriaOf(`${AD}\n- ${sentence}`)).toEqual(ASKED);
});

test("a client's e-mail gives each wish that its sentences hold", () => {
  const mail = `Subject: Site accountant needed

Hi Jo,

Thanks for lunch, and for the two drivers, who have settled in well. Our year end was a struggle, so we need one more accountant.
He should have at least 4 years in construction, and I really need someone who knows VAT. Everything runs on Tally, so they must have used it.
If they've got ACCA, even better. Please don't send auditors, and no freshers. I can't wait more than 45 days notice.

We pay 38k and a bonus, which I think is fair for the area and for the hours. Can you send me five CVs by Thursday, as I am away after that?

Regards,
Kim Example, MBA`;
  expect(readAd(mail).title).toBe('Site accountant');
  expect(criteriaOf(mail)).toEqual([
    'must: At least 4 years in construction',
    'must: Knowledge of VAT',
    'must: Experience with Tally',
    "must: Please don't send auditors",
    'must: No freshers',
    "must: I can't wait more than 45 days notice",
    'nice: ACCA',
  ]);
});

test('a forwarded message is read, and neither greeting nor signature is', () => {
  const mail =
    'Good afternoon Jo,\nPlease see below.\nWith regards,\nKim Example\nHSE Manager (NEBOSH)\n\nHi Kim,\nWe need a welder with 3 years of TIG.\nThanks a million\nLou';
  expect(criteriaOf(mail)).toEqual(['must: 3 years of TIG']);
});

describe('exclusions and notice', () => {
  const limitsOf = (ad) =>
    readAd(ad)
      .criteria.filter(({ kind }) => kind === 'exclusion' || kind === 'notice')
      .map(({ kind, text }) => `${kind}: ${text}`);

  test.each([
    ['No electrical engineers.', ['exclusion: No electrical engineers']],
    ['- No salespeople', ['exclusion: No salespeople']],
    ['- Excel, but not from agencies', ['exclusion: Not from agencies']],
    ['Benefits\n- Pension\nCandidates from banks need not apply.', ['exclusion: Candidates from banks need not apply']],
    ['Not suitable:\n- Telesales people\n- Freshers', ['exclusion: No telesales people', 'exclusion: No freshers']],
    ['Notice period: immediate, or up to 15 days', ['notice: Notice period: immediate, or up to 15 days']],
    ['Notice period: 3 months after probation', []],
  ])('%j gives %j', (text, expected) => {
    expect(limitsOf(`${AD}\n${text}`)).toEqual(expected);
  });

  test('that point at a protected characteristic are warned of after a requirement too', () => {
    const ad = `${AD}\n- Two years in a school; women need not apply`;
    expect(criteriaOf(ad)).toEqual([...ASKED, 'must: Two years in a school']);
    expect(readAd(ad).warnings).toHaveLength(1);
  });

  test('leave the rest of their sentence a criterion', () => {
    expect(criteriaOf(`${AD}\n- Immediate joiners with 5 years in retail`)).toEqual([
      ...ASKED,
      'must: 5 years in retail',
      'must: Immediate joiners',
    ]);
  });

  test.each([
    ['Nobody from agencies, and no women', 'no women', ['exclusion: Nobody from agencies']],
    ['No mothers with small children', 'No mothers with small children', []],
    ['Not suitable:\n- Foreigners', 'Foreigners', []],
    ['Preferred candidate\nNationality\nIndia; Philippines', 'India; Philippines', []],
    ['- Filipino nationals preferred', 'Filipino nationals preferred', []],
    ['- Gender: any\n- Age: 25 to 40', 'Age: 25 to 40', []],
  ])('%j is warned of, and neither scored nor offered', (text, sentence, limits) => {
    const ad = `${AD}\n${text}`;
    expect(readAd(ad)).toMatchObject({ warnings: [{ sentence }], unused: [] });
    expect(limitsOf(ad)).toEqual(limits);
    expect(criteriaOf(ad)).toHaveLength(ASKED.length + limits.length);
  });
});

describe('what is not used', () => {
  test('key skills count once, and one that is new is offered', () => {
    const ad = `${AD}\n- Advanced Excel\nKey skills: Purchasing, SAP, Excel, Incoterms`;
    expect(criteriaOf(ad)).toEqual([...ASKED, 'must: Advanced Excel']);
    expect(unusedOf(ad)).toEqual(['keyword: Incoterms']);
  });

  test('notice below key skills is no keyword', () => {
    const ad = `${AD}\n- Excel\nKey skills\nSAP, Excel\nMax 30 days notice`;
    expect(criteriaOf(ad)).toEqual([...ASKED, 'must: Excel', 'must: Max 30 days notice']);
  });

  test('key skills that are the only list are the requirements', () => {
    expect(criteriaOf('Buyer\nKey skills: Purchasing, Incoterms')).toEqual(['must: Purchasing', 'must: Incoterms']);
  });

  test('past the limit, skills give way to a licence and are offered', () => {
    const tools = Array.from({ length: 61 }, (_, at) => `- Experience with Tool${at}x`);
    const ad = `Nurse\nRequirements\n${tools.join('\n')}\n- RN license`;
    expect(criteriaOf(ad)).toHaveLength(60);
    expect(criteriaOf(ad)).toContain('must: RN license');
    expect(unusedOf(ad)).toEqual(['limit: Experience with Tool59x', 'limit: Experience with Tool60x']);
  });

  test.each([
    'Nationality: Indian',
    'Nationality: Any',
    'Nationality:',
    'Nationality:\nIndian\nFilipino\nArab',
    'Age:\n25 to 40 years',
    'Gender\nFemale',
    'Location: Dubai',
  ])('plain items below %j are offered, and its values are not', (field) => {
    const ad = `Buyer\nRequirements\n3 years in purchasing\nSAP MM\n${field}\nIncoterms\nVendor development`;
    expect(criteriaOf(ad)).toEqual(ASKED);
    expect(unusedOf(ad)).toEqual(['unclear: Incoterms', 'unclear: Vendor development']);
  });

  test('a bullet below a field that was left empty is offered, and a signature is not', () => {
    const ad = `${AD}\n- Nationality:\n- Incoterms\nSalary: £30,000\nEmail: jobs@example.com\nSam Tarn`;
    expect(criteriaOf(ad)).toEqual(ASKED);
    expect(unusedOf(ad)).toEqual(['unclear: Incoterms']);
  });

  test('each thing says why', () => {
    const ad = `${AD}\n- Team player\n- Must pass a drug test\nAvoid job hoppers.\nThings that make us smile\n- Incoterms`;
    expect(unusedOf(ad)).toEqual([
      'unclear: Avoid job hoppers',
      'unclear: Incoterms',
      'condition: Must pass a drug test',
      'interview: Team player',
    ]);
  });
});
