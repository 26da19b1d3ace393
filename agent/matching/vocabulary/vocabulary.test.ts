import { describe, expect, it } from 'vitest';
import { loadVocabulary } from './load.ts';
import { parseTerms } from './parse.ts';

const vocabulary = loadVocabulary([
  ['Epic', 'Hyperspace'],
  ['Xero', 'QuickBooks'],
  [' bothy keeping ', 'hut wardening', ''],
]);

/** So long that a doubtful word cannot pass for want of context. */
const PADDING = ' Went on with the usual things there.'.repeat(25);
const termsIn = (text) => vocabulary.find(vocabulary.tokeniser.tokenise(text + PADDING)).map(({ term }) => term.name);
const proves = (one, other) => vocabulary.proves(vocabulary.termFor(one)).includes(vocabulary.termFor(other));

describe('finding terms', () => {
  it.each([
    ['Excel', 'Built models in Excel.', 'I excel at models.'],
    ['Go', 'Python, Go, Java.', 'Ran the Go-Live weekend.'],
    ['Epic', 'Worked in Epic all day.', 'Ran an Epic launch party.'],
    ['Spring Framework', 'Built services with Spring.', 'Graduated in Spring 2019.'],
    ['certified public accountant', 'CPA who owns the general ledger and accruals.', 'Lowered CPA on each campaign.'],
    ['Amazon Web Services', 'Moved to the AWS cloud.', 'Passed AWS weld tests.'],
    ['project manager', 'One of two project managers.', 'Taught project management.'],
    ['project management', 'Project managed the move.', 'Was a project manager.'],
    ['general ledger', 'Ran the general\nledger.', 'Was a general, ledger in hand.'],
  ])('sees %s in %j but not in %j', (term, meant, lookalike) => {
    expect(termsIn(meant)).toContain(term);
    expect(termsIn(lookalike)).not.toContain(term);
  });

  it.each([
    ['PostgreSQL', 'SQL'],
    ['master electrician', 'electrician'],
    ['TIG', 'welding'],
    ['OSHA 30', 'OSHA 10'],
  ])('lets %s prove %s, and not the reverse', (narrow, broad) => {
    expect([proves(narrow, broad), proves(broad, narrow)]).toEqual([true, false]);
  });
});

describe("a user's synonyms", () => {
  it('join a known term, make a new one, or let two known terms prove each other', () => {
    expect(vocabulary.termFor('hyperspace').name).toBe('Epic');
    expect(vocabulary.termFor('hut wardening').name).toBe('bothy keeping');
    expect([proves('Xero', 'QuickBooks'), proves('QuickBooks', 'Xero')]).toEqual([true, true]);
  });
});

it('names the line of a vocabulary file that lacks a proper heading', () => {
  expect(() => parseTerms('trades', '[skils]\nwelding')).toThrow('needs a heading such as [skill] at "[skils]"');
});
