import { describe, expect, test } from 'vitest';
import { briefOf, explain, resumeOf, resumeText, vocabulary } from '../../../test-scenarios/support/matching.ts';
import { createScorer } from '../score/scorer.ts';

const career = (...roles) => `Robin Ashdown\nrobin@example.com\n\nExperience\n${roles.join('\n')}`;
const role = (heading, dates = 'Mar 2019 - Aug 2026') => `${heading}\n${dates}\n- Ran the works on site`;

describe('an exclusion', () => {
  const judged = (exclusion, text, extras?) => explain(briefOf('Civil Site Engineer', [exclusion]), text, extras);
  const ELECTRICAL = role('Electrical Site Engineer, Harlow Group');

  test('rules out somebody whose own trade it names, and quotes their post', () => {
    expect(judged('No MEP or electrical guys', career(ELECTRICAL))).toMatchObject({
      verdict: 'no_go',
      blockers: ['Is ruled out by “No MEP or electrical guys”.'],
      evidence: [{ status: 'contradicted', quote: expect.stringContaining('Electrical Site Engineer') }],
    });
  });

  test.each([
    ['No electrical engineers', career(ELECTRICAL), 'contradicted'],
    ['No electrical engineers', resumeText('Civil Engineer: Met the electrical engineers daily'), 'met'],
    [
      'No electrical engineers',
      career(role('Civil Engineer, Tarn Ltd'), role('Electrical Engineer, Harlow Group', '2012 - 2018')),
      'met',
    ],
    ['No project managers', resumeText('Project Engineer: Ran project management'), 'met'],
    ['Do not send programmers', resumeText('Software Developer: Built the shop'), 'contradicted'],
    ['Not from agencies', career(role('Site Engineer, Harlow Staffing Agency')), 'contradicted'],
    ['Not from agencies', resumeText('Site Engineer: Booked labour from agencies'), 'met'],
    ['Recruitment-only profiles will not suit', resumeText('Recruiter: Filled vacancies'), 'contradicted'],
    [
      'Recruitment-only profiles will not suit',
      resumeText('Recruiter: Hired', 'Payroll Officer {2012 - 2018}: Paid'),
      'met',
    ],
    ['No freshers', resumeText('Site Engineer {May 2026 - Aug 2026}: Poured slabs'), 'contradicted'],
    ['No freshers', resumeText('[Summary] Site engineer of long standing'), 'not_stated'],
    ['No women', career(ELECTRICAL), 'not_stated'],
  ])('“%s”, case %#', (exclusion, text, status) => {
    expect(judged(exclusion, text).statuses).toEqual([status]);
  });

  test('yields to the user’s correction of the title', () => {
    const corrections = { latest_title: 'Civil Engineer' };
    expect(judged('No electrical engineers', career(ELECTRICAL), { corrections }).blockers).toEqual([]);
  });
});

test.each([
  ['Gulf experience', career(role('Safety Officer, Harlow Group, Doha')), 'met'],
  ['Gulf experience', resumeText('[Summary] Six years of GCC experience'), 'met'],
  [
    'Gulf experience',
    resumeText('Officer: Ran drills', '[Education] Diploma, Gulf Safety School, Chennai'),
    'not_stated',
  ],
  ['Gulf experience', resumeText('[Summary] Asking 15 lakh a year in the Gulf'), 'not_stated'],
  ['Work experience in Qatar', resumeText('[Summary] Six years of Gulf experience'), 'partial'],
  [
    '5 years in the UAE',
    career(role('Foreman, Tarn Ltd, Dubai', 'Jan 2024 - Aug 2026'), role('Foreman, Harlow Group, Pune', '2012 - 2023')),
    'partial',
  ],
])('a region is shown by where the work was: “%s”, case %#', (asked, text, status) => {
  expect(explain(briefOf('', [asked]), text).statuses).toEqual([status]);
});

