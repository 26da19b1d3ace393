import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { plainDocument } from '../../../common/document.ts';
import { packResume } from '../index/pack.ts';
import { Segment } from '../index/segment.ts';
import { writeSegment } from '../index/segment-writer.ts';
import { readProfile } from '../resume/read-profile.ts';
import { loadVocabulary } from '../vocabulary/load.ts';
import { queryLike } from './lookalike.ts';
import { parseQuery } from './parse.ts';
import { spellOut } from './query.ts';
import { NO_MATCH, packLabel, Searcher } from './searcher.ts';
import { snippetsOf } from './snippets.ts';

const vocabulary = loadVocabulary([['front of house', 'salle']]);
const { tokeniser } = vocabulary;

function resume(title, bullets, years = null) {
  const lines = [
    'Imani Oakhurst',
    'imani@example.com',
    '',
    'Experience',
    `${title}, Larkfield Ltd`,
    'Jan 2015 - Dec 2020',
  ];
  const text = [...lines, ...bullets.map((bullet) => `• ${bullet}`)].join('\n');
  const profile = readProfile(plainDocument(text));
  const name = packLabel(tokeniser.tokenise(profile.name));
  return { text, profile, packed: packResume(text, profile, null, vocabulary), name, correctedTitle: null, years };
}

function searcherFor(query, resumes, synonyms = true) {
  const words = resumes.flatMap(({ text }) => tokeniser.tokenise(text).map(({ word }) => word));
  const wordsStartingWith = (prefix) => words.filter((word) => word.startsWith(prefix));
  return new Searcher(parseQuery(query), { vocabulary, synonyms, wordsStartingWith });
}

/** The postings must say what reading the resume does, and no phrase may run on from a neighbour's words. */
function relevance(query, one, synonyms) {
  const searcher = searcherFor(query, [one], synonyms);
  const byPostings = searcher.relevancesIn(new Segment(writeSegment([one, one, one])), () => one.years)[1];
  if (!one.correctedTitle) expect(byPostings, query).toBe(searcher.relevance(one));
  return searcher.relevance(one);
}
const finds = (query, bullet, synonyms) => relevance(query, resume('Clerk', [bullet]), synonyms) !== NO_MATCH;

