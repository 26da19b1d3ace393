import type { Token } from '../language/tokeniser.ts';

/** "Basic Life Support (BLS)", as a text itself explains it. */
export interface Acronym {
  short: Token;
  long: Token[];
}

const LETTERS = /^[a-z]{2,6}$/;

/** The pairs that a text spells out, either way round. */
export function acronymsIn(tokens: readonly Token[]): Acronym[] {
  const found: Acronym[] = [];
  tokens.forEach((token, at) => {
    if (token.before !== 'bracket') return;
    const previous = tokens[at - 1];
    const inBrackets = spelling(token, tokens.slice(Math.max(0, at - 2 * token.word.length), at).reverse(), true);
    const long = previous && spelling(previous, tokens.slice(at, at + 2 * previous.word.length), false);
    if (inBrackets) found.push({ short: token, long: inBrackets.reverse() });
    else if (long) found.push({ short: previous, long });
  });
  return found;
}

/** As many of the words as give the letters their initials; "of" and "and" may lend theirs or not. */
function spelling(short: Token, words: Token[], backwards: boolean): Token[] | null {
  if (!LETTERS.test(short.word) || short.isStopWord) return null;
  const letters = backwards ? [...short.word].reverse() : [...short.word];
  let matched = 0;
  for (const [at, { word, isStopWord }] of words.entries()) {
    if (word[0] === letters[matched]) matched++;
    else if (!isStopWord || at === 0) return null;
    if (matched === letters.length) return words.slice(0, at + 1);
  }
  return null;
}
