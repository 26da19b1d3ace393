/** Finds people's names in free text, in any case, order or accents. */
import { type Name, spelledOut, wordsOf } from './names.ts';

/** "O'Brien" is one word; "Ruiz's" and "Ruiz2026" are two. */
const WRITTEN_WORD = /[\p{L}\p{M}]+(?:['’]\p{L}{2,})?|\p{N}+/gu;
/** What stands between the words of one name: "Ruiz, Ana M.", "ana_ruiz". */
const WITHIN_A_NAME = /^[\s,._\p{Pd}]{0,4}$/u;
const MOST_WORDS = 8;
/** Scripts that put no space around a name. */
const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]{2,}$/u;

interface Word {
  plain: string;
  start: number;
  end: number;
}

/** How many of the leading words spell this name: two or more of its words, with at most initials between. */
function lengthOfMention(text: string, words: Word[], name: Name): number {
  const found = new Set<string>();
  let length = 0;
  for (const [index, { plain, start }] of words.entries()) {
    if (index > 0 && !WITHIN_A_NAME.test(text.slice(words[index - 1]?.end, start))) break;
    if (name.includes(plain)) {
      found.add(plain);
      length = index + 1;
    } else if (spelledOut([plain]).length > 0) break;
  }
  return found.size >= 2 ? length : 0;
}

/** Replaces these names, and each of `loneWords` by itself unless it is in lower case, as "will" and "baker" are. */
export function nameReplacer(names: Name[], loneWords: Set<string>, replacement: string): (text: string) => string {
  const namesWith = new Map<string, Name[]>();
  for (const name of names) {
    for (const word of name) namesWith.set(word, [...(namesWith.get(word) ?? []), name]);
  }
  const runTogether = new Set(
    names.filter((name) => name.length >= 2).flatMap((name) => [name.join(''), name.toReversed().join('')]),
  );
  const unspaced = names.map((name) => name.join('').normalize('NFC')).filter((name) => UNSPACED.test(name));

  return (original) => {
    const text = unspaced.reduce((rest, name) => rest.replaceAll(name, replacement), original);
    const words = [...text.matchAll(WRITTEN_WORD)].map(
      ({ 0: written, index }): Word => ({
        plain: wordsOf(written).join(''),
        start: index,
        end: index + written.length,
      }),
    );
    let result = '';
    let copied = 0;
    for (const [index, { plain, start, end }] of words.entries()) {
      if (start < copied) continue;
      const isAlone = runTogether.has(plain) || (loneWords.has(plain) && !/^\p{Ll}/u.test(text.slice(start, end)));
      const lengths = (namesWith.get(plain) ?? []).map((name) =>
        lengthOfMention(text, words.slice(index, index + MOST_WORDS), name),
      );
      const length = Math.max(Number(isAlone), ...lengths);
      if (length === 0) continue;
      result += text.slice(copied, start) + replacement;
      copied = words[index + length - 1]?.end ?? end;
    }
    return result + text.slice(copied);
  };
}
