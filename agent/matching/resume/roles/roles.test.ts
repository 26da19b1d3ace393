import { describe, expect, test } from 'vitest';
import { plainDocument } from '../../../../common/document.ts';
import { readProfile } from '../read-profile.ts';

const TOP = 'Odile Marsh\nodile@example.com\n';
const rolesOf = (text) =>
  readProfile(plainDocument(TOP + text)).roles.map(
    ({ title, employer, start, end }) => `${title} | ${employer} | ${start} | ${end}`,
  );

const JOBS = [
  {
    title: 'Senior Buyer',
    employer: 'Tarn Outfitters',
    dates: 'Mar 2021 - Present',
    duty: 'Negotiated terms with forty suppliers',
  },
  {
    title: 'Stock Controller',
    employer: 'Pellam Foods Ltd',
    dates: 'Jun 2016 - Feb 2021',
    duty: 'Counted stock for the site manager',
  },
  { title: 'Cashier', employer: 'Wickerby', dates: 'Jan 2014 - May 2016', duty: 'Cash handling and refunds' },
];
const EXPECTED = [
  'Senior Buyer | Tarn Outfitters | 2021-03 | null',
  'Stock Controller | Pellam Foods Ltd | 2016-06 | 2021-02',
  'Cashier | Wickerby | 2014-01 | 2016-05',
];

describe.each([
  'TITLE, EMPLOYER, DATES',
  'EMPLOYER – TITLE (DATES)',
  'TITLE at EMPLOYER\tDATES',
  'DATES: TITLE, EMPLOYER, Leeds',
  'TITLE | EMPLOYER | Dayton, OH | DATES',
  'TITLE\nEMPLOYER\nDATES',
  'EMPLOYER\nTITLE\nDATES',
  'DATES\nTITLE\nEMPLOYER',
  'DATES\nEMPLOYER, Dayton, OH\nTITLE',
  'TITLE\nDATES\nEMPLOYER',
  'EMPLOYER\tDayton, OH\nTITLE\tDATES',
  'TITLE\tDATES\nEMPLOYER\tDayton, OH',
  'EMPLOYER, Leeds\tDATES\nTITLE',
  'DATES\tEMPLOYER\nTITLE',
  'TITLE\nEMPLOYER · Full-time\nDATES · 2 yrs 3 mos\nLeeds, England',
  'Organisation: EMPLOYER\nDesignation: TITLE\nDuration: DATES',
  '### TITLE — EMPLOYER\n*DATES*',
  '**TITLE**, [EMPLOYER](https://example.com) _DATES_',
  '| DATES | TITLE | EMPLOYER |',
  '• TITLE, EMPLOYER, DATES',
  'Worked as a TITLE at EMPLOYER from DATES.',
  'Working with EMPLOYER as TITLE from DATES',
  'Worked as TITLE in EMPLOYER from DATES',
])('roles laid out as %j', (layout) => {
  const heading = ({ title, employer, dates }) =>
    layout.replace('TITLE', title).replace('EMPLOYER', employer).replace('DATES', dates);
  const bulleted = JOBS.map((job) => `${heading(job)}\n• ${job.duty}`).join('\n');
  const withSections = (roles) => `Experience\n${roles}\nEducation\nBA History, Alder College, 2010 - 2013`;

  test.each([
    ['with bullets', withSections(bulleted)],
    ['with plain duties', withSections(JOBS.map((job) => `${heading(job)}\n${job.duty}\n`).join('\n'))],
    ['with no duties', withSections(JOBS.map(heading).join('\n'))],
    [
      'oldest first',
      withSections(
        JOBS.toReversed()
          .map((job) => `${heading(job)}\n- ${job.duty}`)
          .join('\n'),
      ),
    ],
    ['with no section headings', `\n${bulleted}\n\nBA History, Alder College, 2010 - 2013`],
    ['with Windows line ends', withSections(bulleted).replaceAll('\n', ' \r\n')],
    ['in capitals', withSections(bulleted).toUpperCase()],
    ['in lower case', withSections(bulleted).toLowerCase()],
  ])('%s', (_, text) => {
    expect(rolesOf(text).map((role) => role.toLowerCase())).toEqual(EXPECTED.map((role) => role.toLowerCase()));
  });
});