describe('searching a resume', () => {
  it.each([
    ['C++', 'Wrote C++ services', 'Wrote C and C# services'],
    ['.NET', 'Built ASP.NET sites', 'Raised net profit'],
    ['CI/CD', 'Ran CI / CD pipelines', 'Ran CI and pressed a CD'],
    ['java', 'Wrote Java', 'Wrote JavaScript'],
    ['resume', 'Screened résumés', 'Screened calls'],
    ['stock-count', 'Led stock counts', 'Ordered stock, counted cash'],
    ['"stock count"', 'Led the stock count', 'Led stock counts'],
    ['designer', 'Briefed two designers', 'Designed the rota'],
    ['designed', 'Kept designing rotas', 'Briefed a designer'],
    ['"designed"', 'Designed the rota', 'Kept designing rotas'],
    ['tester', 'Worked as a tester', 'Did software testing'],
    ['manager*', 'Had managerial duties', 'Managed a shop'],
    ['organised', 'Kept organizing fairs', 'Joined an organisation'],
    ['organize', 'Organised fairs', 'Met the organiser'],
    ['"organised"', 'Organised fairs', 'Organized fairs'],
    ['teach', 'Taught maths', 'Met a teacher'],
    ['critical-care', 'Ran intensive care nights', 'Gave critical feedback on care'],
    ['"critical care"', 'Ran critical care nights', 'Ran intensive care nights'],
    ['"BLS"', 'Renewed BLS', 'Renewed Basic Life Support'],
    ['"Portland, OR"', 'Opened a shop in Portland, OR', 'Opened a shop in Portland, Maine'],
    ['pharma*', 'Sold pharmaceuticals', 'Sold biopharma kit'],
    ['"proj* manag*"', 'Taught project management', 'Managed projects'],
    ['Golang', 'Wrote services in Go and Python', 'Ran the go-live weekend'],
    ['SQL', 'Tuned PostgreSQL', 'Tuned pianos'],
    ['PostgreSQL', 'Tuned Postgres', 'Tuned SQL'],
    ['salle', 'Ran front of house', 'Ran the kitchen'],
  ])('%s finds %j but not %j', (query, wanted, unwanted) => {
    expect([finds(query, wanted), finds(query, unwanted)]).toEqual([true, false]);
  });

  it('says which synonyms it uses, and uses none when they are off', () => {
    expect(searcherFor('BLS', []).synonyms).toEqual([
      { term: 'BLS', also: expect.arrayContaining(['Basic Life Support']) },
    ]);
    expect([finds('BLS', 'Basic Life Support', true), finds('BLS', 'Basic Life Support', false)]).toEqual([
      true,
      false,
    ]);
  });

  it('finds a person by name, and by a corrected title', () => {
    const corrected = { ...resume('Clerk', []), correctedTitle: packLabel(tokeniser.tokenise('Farrier')) };
    expect(relevance('"imani oakhurst" title:farrier', corrected)).not.toBe(NO_MATCH);
    expect(relevance('title:oakhurst', corrected)).toBe(NO_MATCH);
  });

  it('puts more of the terms above a repeated one, and a denial last', () => {
    const order = [
      ['Used Figma and Zeplin'],
      ['Used Figma', 'Taught Figma', 'Sold Figma'],
      ['Used Figma'],
      ['No experience with Figma'],
    ];
    const scores = order.map((bullets) => relevance('figma, zeplin', resume('Clerk', bullets)));
    expect(scores).toEqual([...new Set(scores)].sort((a, b) => b - a));
  });

  it('agrees with a plain reading of any query', () => {
    // No two of these are forms of one word, so that plain string search is a fair judge.
    const WORDS = ['c++', 'c#', '.net', 'ci/cd', 'java', 'javascript', 'payroll', 'payment', 'ledger', 'kiln'];
    const TITLES = ['Payroll Clerk', 'Java Developer', 'Kiln Operator'];
    const word = fc.constantFrom(...WORDS);
    const people = fc.record({
      title: fc.constantFrom(...TITLES),
      bullets: fc.array(fc.array(word, { minLength: 1, maxLength: 3 }), { maxLength: 4 }),
      years: fc.option(fc.nat(8)),
    });
    const pool = fc.sample(people, { seed: 1, numRuns: 40 }).map(({ title, bullets, years }) => ({
      plain: {
        years,
        title: ` ${title.toLowerCase()} `,
        lines: [title.toLowerCase(), ...bullets.map((words) => words.join(' '))],
      },
      ...resume(
        title,
        bullets.map((words) => `Handled ${words.join(' ')} daily.`),
        years,
      ),
    }));

    const has =
      (text) =>
      ({ lines }) =>
        lines.some((line) => ` ${line} `.includes(text));
    const { query } = fc.letrec((tie) => ({
      query: fc.oneof(
        { maxDepth: 4 },
        word.map((text) => ({ typed: text.toUpperCase(), holds: has(` ${text} `) })),
        fc.tuple(word, word).map(([a, b]) => ({ typed: `“${a} ${b}”`, holds: has(` ${a} ${b} `) })),
        fc
          .constantFrom('jav', 'javas', 'pay', 'payr', 'zz')
          .map((start) => ({ typed: `${start}*`, holds: has(` ${start}`) })),
        word.map((text) => ({ typed: `title:${text}`, holds: ({ title }) => title.includes(` ${text} `) })),
        fc
          .nat(8)
          .map((least) => ({ typed: `years:>=${least}`, holds: ({ years }) => years !== null && years >= least })),
        fc.nat(8).map((limit) => ({ typed: `years<${limit}`, holds: ({ years }) => years !== null && years < limit })),
        fc.tuple(fc.constantFrom('NOT ', 'not ', '-'), tie('query')).map(([not, part]) => ({
          typed: `(${not}${part.typed})`,
          holds: (plain) => !part.holds(plain),
        })),
        fc
          .tuple(
            tie('query'),
            fc.constantFrom(' AND ', ' ', ' & '),
            tie('query'),
            fc.constantFrom(' or ', ', ', '|'),
            tie('query'),
          )
          .map(([a, and, b, or, c]) => ({
            typed: `(${a.typed}${and}${b.typed}${or}${c.typed})`,
            holds: (plain) => (a.holds(plain) && b.holds(plain)) || c.holds(plain),
          })),
      ),
    }));
    fc.assert(
      fc.property(query, ({ typed, holds }) => {
        const searcher = searcherFor(typed, pool, false);
        expect(pool.map((one) => searcher.relevance(one) !== NO_MATCH)).toEqual(pool.map(({ plain }) => holds(plain)));
      }),
      { seed: 6, numRuns: 400 },
    );
  });
});

