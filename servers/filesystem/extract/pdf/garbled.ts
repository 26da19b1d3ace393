/** Too few characters to judge by. */
const SHORTEST = 40;
/** Prose in any script is mostly letters and digits, and in Latin letters about two in five are vowels. */
const LEAST_READABLE_SHARE = 0.6;
const LEAST_VOWEL_SHARE = 0.22;
/** Even Czech and Vietnamese accent fewer of their letters than this. */
const MOST_ACCENTED_SHARE = 0.5;

const SAMPLE_CHARACTERS = 1_500;
/** Spaces, and the leaders and rules that honest pages are full of. */
const FILLER = /[\s._•·–—=|-]+/g;

/** Shorter ones may be acronyms, such as `HTML`, which need no vowel. */
const LONG_WORD = /[a-z]{5,}/gi;

function countOf(text: string, unwanted: RegExp): number {
  return text.replace(unwanted, '').length;
}

/** A font with no map from its shapes to letters gives text such as `7KH TXLFN` or `!"#$%&`, with no error. */
export function isGarbled(text: string): boolean {
  const start = text.slice(0, SAMPLE_CHARACTERS);
  const sample = start.replace(FILLER, '');
  if (sample.length < SHORTEST) return false;
  const plain = countOf(sample, /[^a-z]+/gi);
  const readable = plain > LEAST_READABLE_SHARE * sample.length ? plain : countOf(sample, /[^\p{L}\p{M}\p{N}]+/gu);
  if (readable < LEAST_READABLE_SHARE * sample.length) return true;
  if (countOf(sample, /[^\u00c0-\u024f]+/g) > MOST_ACCENTED_SHARE * sample.length) return true;
  const words = start.match(LONG_WORD)?.join('') ?? '';
  return words.length > sample.length / 3 && countOf(words, /[^aeiouy]+/gi) < LEAST_VOWEL_SHARE * words.length;
}