test.each([
  [
    'promotions under a dated employer',
    'Tarn Outfitters\t2015 - 2022\nBuyer\t2019 - 2022\n• Bought boots\nAssistant Buyer\t2015 - 2019\n• Raised orders',
    ['Buyer | Tarn Outfitters | 2019-07 | 2022-06', 'Assistant Buyer | Tarn Outfitters | 2015-07 | 2019-06'],
  ],
  [
    'promotions under an undated employer',
    'Tarn Outfitters, Leeds\nBuyer (2019 - 2022)\n• Bought boots\nAssistant Buyer (2015 - 2019)\n• Raised orders',
    ['Buyer | Tarn Outfitters | 2019-07 | 2022-06', 'Assistant Buyer | Tarn Outfitters | 2015-07 | 2019-06'],
  ],
  [
    'a title with its department',
    'Director, Marketing, Tarn Group, 2019 - 2022',
    ['Director, Marketing | Tarn Group | 2019-07 | 2022-06'],
  ],
  [
    'a ward beside the title',
    'Staff Nurse, Intensive Care\nAlder Ridge, Dayton, OH\t2019 - 2022',
    ['Staff Nurse, Intensive Care | Alder Ridge | 2019-07 | 2022-06'],
  ],
  [
    'a title that no list knows',
    'Farrier, Tarn Stables Ltd, 2019 - 2022',
    ['Farrier | Tarn Stables Ltd | 2019-07 | 2022-06'],
  ],
  [
    'an employer named after trades',
    'Miller & Baker\nParalegal\n2019 - 2022',
    ['Paralegal | Miller & Baker | 2019-07 | 2022-06'],
  ],
  [
    'columns that ran together',
    'Staff Nurse Alder Ridge Hospital 2019 - 2022',
    ['Staff Nurse | Alder Ridge Hospital | 2019-07 | 2022-06'],
  ],
  [
    'promotions as a networking site exports them',
    'Tarn Outfitters\n7 years 2 months\nBuyer\nJuly 2019 - June 2022 (3 years)\nAssistant Buyer\nMay 2015 - June 2019 (4 years 2 months)',
    ['Buyer | Tarn Outfitters | 2019-07 | 2022-06', 'Assistant Buyer | Tarn Outfitters | 2015-05 | 2019-06'],
  ],
  ['a post held since a year', '2021– Lecturer, Alder University', ['Lecturer | Alder University | 2021-07 | null']],
  [
    'sentences that open with their dates',
    'Since 2022 I have been a staff nurse at Alder Hospital.\nFrom 2019 to 2022, I was a buyer at Tarn Ltd.\nBetween 2015 and 2019 I worked as a porter at Alder Hotel.',
    [
      'staff nurse | Alder Hospital | 2022-07 | null',
      'buyer | Tarn Ltd | 2019-07 | 2022-06',
      'porter | Alder Hotel | 2015-07 | 2019-06',
    ],
  ],
  ['dates in quarters', 'Buyer, Tarn, Q3 2016 - Q4 2019', ['Buyer | Tarn | 2016-07 | 2019-12']],
  ['a Saturday job', '2017-19 Cashier (Saturdays), Wickerby', ['Cashier | Wickerby | 2017-07 | 2019-06']],
  ['a summer job', 'Lifeguard, Tarn Lido, Summer 2018', ['Lifeguard | Tarn Lido | 2018-06 | 2018-08']],
  [
    'undated roles',
    'Cashier, Wickerby\n• Took payments\nPorter at Alder Hotel',
    ['Cashier | Wickerby | null | null', 'Porter | Alder Hotel | null | null'],
  ],
  [
    'dates in a bullet',
    'Buyer, Tarn, 2019 - 2022\n• Led the 2020-2021 range review for the store manager\nBuyer of the Year 2020 - 2021',
    ['Buyer | Tarn | 2019-07 | 2022-06'],
  ],
  [
    'dated sentences about the role above',
    'Buyer, Tarn, 2018 - 2022\nBetween 2019 and 2021 I grew sales by a third.\n• From 2019 to 2020 I was the team leader for the refit.',
    ['Buyer | Tarn | 2018-07 | 2022-06'],
  ],
  [
    'sub-headings within roles',
    'Buyer, Tarn, 2019 - 2022\nAchievements:\n• Cut costs\nSkills: Excel\nFarrier, Alder Ltd, 2015 - 2019',
    ['Buyer | Tarn | 2019-07 | 2022-06', 'Farrier | Alder Ltd | 2015-07 | 2019-06'],
  ],
  [
    'a career break between roles',
    'Buyer, Tarn, 2021 - 2022\nMaternity leave\n2019 - 2021\nTeacher (maternity leave cover), Alder School, 2018 - 2019',
    ['Buyer | Tarn | 2021-07 | 2022-06', 'Teacher | Alder School | 2018-07 | 2019-06'],
  ],
  [
    'dates of study, licences and clubs',
    'Buyer, Tarn, 2019 - 2022\nEducation\nClass President, Alder College, 2015 - 2019\nLicences\nRegistered Nurse, Ohio, 2010 - 2026\nMemberships\nTreasurer, Tarn Choir, 2001 - 2020',
    ['Buyer | Tarn | 2019-07 | 2022-06'],
  ],
])('reads %s', (_, text, expected) => {
  expect(rolesOf(`Work History\n${text}`)).toEqual(expected);
});

