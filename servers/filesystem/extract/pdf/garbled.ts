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
/** `Seekingapositionwhere`. German has long words too, but few, and hardly any as long as this. */
const GLUED_WORDS = /(?<![a-z/.@_-])[a-z]{24,}/gi;
const MOST_GLUED_SHARE = 0.2;

/** `EducaƟon`, `o ce` or `certicate`: one shape for `ti` or `ffi`, which the font gives as another letter or as none. */
const LOST_LIGATURE =
  /[a-z][ƟƩŌƫƞ\ufffd\p{Co}][a-z]|\b(?:[oO] ce\b|(?:[cC]erti|[qQ]uali|[sS]peci) ?(?:c|ed\b)|nanc(?:e|ial)\b|[pP]ro ?(?:cien|le\b))/gu;
/** `Educa on` or `Educa5on`. `India on` is alike, so it counts only on a page that nowhere spells `tion`. */
const LOST_TI = /[a-z][ac][^a-z\n]ons?\b/g;
const SPELT_OUT = /tion\b/;
const FEWEST_LOST_LIGATURES = 3;

/** `&ython`, `EDUCA%ION` or `202z`, from a font that gives a few of its letters as other signs. `5years` is only a slip. */
const WRONG_SIGN =
  /(?<=\s)[%&$#!^;)\d](?!year|month|week|hour|days)[a-z]{4,}|[A-Za-z][%$#!^][A-Za-z]|\b(?:19|20)\d[a-z]\b(?<!0s)/g;
const FEWEST_WRONG_SIGNS = 6;
const CHARACTERS_TO_A_WRONG_SIGN = 250;

function countOf(text: string, unwanted: RegExp): number {
  return text.replace(unwanted, '').length;
}

function hasLostLigatures(text: string): boolean {
  const lost = [LOST_LIGATURE, ...(SPELT_OUT.test(text) ? [] : [LOST_TI])];
  return lost.flatMap((pattern) => text.match(pattern) ?? []).length >= FEWEST_LOST_LIGATURES;
}

function hasWrongSigns(text: string): boolean {
  return (
    (text.match(WRONG_SIGN)?.length ?? 0) >= Math.max(FEWEST_WRONG_SIGNS, text.length / CHARACTERS_TO_A_WRONG_SIGN)
  );
}

function hasLostSpaces(text: string): boolean {
  return (text.match(GLUED_WORDS)?.join('').length ?? 0) > Math.max(2 * SHORTEST, MOST_GLUED_SHARE * text.length);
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

/** Whether the text can be read, but so many of its words are spoilt that a search would miss them. */
export function hasSpoiltWords(text: string): boolean {
  return hasLostSpaces(text) || hasLostLigatures(text) || hasWrongSigns(text);
}
