import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { csvOf, xlsxOf } from '../../../test-scenarios/support/inbox.ts';
import { formatOf } from '../format.ts';
import { limitsFrom } from '../limits.ts';
import { daysIn } from '../written-days.ts';
import { openList } from './list.ts';

const HEADINGS = ['First Name', 'Last Name', 'Email', 'Current Title', 'Company', 'Skills'];
const ROWS = [
  ['Zoë', 'Müller', 'zoe@example.com', 'Pipe Welder', 'Hollin, Ltd', 'TIG; MIG\n"Stick" welding'],
  ['Rex', 'Amadi', 'rex@example.com', 'Chef', '', 'Pâtisserie, Bread'],
];

async function read(content: string | Buffer, env = {}) {
  const bytes = Buffer.from(content);
  return openList(bytes, await formatOf(bytes, 'list.csv'), { columns: {}, limits: limitsFrom(env) });
}

test('separators, encodings, titles, empty rows and footers change nothing', async () => {
  const { people } = await read(csvOf([HEADINGS, ...ROWS]));
  expect(people.map(({ origin }) => origin.name)).toEqual(['Zoë Müller', 'Rex Amadi']);
  const saving = fc.record({
    separator: fc.constantFrom(',', ';', '\t', '|', 'xlsx'),
    encoding: fc.constantFrom('utf8', 'utf16le'),
    above: fc.subarray([['Applicants; welders, December'], [''], ['Exported by', 'Hal Brandt']]),
    between: fc.subarray([[''], ['', '', '', '', '', ''], HEADINGS]),
    below: fc.subarray([[''], ['Total', '2']]),
    spell: fc.constantFrom(
      String,
      (words) => words.toUpperCase(),
      (words) => ` ${words.replace(' ', '_')} `,
    ),
  });
  const property = fc.asyncProperty(saving, async ({ separator, encoding, above, between, below, spell }) => {
    const respelt = (row) => (row === HEADINGS ? row.map((heading) => spell(heading)) : row);
    const rows = [...above, HEADINGS, ROWS[0], ...between, ROWS[1], ...below].map(respelt);
    const saved =
      separator === 'xlsx' ? await xlsxOf(rows) : iconv.encode(csvOf(rows, separator), encoding, { addBOM: true });
    expect(await read(saved)).toMatchObject({ people, faults: [] });
  });
  await fc.assert(property, { seed: 17, numRuns: 40 });
});

test.each([
  [
    'Indeed',
    'name,email,status,candidate location,relevant experience,job title,job location\nAna Ruiz,a_1@indeedemail.com,New,"Leeds, UK",Fitter,Astronaut,Mars',
    ['Leeds, UK', 'Fitter'],
  ],
  [
    'LinkedIn',
    'First Name,Last Name,Email Address,Headline,Current Title,Current Company,Job ID,Job Title\nAna,Ruiz,,Coded welder,Fitter,Keel,1,Astronaut',
    ['Coded welder', 'position: Fitter', 'employer: Keel'],
  ],
  [
    'Naukri',
    'Job Title,Name,Email ID,Total Experience,Curr. Company name,Curr. Company Designation,Key Skills,Notice period/ Availability to join,Gender\nAstronaut,Ana Ruiz,ana@example.com,5 Year(s) 6 Month(s),Keel,Fitter,TIG,15 Days or less,Mars',
    ['5.5 years', 'position: Fitter', 'Notice period: 15 Days'],
  ],
  [
    'Bullhorn',
    'ID,Name,firstName,lastName,Email 1,occupation,companyName,primarySkills,Owner\n7,"Ruiz, Ana",Ana,Ruiz,ana@example.com,Fitter,Keel,TIG,Mars',
    ['position: Fitter', 'TIG'],
  ],
  [
    'Workable',
    "Name,Job title,Job department,Headline,Email,Phone,Experiences,Tags\nAna Ruiz,Astronaut,Mars,Fitter at Keel,ana@example.com,'+44 113 496 0000,Keel,Mars",
    ['Fitter at Keel', 'Phone: +44 113'],
  ],
  [
    'Greenhouse',
    'First Name,Last Name,Company,Title,Email,Job,Stage,Recruiter Email\nAna,Ruiz,Keel,Fitter,ana@example.com,Astronaut,Offer,mars@example.org',
    ['position: Fitter'],
  ],
  [
    'one job',
    'Name,Email,Position,Current Company\nAna Ruiz,ana@example.com,Astronaut,Keel\nRex Amadi,rex@example.com,astronaut,Nord',
    ['employer: Keel'],
  ],
  [
    'a recruiter',
    'Title,Candidate Name,Contact,Skills\nMs,"RUIZ, Ana",ana@example.com,TIG,MIG',
    ['Email: ana@example.com', 'TIG, MIG'],
  ],
])('a list from %s gives what the person has, and not what they applied for', async (_, content, expected) => {
  const [{ text }] = (await read(content)).people;
  expect(text).toMatch(/^Name: Ana Ruiz\n/i);
  for (const words of expected) expect(text).toContain(words);
  expect(text).not.toMatch(/astronaut|mars|\bMs\b/i);
});

