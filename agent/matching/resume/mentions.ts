/** Where a resume's sentences refer to its person. */
import { HONORIFIC } from './name.ts';
import { anyOf, pattern } from './pattern.ts';
import { type Passage, passagesOf } from './spans.ts';

/** Not in capitals: "HIM" and "SHE" are fields of work. */
const PRONOUN =
  /\b(?:[Ss]he|[Hh](?:e|[ei]rs?|i[ms]|erself|imself)|[Tt]he(?:y|m|irs?|msel(?:f|ves)))\b(?<![Hh]eirs?)(?:['’](?:s|d|ll|ve|re)\b)?/g;

const WORD_START = '(?<![\\p{L}\\d])';
const WORD_END = '(?![\\p{L}\\d])';
const SENTENCE_START = /(?<=(?:^|[\n.!?,•*-]) {0,3})/;
/** "Ruby is a nurse", "Ruby led", "Ruby's career"; but not "Ruby based" or "Ruby is my first language". */
const AS_SUBJECT = pattern(
  '',
  '(?=',
  anyOf(
    /['’]s /,
    / (?:is|was|has|had|brings|holds|leads|led|works|manages|enjoys|speci\w+es|(?!based|related|powered)[a-z]{2,}ed) /,
  ),
  /(?![^\n.]{0,40}\b(?:my|language|used)\b)/,
  ')',
);

function literal(word: string): string {
  return word.replace(/[^\p{L}\p{M}]/gu, '.');
}

/** The whole name, in either order, with or without its middle: "Jane Q. Doe", "Doe, Jane", "Doe, J.", "Ms Doe". */
function wholeName(words: readonly string[]): string {
  const [first = '', ...rest] = words.map(literal);
  const last = rest.at(-1);
  const titled = `(?:${HONORIFIC.source})`;
  if (last === undefined) return titled + first;
  const middle = `(?:(?:${[...rest.slice(0, -1), '\\p{L}\\.?'].join('|')})\\s{1,2}){0,4}`;
  const initial = `${[...first][0]}\\.`;
  return `${titled}?${first}\\s{1,3}${middle}${last}|${titled}${middle}${last}|${last}, ${initial}|${initial} ${last}|(?<=^|\\n)${last},? ${first}(?= *(?:$|[\\r\\n|–-]))`;
}

/**
 * Where the name is the name. One word of it counts only as the subject of a sentence, so that Ruby Baker keeps the
 * skill "Ruby" and the title "Baker".
 */
export function findNameMentions(text: string, name: string): Passage[] {
  const words = name.split(' ');
  const given = `${SENTENCE_START.source}${literal(words[0] ?? '')}${AS_SUBJECT.source}`;
  return passagesOf(text, new RegExp(`${WORD_START}(?:${wholeName(words)}|${given})(?:['’]s)?${WORD_END}`, 'giu'));
}

/** Every word of the name wherever it stands, whatever it may mean there. */
export function findNameWords(text: string, name: string): Passage[] {
  const words = name.split(/[ -]/).filter((word) => word.replace('.', '').length > 1 && !/^\p{Ll}+$/u.test(word));
  if (words.length === 0) return [];
  return passagesOf(text, new RegExp(`${WORD_START}(?:${words.map(literal).join('|')})${WORD_END}`, 'giu'));
}

export function findPronouns(text: string): Passage[] {
  return passagesOf(text, PRONOUN);
}
