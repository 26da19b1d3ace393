/** "More like this" is a query like any other, so that the user can see why somebody was found, and change it. */

import type { Token, Tokeniser } from '../language/tokeniser.ts';
import { forceOf } from '../requirement/wording.ts';
import type { Profile } from '../resume/profile.ts';
import { scoredText } from '../resume/scored-text.ts';
import type { Mention } from '../vocabulary/term.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import { group, type Query, type Words } from './query.ts';

const MOST_TITLES = 2;
const MOST_TERMS = 12;
/** Skills of every office, which say nothing of the line of work. */
const ANY_OCCUPATION = 'general';
/** "C++", ".NET", "CI/CD", "staff-nurse" */
const NEEDS_NO_QUOTES = /^(?!(?:and|or|not|near|years\d.*)$)[\p{L}\p{N}.][\p{L}\p{N}.+#/-]*$/iu;

/** Any of the resume's latest titles, and of the terms that it is mostly about. Null when it has neither. */
export function queryLike(text: string, profile: Profile, vocabulary: Vocabulary): Query | null {
  const { tokeniser } = vocabulary;
  const titles = profile.roles.flatMap(({ title }) => titleOf(tokeniser.tokenise(title), vocabulary) || []);
  const work = profile.sections.filter(
    ({ kind }) => kind !== 'header' && kind !== 'interests' && kind !== 'references',
  );
  const masked = scoredText(text, profile);
  const tokens = tokeniser.tokenise(work.map(({ start, end }) => masked.slice(start, end)).join('\n\n') || masked);
  const known = mainTerms(vocabulary.find(tokens));
  // A trade that the vocabulary lacks is told by its own words.
  const terms = known.length >= MOST_TERMS / 2 ? known : [...known, ...commonestWords(tokens)];

  const parts = [
    ...[...new Set(titles)].slice(0, MOST_TITLES).map((title) => wordsFor(title, true, tokeniser)),
    ...[...new Set(terms)].slice(0, MOST_TERMS).map((term) => wordsFor(term, false, tokeniser)),
  ];
  return parts.length === 0 ? null : group('any', parts);
}

/** Hyphens keep a phrase together without quotation marks, so that its other forms and names are found too. */
function wordsFor(phrase: string, inTitle: boolean, tokeniser: Tokeniser): Words {
  const joined = phrase.replaceAll(' ', '-');
  const readsAlike = tokeniser.keysOf(joined).join() === tokeniser.keysOf(phrase).join();
  const isExact = !readsAlike || !NEEDS_NO_QUOTES.test(joined);
  return { kind: 'words', text: isExact ? phrase : joined, isExact, inTitle };
}

/** "staff nurse" for "Senior Staff Nurse II, Nights". */
function titleOf(tokens: Token[], vocabulary: Vocabulary): string {
  const known = vocabulary.find(tokens).find(({ term }) => term.family !== null);
  return known?.term.name ?? tokens.map(({ word }) => word).join(' ');
}

/** Those of the resume's main occupation first, and then the most repeated. */
function mainTerms(mentions: Mention[]): string[] {
  const terms = mentions
    .map(({ term }) => term)
    .filter((term) => term.occupation !== ANY_OCCUPATION && term.kind !== 'title');
  const uses = countsOf(terms);
  const breadth = countsOf([...uses.keys()].map(({ occupation }) => occupation));
  const weights = [...uses].map(([term, count]) => ({
    term,
    weight: Math.sqrt(count) * (breadth.get(term.occupation) ?? 0),
  }));
  return weights.sort((a, b) => b.weight - a.weight).map(({ term }) => term.name);
}

function commonestWords(tokens: Token[]): string[] {
  const telling = tokens.filter((token) => forceOf(token) === 'specific' && /^\p{L}{4,}$/u.test(token.word));
  const spellings = new Map(telling.map(({ key, word }) => [key, word]));
  const counts = [...countsOf(telling.map(({ key }) => key))].sort(([, a], [, b]) => b - a);
  return counts.flatMap(([key]) => spellings.get(key) ?? []);
}

function countsOf<Item>(items: Item[]): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