describe('“No freshers”', () => {
  const judged = (text, extras?) => explain(briefOf('', ['No freshers']), text, extras).evidence[0];
  const STUDIES = 'Education\nB.Tech in Electrical Engineering, 2026';

  test.each(['Work Experience\nFresher', 'Work Experience: Fresher', 'Summary\nI am a fresher, keen to learn.'])(
    'is contradicted by %j, unless the user corrects the years',
    (words) => {
      const text = `Robin Ashdown\nrobin@example.com\n${words}\n${STUDIES}`;
      expect(judged(text)).toMatchObject({ status: 'contradicted', quote: expect.stringMatching(/fresher/i) });
      expect(judged(text, { corrections: { years_experience: 3 } }).status).toBe('met');
    },
  );

  test.each([
    career('Site Engineer, Harlow Group\n- Joined as a fresher and ran the works on site'),
    career('• Employed with Works Department, Harlow Port as Electrical Engineer (Site) from Jan 2013 to Mar 2016.'),
  ])('is met by a titled role, case %#', (text) => {
    expect(judged(text)).toMatchObject({ status: 'met', reason: 'Has work experience.' });
  });
});

test.each([
  ['Driving License : L.M.V (India)', 'not_stated'],
  ['Driving License : L.M.V', 'partial'],
  ['Valid UAE driving licence', 'met'],
])('only its own country’s licence earns a tick: “%s”', (line, status) => {
  const text = `${career(role('Foreman, Tarn Ltd'))}\nEducation\nB.Tech in Electrical Engineering, 2017\n${line}`;
  for (const asked of ['A UAE driving licence', 'Revit or a UAE driving licence'])
    expect(explain(briefOf('', [asked]), text).statuses).toEqual([status]);
});

test('years in all and years in a region are counted apart, with the months in words', () => {
  const text = career(
    role('Foreman, Tarn Ltd, Dubai', 'Nov 2022 - Jul 2025'),
    role('Foreman, Harlow Group, Pune', 'Jan 2018 - Oct 2022'),
  );
  expect(explain(briefOf('', ['At least 5 years’ experience, of which 2 in the Gulf']), text).evidence).toMatchObject([
    { status: 'met', reason: expect.stringContaining('Nov 2022 to Jul 2025') },
  ]);
});

test('a region is proved by the countries of the posts', () => {
  const text = career(role('Site Engineer, Harlow Group, Doha'), role('Foreman, Quill LLC, Muscat', '2015 - 2018'));
  expect(explain(briefOf('', ['Gulf experience']), text).evidence[0].reason).toBe('2 posts: Qatar and Oman.');
});

describe('the models, beside the words', () => {
  const resume = resumeOf(resumeText('Nurse: Comforted relatives after bad news'));
  const sentence = resume.profile.sentences.length - 1;
  const nearness = (near) => ({ titles: [0], overall: 0, sentences: [[{ sentence, ...near }]] });
  const scorerOf = (asked) => createScorer(briefOf('', [asked]), vocabulary);
  const evidence = (asked, near) => scorerOf(asked).explain(resume, { nearness: nearness(near) }).evidence[0];

  test.each([
    ['Able to console families', { cosine: 0.7, entailment: 4 }, 'met'],
    ['Able to console families', { cosine: 0.7, entailment: -4 }, 'partial'],
    ['Able to console families', { cosine: 0.9 }, 'partial'],
    ['Able to console families', { cosine: 0.15, entailment: 4 }, 'not_stated'],
    ['Able to console families, dress wounds and take blood', { cosine: 0.9, entailment: 4 }, 'partial'],
    ['Experience of comfort, including consoling relatives and breaking news', { cosine: 0.9, entailment: 4 }, 'met'],
    ['Counselling certificate', { cosine: 1, entailment: 4 }, 'not_stated'],
    ['Experience with Zentrova', { cosine: 1, entailment: 4 }, 'not_stated'],
    ['Experience with CRRT', { cosine: 1, entailment: 4 }, 'not_stated'],
    ['Work experience in news', { cosine: 0.1, entailment: -4 }, 'partial'],
  ])('“%s” at %j is %s', (asked, near, status) => {
    expect(evidence(asked, near).status).toBe(status);
  });

  test('what they find is quoted', () => {
    expect(evidence('Able to console families', { cosine: 0.7, entailment: 4 }).quote).toContain('Comforted relatives');
  });

  test('the entailment model is asked only where its answer could change a tick', () => {
    const doubts = (asked, cosine) => scorerOf(asked).doubts(resume.packed, nearness({ cosine })).flat();
    expect(doubts('Able to console families', 0.7)).toHaveLength(1);
    expect(doubts('Able to console families', 0.1)).toEqual([]);
    expect(doubts('Able to comfort relatives', 0.9)).toEqual([]);
  });
});

