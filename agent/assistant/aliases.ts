/**
 * A word that is typed and that no list knows may be a name, in any letter case. It may also be the employer or the tool
 * that is asked about, so a model gets an alias for it, which it can search for and write as it would the word.
 */
import instructions from '../../data/assistant/instructions.md?raw';
import spellings from '../../data/assistant/spellings.txt?raw';
import { blank } from '../matching/document/spans.ts';
import { ENGLISH } from '../matching/language/english.ts';
import { fold } from '../matching/language/fold.ts';
import { linesOf } from '../matching/language/lines.ts';
import { isOrdinary, plainWordsIn, WORD } from '../matching/masking/words.ts';
import { findPlaces } from '../matching/places/find-places.ts';

export interface Aliases {
  /** Gives one to each unknown word of something that a user wrote. */
  learn(typed: string): void;
  /** In any text, since a result repeats what was searched for. */
  hide(text: string): string;
  restore(text: string): string;
}

/** The brackets part it from digits on either side, as in "IR35". A model may leave them out. */
const ALIAS = /\[X\d+\]|\bX\d+\b/g;
/** "doesn't", "we'll", and "doesnt" as people type it. */
const CONTRACTION =
  /\p{L}+n['’]t\b|['’](?:ll|ve|re)\b|\b(?:do|does|did|is|are|was|were|has|have|had|would|should|could)nt\b/giu;

/** `jobs` gives their titles and companies. */
export function createAliases(jobs: string): Aliases {
  const known = new Set([...plainWordsIn([instructions, ...linesOf(spellings), jobs].join(' ')), ...ENGLISH.stopWords]);
  const [aliases, words] = [new Map<string, string>(), new Map<string, string>()];
  /** The "X1" of "BMW X1". */
  const lookAlikes = new Set<string>();
  return {
    learn(typed) {
      for (const word of typed.match(ALIAS) ?? []) lookAlikes.add(word);
      for (const word of blank(typed, findPlaces(typed)).replace(CONTRACTION, ' ').match(WORD) ?? []) {
        const plain = fold(word);
        if (/^[a-z]$/.test(plain) || isOrdinary(plain) || known.has(plain) || aliases.has(plain)) continue;
        const alias = `[X${aliases.size + 1}]`;
        aliases.set(plain, alias);
        words.set(alias, word);
      }
    },
    hide: (text) => text.replace(WORD, (word) => aliases.get(fold(word)) ?? word),
    restore: (text) =>
      text.replace(
        ALIAS,
        (alias) => words.get(alias) ?? (lookAlikes.has(alias) ? alias : words.get(`[${alias}]`)) ?? alias,
      ),
  };
}