test("a role's body is what was done there and no more", () => {
  const text = `${TOP}Experience\nBuyer\nTarn Ltd\n2019 - 2022\n• Bought boots\nClerk\nAlder Ltd\n2015 - 2019\nFiled orders.\nSkills\nExcel`;
  const bodies = readProfile(plainDocument(text)).roles.map(({ body }) => text.slice(body.start, body.end).trim());
  expect(bodies).toEqual(['• Bought boots', 'Filed orders.']);
});

test('a resume that lost its line breaks keeps its roles', () => {
  const roles = JOBS.map(({ title, employer, dates, duty }) => `${title}, ${employer}, ${dates} • ${duty}.`).join(' ');
  const { roles: read } = readProfile(
    plainDocument(`Odile Marsh WORK EXPERIENCE ${roles} EDUCATION BA History, 2010 - 2013`),
  );
  expect(read.map(({ title }) => title)).toEqual(JOBS.map(({ title }) => title));
});

describe('what a resume states outranks what its words look like', () => {
  test('a labelled title is whole, however odd', () => {
    expect(
      rolesOf('Experience\nCompany: Tarn Audit Ltd\nDesignation: Certificate Inspectors.\nDuration: Mar 2015 to date'),
    ).toEqual(['Certificate Inspectors | Tarn Audit Ltd | 2015-03 | null']);
  });

  test('a job that a table dates only as "now working" is the latest', () => {
    const table = [
      'COMPANY\tDESIGNATION\tPERIOD',
      'Tarn Tubes Limited, Chennai\tMechanical Technician\t(04/06/2016 to 05/01/2017)',
      'Pellam Forging Private Limited, Chennai\tQuality control engineering\tNow Working',
    ];
    expect(rolesOf(`Experience\n${table.join('\n')}`)[0]).toMatch(/^Quality control engineering \| Pellam Forging/);
  });

  test('in a form, each title belongs to the dates above it, and the span of the career is no job', () => {
    const form = [
      ['May 2016 to till date', 'Site Engineer'],
      ['March 2013 to April 2016', 'Junior Site Engineer'],
      ['June 2009 to February 2013', 'Trainee Engineer'],
    ].map(
      ([dates, title]) =>
        `From: ${dates}\nProject : Ring road\nClient : Roads Board\nLocation : Pune\nDesignation : ${title}`,
    );
    const summary = 'Summary\nWide experience in construction as Site Engineer. (From June 2009 to till date)';
    const roles = rolesOf(`${summary}\nProfessional Experience\n${form.join('\n')}`);
    expect(roles.map((role) => role.replace(/\|.*?\|/, '|'))).toEqual([
      'Site Engineer | 2016-05 | null',
      'Junior Site Engineer | 2013-03 | 2016-04',
      'Trainee Engineer | 2009-06 | 2013-02',
    ]);
  });

  test('words that name no job are no title', () => {
    expect(rolesOf('Experience\nWickerby Service Centre Ltd\nSix Month, Jan 2016 to Jun 2016')).toEqual([
      ' | Wickerby Service Centre Ltd | 2016-01 | 2016-06',
    ]);
  });

  const BUYER = 'Experience\nBuyer, Tarn Foods Ltd\nMar 2019 - Feb 2021';

  test.each([
    'Job responsibilities:\n• Preparing shop drawings for civil and plumbing, worked on AutoCAD (Version. 2000 to 2016).',
    '• Started a programme to test incoming equipment for Pellam Police Department. Since 2009, it has tested 900 units.',
    'Passport No\tPlace of issue\tIssue date\tExpiry date\nZ1234567\tLeeds\t16/10/2018\t15/10/2028',
    'Attended a welding course at Wickerby Engineering Ltd from March 2014 to June 2014',
  ])('%j is no job', (lines) => {
    expect(rolesOf(`${BUYER}\n${lines}`)).toEqual(['Buyer | Tarn Foods Ltd | 2019-03 | 2021-02']);
  });

  test.each([
    ['Site Engineer, Mar 2019 - Feb 2021\nClient : Pellam Power Company Ltd', 'Site Engineer | null'],
    [
      'HVAC Technician\tMar 2019 - Feb 2021\n\nRegional repair and maintenance works, LLC- UAE\n\n• Repaired chillers',
      'HVAC Technician | Regional repair and maintenance works, LLC',
    ],
    ['As Accounts Assistant (Mar 2019 to Feb 2021)\n• Prepared statements', 'Accounts Assistant | null'],
    ['Conference Services, Pellam Hotel Ltd, Mar 2019 - Feb 2021', 'Conference Services | Pellam Hotel Ltd'],
    ['Wickerby Golf Course Ltd, Mar 2019 - Feb 2021\n• Served customers', ' | Wickerby Golf Course Ltd'],
    ['Current job working in Tarn Overseas Ltd from Mar 2019 to Feb 2021', ' | Tarn Overseas Ltd'],
  ])('%j has the title and employer %j', (lines, expected) => {
    expect(rolesOf(`Work Experience\n${lines}`)).toEqual([`${expected} | 2019-03 | 2021-02`]);
  });
});