describe('snippets', () => {
  function shown(query, bullets) {
    const one = resume('Payroll Clerk', bullets);
    return snippetsOf(one.text, one.profile, searcherFor(query, [one])).map(({ text, marks }) =>
      marks.reduceRight(
        (line, { start, end }) => `${line.slice(0, start)}[${line.slice(start, end)}]${line.slice(end)}`,
        text,
      ),
    );
  }

  it('show as many of the terms as they can, synonyms too, and nothing that was excluded', () => {
    const bullets = ['Used Xero daily.', 'Taught Xero and Sage.', 'Kept  Basic Life Support current.'];
    expect(shown('xero BLS (sage OR NOT current)', bullets)).toEqual([
      'Taught [Xero] and [Sage].',
      'Kept [Basic Life Support] current.',
    ]);
  });

  it('show a line once, though it stands under every role', () => {
    const bullets = ['Ran the weekly pay run in Xero.', 'Ran the weekly pay run in Xero.', 'Taught Xero.'];
    expect(shown('xero', bullets)).toEqual(['Ran the weekly pay run in [Xero].', 'Taught [Xero].']);
  });

  it('mark a title term only in a title', () => {
    expect(shown('title:payroll', ['Ran payroll.'])).toEqual([expect.stringContaining('[Payroll] Clerk')]);
  });

  it('cut a long sentence at whole words', () => {
    const [snippet] = shown('xero', [`${'Counted things and '.repeat(5)}used Xero ${'and counted things '.repeat(7)}`]);
    expect(snippet).toMatch(/^…(Counted|things|and) .*\[Xero\].* (counted|things|and)…$/);
    expect(snippet.length).toBeLessThan(160);
  });

  it('keep "them", which a sentence needs, and no pronoun that tells a gender', () => {
    expect(shown('xero', ['She ran nine ledgers, seven of them in Xero.'])).toEqual([
      'ran nine ledgers, seven of them in [Xero].',
    ]);
  });

  it('never show a name or contact details', () => {
    expect(shown('imani OR example', [])).toEqual([]);
  });
});

describe('more like this', () => {
  const like = ({ text, profile }) => spellOut(queryLike(text, profile, vocabulary));

  it('asks for the title and the terms of the work, and not for the person', () => {
    const query = like(resume('Senior Staff Accountant', ['Ran accounts payable and the month-end close in Xero.']));
    expect(query).toMatch(/^title:[a-z-]*accountant OR .*accounts-payable.*Xero/);
    expect(query).not.toMatch(/imani/i);
  });

  it('uses the words of a trade that the vocabulary lacks', () => {
    expect(like(resume('Thatcher', ['Laid water reed.', 'Combed reed and fixed spars.']))).toMatch(/OR reed OR/);
  });
});
