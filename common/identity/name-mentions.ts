/** Finds people's names in free text, in any case, order or accents, and leaves the words and names that are like them. */
import type { Lexicon } from './lexicon.ts';
import { type Name, patternOfWord, spelledOut, wordsOf } from './names.ts';

export interface SoughtNames {
  names: Name[];
  /** The words of those names that nobody else has, and so are a mention by themselves. */
  loneWords: string[];
  /** Other people's names that have words in common with them. */
  similarNames: Name[];
}

/** "O'Brien" is one word; "Ruiz's" and "Ruiz2026" are two. */
const WRITTEN_WORD = /[\p{L}\p{M}]+(?:['’]\p{L}{2,})?|\p{N}+/gu;
/** What stands between the words of one name: "Ruiz, Ana M.", "ana_ruiz". */
const WITHIN_A_NAME = /^[\s,._\p{Pd}]{0,4}$/u;
const MOST_WORDS = 8;
/** Scripts that put no space around a name. */
const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]{2,}$/u;
const LOWER_CASE = /^\p{Ll}/u;
/** "in May. Baker by trade", but not "May A. Baker". */
const END_OF_SENTENCE = /\p{L}{2}\.\s|\n/u;
/** "Ms Baker". */
const TITLE_BEFORE = /\b(?:mr|mrs|ms|miss|mx|dr|prof)\.? $/i;
/** "May says". */
const VERB_AFTER = /^ (?:says|said|thinks|told|referred|recommend(?:s|ed)|vouche[sd])\b/;
/** "lives in Austin", "moving to Sydney". */
const PLACE_BEFORE = /\b(?:in|near|outside|(?:mov|relocat|commut)\w+ (?:to|from)) $/i;
/** Enough for any of the patterns above. */
const CONTEXT = 24;

interface WrittenWord {
  written: string;
  plain: string;
  start: number;
  end: number;
}

function writtenWordsOf(text: string): WrittenWord[] {
  return [...text.matchAll(WRITTEN_WORD)].map(({ 0: written, index }) => ({
    written,
    plain: wordsOf(written).join(''),
    start: index,
    end: index + written.length,
  }));
}

/** The leading words that spell this name: two or more of its words, with at most initials between. */
function mentionOf(name: Name, text: string, words: WrittenWord[]): WrittenWord[] {
  const found = new Set<string>();
  let length = 0;
  for (const [index, { plain, start }] of words.entries()) {
    if (index > 0 && !WITHIN_A_NAME.test(text.slice(words[index - 1]?.end, start))) break;
    if (found.has(plain)) break;
    if (name.includes(plain)) {
      found.add(plain);
      length = index + 1;
    } else if (spelledOut([plain]).length > 0) break;
  }
  return found.size >= 2 ? words.slice(0, length) : [];
}

/** Everyday words are a name only when written as one: "Mark Price" and "mark_price.pdf", but not "mark price". */
function isProse(mention: WrittenWord[], text: string, lexicon: Lexicon): boolean {
  if (!spelledOut(mention.map(({ plain }) => plain)).every(lexicon.isWord)) return false;
  const written = text.slice(mention[0]?.start, mention.at(-1)?.end);
  return END_OF_SENTENCE.test(written) || (/\s/.test(written) && mention.some((word) => LOWER_CASE.test(word.written)));
}

/** Whether one word of a name means its bearer here, and not a word, a town, or somebody with another surname. */
function standsForThem(
  word: WrittenWord,
  neighbours: (WrittenWord | undefined)[],
  text: string,
  lexicon: Lexicon,
): boolean {
  const before = text.slice(Math.max(0, word.start - CONTEXT), word.start);
  const after = text.slice(word.end, word.end + CONTEXT);
  const isOtherName = (other: WrittenWord | undefined): boolean =>
    other !== undefined &&
    text.slice(Math.min(word.end, other.end), Math.max(word.start, other.start)) === ' ' &&
    /^\p{Lu}\p{L}/u.test(other.written) &&
    !lexicon.isOnlyWord(other.plain) &&
    !TITLE_BEFORE.test(`${other.written} `);
  if (PLACE_BEFORE.test(before) || neighbours.some(isOtherName)) return false;
  if (!lexicon.isWord(word.plain)) return true;
  return !LOWER_CASE.test(word.written) && (TITLE_BEFORE.test(before) || VERB_AFTER.test(after));
}

function byWord(names: Name[]): Map<string, Name[]> {
  const namesWith = new Map<string, Name[]>();
  for (const name of names) for (const word of name) namesWith.set(word, [...(namesWith.get(word) ?? []), name]);
  return namesWith;
}

/** Whether two words of one name stand near each other. Far quicker than `nameReplacer`, which finds no other full name. */
export function nameSign(names: Name[]): (text: string) => boolean {
  const near = `[^]{0,${MOST_WORDS * 8}}`;
  const signs = names.flatMap((name) => {
    const words = name.toSorted((a, b) => b.length - a.length).map(patternOfWord);
    if (name.length === 1) return UNSPACED.test(name.join('').normalize('NFC')) ? words : [];
    return words.slice(0, -1).map((word, at) => {
      const other = `(?:${words.slice(at + 1).join('|')})`;
      return `${word}(?:(?=${near}${other})|(?<=${other}${near}${word}))`;
    });
  });
  const pattern = new RegExp(signs.join('|'), 'i');
  return (text) => signs.length > 0 && pattern.test(text.normalize('NFKD'));
}

export function nameReplacer(sought: SoughtNames, lexicon: Lexicon, replacement: string): (text: string) => string {
  const { names } = sought;
  const [theirs, others, loneWords] = [byWord(names), byWord(sought.similarNames), new Set(sought.loneWords)];
  const runTogether = new Set(
    names
      .filter((name) => name.length >= 2)
      .flatMap((name) => [name.join(''), name.toReversed().join('')])
      .filter((word) => !lexicon.isWord(word)),
  );
  const unspaced = names.map((name) => name.join('').normalize('NFC')).filter((name) => UNSPACED.test(name));

  return (original) => {
    const text = unspaced.reduce((rest, name) => rest.replaceAll(name, replacement), original);
    const words = writtenWordsOf(text);
    let [result, copied, passed] = ['', 0, 0];
    for (const [index, word] of words.entries()) {
      if (index < passed) continue;
      const mentionsAmong = (listed: Map<string, Name[]>): { length: number; isWhole: boolean }[] =>
        (listed.get(word.plain) ?? []).flatMap((name) => {
          const mention = mentionOf(name, text, words.slice(index, index + MOST_WORDS));
          return isProse(mention, text, lexicon)
            ? []
            : { length: mention.length, isWhole: mention.length >= name.length };
        });
      const isAlone =
        runTogether.has(word.plain) ||
        (loneWords.has(word.plain) && standsForThem(word, [words[index - 1], words[index + 1]], text, lexicon));
      const length = Math.max(Number(isAlone), ...mentionsAmong(theirs).map((each) => each.length));
      // "Ravi Kumar Sethi" is not Ravi Kumar, nor the other way round.
      const spared = mentionsAmong(others).find(
        (each) => each.length > length || (each.isWhole && each.length === length),
      );
      passed = index + (spared?.length ?? length);
      if (spared || length === 0) continue;
      result += text.slice(copied, word.start) + replacement;
      copied = words[passed - 1]?.end ?? word.end;
    }
    return result + text.slice(copied);
  };
}
