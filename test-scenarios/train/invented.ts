/** Invented CVs with their labels, in the layouts of Europe and America, which the real ones seldom have. */

import { plainDocument, type TextDocument } from '../../common/document.ts';
import * as words from './invented-words.ts';
import type { Example, LabelledRole } from './labels.ts';
import { type Random, seeded } from './random.ts';

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const LATEST = 2026 * 12;

function filled(layout: string, values: Readonly<Record<string, string>>): string {
  return layout.replace(/\b[A-Z]{4,}(?=\b|_)|(?<=_)DATES/g, (key) => values[key] ?? key);
}

function personOf({ pick, chance }: Random): string {
  return [pick(words.GIVEN_NAMES), ...(chance(0.15) ? ['J.'] : []), pick(words.SURNAMES)].join(' ');
}

/** Titles, employers and duties from elsewhere, to be set in layouts that their own CVs lack. */
export type Borrowed = Readonly<Record<'titles' | 'employers' | 'duties', readonly string[]>>;

interface Maker extends Random {
  borrowed: Borrowed;
}

/** A word that no list has. */
function madeUp({ pick }: Random, ending = ''): string {
  return `${pick(words.SYLLABLES)}${pick(words.SYLLABLES)}${ending}`.replace(/^./, (letter) => letter.toUpperCase());
}

function firmOf(maker: Maker): string {
  const { pick, chance, borrowed } = maker;
  if (borrowed.employers.length > 0 && chance(0.25)) return pick(borrowed.employers);
  return [chance(0.4) ? madeUp(maker) : pick(words.FIRM_NAMES), ...(chance(0.65) ? [pick(words.FIRM_KINDS)] : [])].join(
    ' ',
  );
}

function titleOf(maker: Maker): string {
  const { pick, chance, borrowed } = maker;
  if (borrowed.titles.length > 0 && chance(0.3)) return pick(borrowed.titles);
  const noun = chance(0.07) ? madeUp(maker, pick(['er', 'ist', 'ier', 'man'])) : pick(words.TITLES);
  const title = [...(chance(0.2) ? [pick(words.RANKS)] : []), noun].join(' ');
  return chance(0.05) ? `${title}, ${pick(words.DEPARTMENTS)}` : title;
}

function dutyOf({ pick, chance, borrowed }: Maker): string {
  return pick(borrowed.duties.length > 0 && chance(0.6) ? borrowed.duties : words.DUTIES);
}

function dateWriter({ pick }: Random): (first: number, last: number | null) => string {
  const year = (month: number): number => Math.floor(month / 12);
  const write = pick([
    (month: number) => `${MONTHS[month % 12]} ${year(month)}`,
    (month: number) => `${MONTHS[month % 12]?.slice(0, 3)} ${year(month)}`,
    (month: number) => `${String((month % 12) + 1).padStart(2, '0')}/${year(month)}`,
    (month: number) => `${year(month)}`,
  ]);
  const [joint, now] = [pick([' - ', ' – ', '–', ' to ']), pick(['Present', 'present', 'Current'])];
  return (first, last) => write(first) + joint + (last === null ? now : write(last));
}

