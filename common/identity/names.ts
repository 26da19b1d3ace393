/** A name's words, in their order, without case or accents. */
export type Name = string[];

/** Letters that Unicode does not split into a base and an accent, as in "Łukasz" and "Søren". */
const PLAIN_LETTERS: Record<string, string> = { ł: 'l', ø: 'o', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th' };
const SPECIAL_LETTER = new RegExp(`[${Object.keys(PLAIN_LETTERS).join('')}]`, 'g');
/** Accents, and the apostrophe of "O'Brien". */
const UNSPOKEN = /[\u0300-\u036f'’ʼ]/g;
/** The first choice only saves time. */
const WORD = /[a-z]+(?= )|[\p{L}\p{M}\p{N}]+/gu;
/** The "j" of "J. Smith". A lone Chinese character has no case, and is a whole name. */
const INITIAL = /^\p{Ll}$/u;

export function wordsOf(text: string): string[] {
  const plain = text.normalize('NFKD').toLowerCase().replace(UNSPOKEN, '');
  return plain.replace(SPECIAL_LETTER, (letter) => PLAIN_LETTERS[letter] ?? letter).match(WORD) ?? [];
}

/** A pattern for every way of writing a word of `wordsOf`, in a text that is in NFKD and with letter case ignored. */
export function patternOfWord(word: string): string {
  const letters = [...word].map((letter, at, all) => {
    const standsFor = (plain: string): boolean => plain === letter || plain === letter + all[at + 1];
    const special = Object.keys(PLAIN_LETTERS).filter((one) => standsFor(PLAIN_LETTERS[one] ?? ''));
    // The "ß" of "Strauß" has been taken for its first "s".
    const mayBeTaken = at > 0 && Object.values(PLAIN_LETTERS).includes(all[at - 1] + letter);
    return `(?:${[letter, ...special].join('|')})${mayBeTaken ? '?' : ''}`;
  });
  return letters.join(`${UNSPOKEN.source}*`);
}

/** Without its folders, and with a space in "AnaRuiz_CV.pdf". */
export function spacedFileName(path: string): string {
  return (path.split(/[\\/]/).at(-1) ?? '').replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
}

/** A name that has nothing in common with its correction was a misread heading, and is no mention of the person. */
export function namesMeant(written: string[], correction: string | undefined): string[] {
  if (correction === undefined) return [...new Set(written)];
  const corrected = wordsOf(correction);
  return [
    ...new Set([correction, ...written.filter((name) => wordsOf(name).some((word) => corrected.includes(word)))]),
  ];
}

export function spelledOut(name: Name): Name {
  return name.filter((word) => !INITIAL.test(word));
}

/** Initials are kept only where they are all there is of a given name or a surname. */
export function nameOf(written: string | null): Name {
  const words = wordsOf(written ?? '');
  const full = spelledOut(words);
  return full.length >= 2 ? full : words;
}

/** Equal for "Ana Ruiz" and "RUIZ, Ana". */
export function spellingOf(name: Name): string {
  return name.toSorted().join(' ');
}

/** Whether `other` has the first and last words of `name`, or the words that they abbreviate. */
function isWithin(name: Name, other: Name): boolean {
  const initial = name.find((word) => INITIAL.test(word));
  const [word, ...rest] = spelledOut(name);
  if (word === undefined || !other.includes(word)) return false;
  const others = other.toSpliced(other.indexOf(word), 1);
  if (initial !== undefined) return others.some((each) => each.startsWith(initial));
  const last = rest.at(-1);
  return last === undefined ? others.length === 0 : others.includes(last);
}

/** Whether one person could write their name both ways. No name is compatible with a missing one. */
export function areCompatible(first: Name, second: Name): boolean {
  return isWithin(first, second) || isWithin(second, first);
}

/** `partly`: one name leaves out or abbreviates words of the other. `unknown`: a name is missing. */
export type Agreement = 'fully' | 'partly' | 'unknown' | 'not';

/** Whether each word of `name`, initials too, has a word of its own in `other`. */
function abbreviates(name: Name, other: Name): boolean {
  const left = [...other];
  const claim = (fits: (word: string) => boolean): boolean => {
    const at = left.findIndex(fits);
    return at >= 0 && left.splice(at, 1).length > 0;
  };
  const initials = name.filter((word) => INITIAL.test(word));
  return (
    spelledOut(name).every((word) => claim((each) => each === word)) &&
    initials.every((initial) => claim((each) => each.startsWith(initial)))
  );
}

/** Equal for "M. Ana Ruiz" and "Anaruiz M". */
function runTogether(name: Name): string {
  return `${spelledOut(name).join('')} ${spellingOf(name.filter((word) => INITIAL.test(word)))}`;
}

/** Of two names with their initials. Order, spacing and a middle initial that only one of them gives do not matter. */
export function agreementOf(first: Name, second: Name): Agreement {
  const [firstFull, secondFull] = [spelledOut(first), spelledOut(second)];
  if (firstFull.length === 0 || secondFull.length === 0) return 'unknown';
  if (runTogether(first) === runTogether(second) || spellingOf(first) === spellingOf(second)) return 'fully';
  if (!abbreviates(first, second) && !abbreviates(second, first)) return 'not';
  return firstFull.length >= 2 && spellingOf(firstFull) === spellingOf(secondFull) ? 'fully' : 'partly';
}