test.each([
  ['unknown headings', 'Kto,Co umie\nAna Ruiz,TIG'],
  ['no headings', 'Ana Ruiz,ana@example.com,TIG\nRex Amadi,rex@example.com,Pastry'],
  ['nothing known to rank by', 'Name,Email,Good at\nAna Ruiz,ana@example.com,TIG'],
  ['a resume above it', `${'Welder at Keel,2019\n'.repeat(12)}Name,Position,Email\nHal Brandt,Foreman,hal@example.com`],
  [
    'a few positions',
    'Name,Position,Skills\nAna Ruiz,Welder,TIG\nIda Voss,Welder,MIG\nRex Amadi,Chef,Bread\nMo Quill,Chef,Fish',
  ],
  ['one row and a position', 'Name,Position,Current Company\nAna Ruiz,Welder,Keel'],
  ['names of things', 'Name,Price\nAnvil,40'],
])('a list with %s is asked about, and gives nobody', async (_, content) => {
  expect(await read(content)).toMatchObject({ people: [], tables: [{ unclear: true }] });
});

test('a row that gives nobody is named by its number', async () => {
  const list = await read('Name,Skills,Email\n\n,TIG,\nAna Ruiz,TIG,MIG,ana@example.com\nRex Amadi,Pastry,');
  expect(list).toMatchObject({
    faults: [{ row: 'Row 3' }, { row: 'Row 4' }],
    people: [{ origin: { name: 'Rex Amadi' } }],
  });
});

test('every sheet of people is read, and a sheet of totals is passed over', async () => {
  const totals = [
    ['Stage', 'Count'],
    ['New', 2],
  ];
  expect((await read(await xlsxOf(totals, [HEADINGS, ROWS[0]], [HEADINGS, ROWS[1]]))).people).toHaveLength(2);
});

test.each([
  ['an open quotation mark', 'Name,Skills\nAna Ruiz,TIG\nRex Amadi,"Pastry\nMo Quill,Go', {}, 'row 3'],
  ['only headings', csvOf([HEADINGS]), {}, 'lists nobody'],
  ['too many rows', csvOf([HEADINGS, ...ROWS]), { MCP_MAX_ARCHIVE_ENTRIES: '1' }, 'over 1 rows'],
  [
    'a client’s feedback',
    csvOf([
      ['Candidate', 'Title', 'Plainsift reference'],
      ['Ana Ruiz', 'Fitter', 'x'],
    ]),
    {},
    'feedback sheet',
  ],
])('a list with %s is refused with the cause', async (_, content, env, cause) => {
  await expect(read(content, env)).rejects.toThrow(cause);
});

test('a list is known under any name, and a resume with a table is none', async () => {
  const formatOfText = (text) => formatOf(Buffer.from(text), 'export.txt');
  expect(await formatOfText(csvOf([HEADINGS, ...ROWS], '\t'))).toBe('csv');
  expect(
    await formatOfText('Name\tEmail\tPhone\nAna Ruiz\tana@example.com\t555 0142\n\nExperience\nFitter, Keel'),
  ).toBe('text');
});

test.each([
  [['2026-12-01T09:12:00Z', '01-Dec-26', 'December 1st, 2026', '1.12.2026', '46357'], Array(5).fill('2026-12-01')],
  [
    ['01/12/2026', '23/11/2026'],
    ['2026-12-01', '2026-11-23'],
  ],
  [
    ['01/12/2026', '11/23/26'],
    ['2026-01-12', '2026-11-23'],
  ],
  [
    ['01/12/2026', '31 Feb 2026', 'soon'],
    [null, null, null],
  ],
])('the days of %j are read together, and never guessed', (written, days) => {
  expect(daysIn(written)).toEqual(days);
});