function careerOf(random: Maker): { text: string; roles: LabelledRole[] } {
  const { pick, chance, between } = random;
  const [head, row] = chance(0.06) ? pick(words.TABLES) : [];
  const [above, layout] = !row && chance(0.13) ? pick(words.SHARED_LAYOUTS) : [null, row ?? pick(words.LAYOUTS)];
  const [datesOf, bullet, mostDuties, gap] = [
    dateWriter(random),
    pick(['• ', '• ', '- ', '']),
    pick([0, 1, 2, 4]),
    pick(['', '\n']),
  ];
  let [last, employer] = [LATEST - between(0, 40), ''];
  const entries = Array.from({ length: between(1, 4) }, (_, index) => {
    const [first, end] = [last - between(14, 60), index === 0 && chance(0.5) ? null : last];
    const isPromotion = above !== null && index % 2 === 1;
    if (!isPromotion) employer = firmOf(random);
    const year = Math.floor(first / 12);
    const aside = (): string =>
      filled(pick(words.DATED_ASIDES), { YEARS: `${year + 1} to ${year + 2}`, YEAR: `${year + 1}` });
    const duties = Array.from(
      { length: between(Math.min(1, mostDuties), mostDuties) },
      () => bullet + (chance(0.06) ? aside() : dutyOf(random)) + pick(['', '.']),
    );
    const values = {
      TITLE: titleOf(random),
      EMPLOYER: employer,
      TOWN: pick(words.TOWNS),
      DATES: datesOf(first, end),
      WHOLE: datesOf(first - 66, end),
      PERSON: personOf(random),
      DUTIES: duties.join('\n'),
    };
    if (chance(0.05)) duties.unshift(pick(['Achievements:', 'Responsibilities:', 'Skills: Excel, Jira', 'Projects:']));
    const lines = [
      ...(above && !isPromotion ? [above] : []),
      layout,
      ...(layout.includes('DUTIES') || head ? [] : duties),
    ];
    const dates = layout.includes('DATES')
      ? { start: `${year}`, end: end === null ? 'present' : `${Math.floor(end / 12)}` }
      : { start: null, end: null };
    last = first - between(1, 5);
    return { text: filled(lines.join('\n'), values) + gap, role: { title: values.TITLE, employer, ...dates } };
  });
  const told = above === null && chance(0.1) ? entries.toReversed() : entries;
  return {
    text: [...(head ? [head] : []), ...told.map(({ text }) => text)].join('\n'),
    roles: entries.map(({ role }) => role),
  };
}

/** What stands above the sections: the name among contacts, a sidebar, a letterhead or a covering letter. */
function topOf(random: Random, name: string | null, title: string): string {
  const { pick, chance } = random;
  const [given = '', ...rest] = (name ?? '').split(' ');
  const mailbox = chance(0.5)
    ? `${given}.${rest.at(-1)}`.toLowerCase().replace(/[^a-z.]/g, '')
    : pick(['hello', 'qz_1984', 'blue42']);
  const contacts = random
    .shuffled([`${mailbox}@example.com`, '(202) 555-0187', pick(words.TOWNS)])
    .slice(0, pick([0, 2, 3, 3]))
    .join(pick([' | ', '\n', ' · ']));
  if (name === null)
    return `${pick([title, title.toUpperCase(), 'Curriculum Vitae', pick(words.DEPARTMENTS).toUpperCase()])}\n${chance(0.3) ? contacts : ''}`;
  const values = {
    NAME: chance(0.25) ? name.toUpperCase() : name,
    GIVEN: given,
    REST: rest.join(' '),
    CONTACTS: contacts,
    TITLE: title,
    FIRM: pick(words.FIRM_NAMES),
    PERSON: personOf(random),
    TOWN: pick(words.TOWNS),
    SKILLS: random.shuffled(words.SKILLS).slice(0, 3).join('\n'),
  };
  const usual = [
    'NAME\nCONTACTS',
    'NAME\nTITLE\nCONTACTS',
    'NAME\n\nCONTACTS',
    'NAME, RN\nCONTACTS',
    'NAME | TITLE\nCONTACTS',
    'NAME, TITLE\nCONTACTS',
    '# NAME\nCONTACTS',
    'NAME\tCONTACTS',
  ];
  const unusual = [
    'Curriculum Vitae\nDr. NAME\nCONTACTS',
    'Resume of NAME\nCONTACTS',
    'TITLE\nNAME\nCONTACTS',
    'GIVEN\nREST\nTITLE\nCONTACTS',
    'REST, GIVEN\nCONTACTS',
    'NAME TITLE\nCONTACTS',
    'CONTACTS\n\nNAME\nTITLE\nSKILLS',
    'Personal details\nName: NAME\nCONTACTS',
    'Contact\nCONTACTS\nSkills\nSKILLS\nNAME\nTITLE',
    'Contact\nCONTACTS\nTop Skills\nSKILLS\nNAME\nTITLE at FIRM\nTOWN',
    `${pick(['FIRM', 'PERSON'])}\n${pick(['Recruitment Consultants', 'Staffing Solutions', 'Executive Search'])}\njobs@example.com | 020 7946 0011\n\nNAME\nTOWN`,
    'FIRM Recruitment\ninfo@example.com\n\nCandidate: NAME\nTOWN',
    `${pick(['Mr ', 'Ms ', ''])}PERSON\nHiring Manager\nFIRM Ltd\n\nDear Hiring Manager,\nI would like to be considered for your vacancy, and enclose an account of my career so far.\nKind regards,\nNAME\n${pick(['NAME\n', ''])}CONTACTS`,
  ];
  return filled(pick(chance(0.5) ? usual : unusual), values);
}

