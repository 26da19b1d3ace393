/** Finds a wish that names nothing but a kind of person: "Keralites preferred", "we'd like a woman for this one". */
import priorities from '../../../data/job/priorities.txt?raw';
import { ENGLISH } from '../language/english.ts';
import type { Token } from '../language/tokeniser.ts';
import { wordList } from '../language/word-list.ts';
import { protectedGroupOf } from '../requirement/exclusion.ts';
import { kindOf } from '../requirement/kind.ts';
import { REFUSAL_CUES } from '../requirement/refusal.ts';
import { forceOf, tokensOf } from '../requirement/wording.ts';
import { PEOPLES, withPeoplesInOneWord } from './peoples.ts';
import { LEARNT } from './words.ts';

const LANGUAGES = wordList(ENGLISH.lists.languages);
const FRAME = wordList(priorities, 'of a person');
/** With these, "Polish" is a nationality and no language. */
const OF_ORIGIN = /\b(?:only|be|nationals?|candidates?|applicants?)\b/i;
/** What follows only narrows the people who were named. */
const NARROWING = /(?<!\b(?:looking|preference|given|open)) (?:with|who|on|for|having|in|to|from|as) .*/i;
/** From here on a text lists whom the job serves: "work with women, refugees and…". */
const SERVING = /\b(?:with|of|for|to|among|including|\w+ing) \S/i;
/** In words. */
const LONGEST_WISH = 10;

function isFrame(token: Token): boolean {
  const isCue = (['people', 'courtesy', 'auxiliary'] as const).some((list) => REFUSAL_CUES.has(list, token));
  return isCue || forceOf(token) === 'none' || FRAME.has(token.word);
}

function characteristicNamedBy(wish: string): string | null {
  const name = withPeoplesInOneWord(wish.trim().replace(NARROWING, ''));
  if (
    name.split(' ').length > LONGEST_WISH ||
    LEARNT.test(name) ||
    /fluen|speak|people's/i.test(name) ||
    /^we(?: are|'re) an? /i.test(name)
  )
    return null;
  const words = tokensOf(name).flatMap((token) =>
    isFrame(token) && (token.before !== 'joined' || FRAME.has(token.word)) ? [] : token.word,
  );
  if (
    words.length === 0 ||
    (words.every((word) => LANGUAGES.has(word) && !protectedGroupOf(word)) && !OF_ORIGIN.test(name))
  )
    return null;
  const groupOf = (word: string): string | null =>
    protectedGroupOf(word) ?? (PEOPLES.has(word) ? 'national origin' : null);
  return words.every(groupOf) && ['skill', 'language'].includes(kindOf(name)) ? groupOf(words.at(-1) ?? '') : null;
}

export function characteristicAskedBy(text: string): string | null {
  const parts = text.split(/[,;|] | - /);
  const list = parts.findIndex((part) => SERVING.test(part));
  return (
    parts
      .slice(0, list < 0 ? undefined : list + 1)
      .map(characteristicNamedBy)
      .find(Boolean) ?? null
  );
}
