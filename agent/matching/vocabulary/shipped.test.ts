import { describe, expect, it } from 'vitest';
import clueFile from '../../../data/vocabulary/clues.txt?raw';
import neighbourFile from '../../../data/vocabulary/neighbours.txt?raw';
import { loadVocabulary } from './load.ts';
import { parseClues, parseLists } from './parse.ts';

const vocabulary = loadVocabulary();
const { terms, tokeniser } = vocabulary;
const spellings = terms.flatMap((term) => term.spellings.map((spelling) => ({ ...spelling, term })));

function repeated(labelled) {
  const labels = new Map();
  for (const [key, label] of labelled) labels.set(key, [...(labels.get(key) ?? []), label]);
  return [...labels.values()].filter((same) => same.length > 1);
}

describe('the shipped vocabulary', () => {
  it('implies only terms that it has', () => {
    const names = new Set(terms.map(({ name }) => name));
    const dangling = terms.flatMap(({ name, implies }) =>
      implies.filter((implied) => !names.has(implied)).map((implied) => `${name} > ${implied}`),
    );
    expect(dangling).toEqual([]);
  });

  it('implies one way only', () => {
    const circular = terms.filter((term) =>
      [term, ...vocabulary.proves(term)].some(({ implies }) => implies.includes(term.name)),
    );
    expect(circular.map(({ name }) => name)).toEqual([]);
  });

  it('gives no spelling to two terms, but for a job and its work ("plumber", "plumbing")', () => {
    const claims = spellings.map(({ text, term }) => [
      `${tokeniser.keysOf(text)} ${text.includes(',')} ${term.kind === 'title'}`,
      `${text} (${term.occupation}: ${term.name})`,
    ]);
    expect(repeated(claims)).toEqual([]);
  });

  it('finds each term by every one of its spellings', () => {
    const lost = spellings.filter(({ text, term }) => vocabulary.termFor(text) !== term);
    expect(lost.map(({ text }) => text)).toEqual([]);
  });

  it('keeps the marks of its format out of its spellings', () => {
    expect(spellings.map(({ text }) => text).filter((text) => /[?!|>[\]]|^\s|\s$/.test(text))).toEqual([]);
  });

  it('asks for capitals or context before believing one or two letters, or a word such as "AS"', () => {
    const unmistakable = ['HR', 'QA', 'QC', 'RN', 'UX'];
    const isShort = (text) => /^[a-z]{1,2}$/i.test(text) && !unmistakable.includes(text);
    const isRisky = (text) => isShort(text) || tokeniser.tokenise(text).every((token) => token.isStopWord);
    expect(spellings.filter(({ text, doubt }) => !doubt && isRisky(text)).map(({ text }) => text)).toEqual([]);
  });

  it('has clues only for spellings that are in doubt', () => {
    const doubtful = new Set(spellings.filter(({ doubt }) => doubt).map(({ text }) => text));
    expect(parseClues(clueFile).filter(({ spelling }) => !doubtful.has(spelling))).toEqual([]);
  });

  it('puts every title in a family, and names only those families as neighbours', () => {
    expect(terms.filter(({ kind, family }) => kind === 'title' && !family)).toEqual([]);
    const families = new Set(terms.map(({ family }) => family));
    expect(
      parseLists(neighbourFile)
        .flat(2)
        .filter((family) => !families.has(family)),
    ).toEqual([]);
  });
});