test('a resume in another language is never a no go, and is flagged', () => {
  const text =
    'Robin Ashdown\nBerufserfahrung\nIch habe über viele Jahre die Buchhaltung eines mittelständischen Unternehmens geführt und war für die Monatsabschlüsse, die Lohnabrechnung und den Zahlungsverkehr verantwortlich. Außerdem habe ich neue Kollegen eingearbeitet und die Prüfungen vorbereitet.';
  expect(explain(briefOf('Accountant', [{ text: 'Payroll', knockout: true }]), text)).toMatchObject({
    verdict: 'maybe',
    blockers: [],
    flags: [expect.stringContaining('Not in English')],
    confidence: { level: 'low' },
  });
});

test('nobody is a go with one must-have in four', () => {
  const others = ['Falconry', 'Beekeeping', 'Thatching'].map((text) => ({ text, weight: 0.25 }));
  const brief = briefOf('Accountant', [{ text: 'Bank reconciliations', weight: 4 }, ...others]);
  const { verdict, parts } = explain(brief, resumeText('Accountant: Did the accountant’s bank reconciliations'));
  expect(verdict).toBe('maybe');
  expect(parts.at(-1).label).toContain('under half of the must-haves');
});

test.each([
  ['Arabic  Read: No  Write: No  Speak: No', false],
  ['Arabic (Read - Good, Write - Good, Speak - Nil)', false],
  ['Language Read Write Speak\nHindi\tYes\tYes\tYes\nArabic\tNo\tNo\tNo', false],
  ['Language | Speak | Read | Write\nArabic | No | Yes | Yes', false],
  ['Language\nRead\nWrite\nSpeak\nArabic\nYes\nYes\nNo', false],
  ['Arabic\tNo\tNo\tNo', false],
  ['Arabic  Read: No  Write: No  Speak: Yes', true],
  ['Language Read Write Speak\nArabic\tNo\tNo\tYes\nHindi\tNo\tNo\tNo', true],
  ['Arabic\nNo other languages', true],
])('whether the table %j shows spoken Arabic: %s', (table, isMet) => {
  const text = `${career(role('Clerk, Tarn Ltd'))}\n\nLanguages\n${table}`;
  expect(explain(briefOf('Clerk', ['speak Arabic']), text).statuses[0] === 'met').toBe(isMet);
});

describe('what is said of a finding', () => {
  test('asks about a latest title that names both the job and a post that is ruled out', () => {
    const brief = briefOf('Network Engineer', ['Please do not send IT managers']);
    const [found] = explain(brief, resumeText('IT Manager / Network Engineer: Ran the office network')).evidence;
    expect(found).toMatchObject({ status: 'partial', reason: expect.stringContaining('rules out: ask') });
  });

  test('calls no word missing that its own quote has', () => {
    const resume = resumeText('Clerk: Kept the accounts. Finalised the trial balance');
    const [found] = explain(briefOf('', ['Accounts finalisation and trial balance']), resume).evidence;
    expect(found.reason).toContain('Not shown: Accounts finalisation.');
  });

  test('lets meaning prove no VAT return for somebody who never names VAT', () => {
    const nearness = { overall: 0.5, titles: [], sentences: [[{ sentence: 2, cosine: 0.9, entailment: 4 }]] };
    const statusFor = (work) =>
      explain(briefOf('', ['Filed VAT returns']), resumeText(`Accountant: ${work}`), { nearness }).statuses[0];
    expect(statusFor('Filed corporate tax returns')).toBe('partial');
    expect(statusFor('Sent the quarterly VAT declarations')).toBe('met');
  });
});