/** A word processor's CV has its name large and its headings in bold. */
function styled(document: TextDocument, name: string | null, strong: readonly string[]): TextDocument {
  const blocks = document.blocks.map((block) => {
    const line = document.text.slice(block.start, block.end).toLowerCase();
    const bold = strong
      .flatMap((words) =>
        line.includes(words.toLowerCase())
          ? {
              start: block.start + line.indexOf(words.toLowerCase()),
              end: block.start + line.indexOf(words.toLowerCase()) + words.length,
            }
          : [],
      )
      .slice(0, 1);
    return { ...block, bold, size: line === name?.toLowerCase() ? 1.8 : 1 };
  });
  return { text: document.text, blocks };
}

export function inventedCv(seed: number, borrowed: Borrowed = { titles: [], employers: [], duties: [] }): Example {
  const random = { ...seeded(seed), borrowed };
  const { pick, chance, between } = random;
  const name = chance(0.92) ? personOf(random) : null;
  const { text: career, roles } = careerOf(random);
  const title = roles[0]?.title ?? '';
  const years = (): string => ((from) => pick([`${from} - ${from + 3}`, `${from}`]))(between(2001, 2020));
  const [level, degrees] = pick(words.DEGREES);
  const study = filled(
    pick([
      'DEGREE, FIRM College, YEARS',
      'FIRM College, TOWN\nDEGREE, YEARS',
      'FIRM University, DEGREE',
      'DEGREE',
      'FIRM University\tYEARS\nDEGREE',
      'YEARS\tDEGREE, FIRM University',
    ]),
    { DEGREE: pick(degrees), TOWN: pick(words.TOWNS), FIRM: pick(words.FIRM_NAMES), YEARS: years() },
  );
  const [otherHeading, others] = pick(words.OTHER_SECTIONS);
  const other = filled(pick(['ENTRY, YEARS', 'YEARS\tENTRY']), {
    ENTRY: filled(pick(others), { FIRM: pick(words.FIRM_NAMES) }),
    YEARS: years(),
  });
  const sections = [
    ...(chance(0.4)
      ? [['Summary', `${title} with ${between(3, 15)} years of experience. ${pick(words.DUTIES)}.`]]
      : []),
    [pick(['Experience', 'Work Experience', 'Employment History']), career],
    ...random
      .shuffled([
        ['Education', study],
        [
          'Skills',
          random
            .shuffled(words.SKILLS)
            .slice(0, 4)
            .join(pick([', ', '\n'])),
        ],
        [otherHeading, other],
      ])
      .slice(0, between(0, 3)),
    ...(chance(0.15)
      ? [['References', `${personOf(random)}\n${titleOf(random)}, ${firmOf(random)}\nreferee@example.com`]]
      : []),
  ];
  const [inCapitals, isHeaded] = [chance(0.5), chance(0.9)];
  const body = sections.flatMap(([heading = '', text], index) =>
    isHeaded
      ? `${inCapitals ? heading.toUpperCase() : heading}\n${text}`
      : index < 2 || heading === 'Education'
        ? `\n${text}`
        : [],
  );
  const written = [topOf(random, name, title), ...body].join(pick(['\n', '\n\n']));
  const document = plainDocument(chance(0.06) ? written.toUpperCase() : chance(0.07) ? written.toLowerCase() : written);
  const degree = sections.some(([heading]) => heading === 'Education') ? level : 'none';
  const strong = [
    ...sections.map(([heading = '']) => heading),
    name ?? 'Curriculum',
    ...roles.flatMap((role) => role[seed % 2 ? 'title' : 'employer'] ?? []),
  ];
  return { document: chance(0.4) ? styled(document, name, strong) : document, name, degree, roles };
}
