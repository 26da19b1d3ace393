/** How a name is written at the start of a line. */

import type { Span } from '../../../common/document.ts';
import postNominals from '../../../data/resume/post-nominals.txt?raw';
import { type Passage, passagesOf } from '../document/spans.ts';
import { isWorkWord } from '../language/job-titles.ts';
import { anyOf, pattern } from '../language/pattern.ts';
import { isKnownPlace } from '../language/places.ts';
import { wordList } from '../language/word-list.ts';
import { squeeze, wordsOf } from '../language/writing.ts';

export interface Name extends Span {
  /** Given name first. */
  text: string;
  /** The "RN, BSN" of "Jane Doe, RN, BSN". */
  letters: Span | null;
}

const POST_NOMINALS = wordList(postNominals);

export const HONORIFIC = /(?:mrs?|ms|mx|miss|dr|prof|sir|dame|shri|smt)(?:\. ?| )/;
const NAME_LABEL = /(?:(?:full|candidate|applicant)(?:'s)? )?name[\s*]{0,40}[:\t|-]|candidate ?:|my name is/;
const DOCUMENT_TITLE = /(?:curriculum vitae|r[eé]sum[eé]|cv|personal information)\b(?: of| for)?/;
export const LEAD_IN = pattern('i', '^', anyOf(NAME_LABEL, DOCUMENT_TITLE), /[\s*:|–—-]*/);
export const LABELLED = pattern('i', '^', NAME_LABEL);
const ADDRESSED = pattern('i', '^', HONORIFIC);
/** Up to six words, which may be initials or hold a nickname: `Mary-Jo "MJ" O'Neil`. */
const WORDS =
  /^\p{L}[\p{L}\p{M}'’.-]{0,30}(?:[ \u00A0]{1,2}(?:["“(]\p{L}{2,12}["”)] )?\p{L}[\p{L}\p{M}'’.-]{0,30}){0,5}/u;
/** "J A N E   D O E" */
const LETTER_SPACED = /^\p{L}(?: [\p{L}'’-]){1,30}(?: {2,6}\p{L}(?: [\p{L}'’.-]){0,30}){1,4}$/u;
/** What may follow a name on its line. */
const AFTER_NAME = /^(?:\s*$|\s*[,|•·(–—*/]|\s+-|\s{3}|\t)/;
/** The ", Jane" of "Doe, Jane". */
const GIVEN_NAME_LAST = /^, (\p{L}[\p{L}\p{M}'’-]+(?: \p{L}\.?)?)(?=$|[,|\t]| {2})/u;
const LETTERS = /^[\s,]*((?:[A-Za-z][A-Za-z.-]{1,8}\b\.?[ ,/]{0,3}){1,6})/;
const GENERATION = /^,? (?:jr|sr|ii|iii|iv)\b\.?/i;

function isPostNominal(word: string): boolean {
  // "Ba" and "Pe" are surnames; "BA" and "PhD" are not.
  return POST_NOMINALS.has(word.replaceAll('.', '').toLowerCase()) && !/^[A-Z][a-z]{1,2}$/.test(word);
}

/** "JANE DOE" and "jane doe" become "Jane Doe"; "Jane McDoe" stays. */
function recase(name: string): string {
  if (name !== name.toUpperCase() && name !== name.toLowerCase()) return name;
  return name.toLowerCase().replace(/(?<![\p{L}\p{M}])\p{L}/gu, (letter) => letter.toUpperCase());
}

function lettersAfter(rest: string, offset: number): Span | null {
  const [all = '', listed = ''] = LETTERS.exec(rest) ?? [];
  const words = passagesOf(listed, /[A-Za-z.-]+/g, offset + all.length - listed.length);
  const other = words.findIndex(({ text }) => !isPostNominal(text) && !/^[A-Z]{2,5}(?:-[A-Z]{1,3})?$/.test(text));
  const letters = other < 0 ? words : words.slice(0, other);
  const [first, last] = [letters[0], letters.at(-1)];
  return first && last && letters.some(({ text }) => isPostNominal(text))
    ? { start: first.start, end: last.end }
    : null;
}

/** The words that open a line, if they have the shape of a name. `addresses` tells "Jo Lee" from "Jo Lee Web Designer". */
export function nameOpening(line: Passage, addresses: string): Name | null {
  if (LETTER_SPACED.test(line.text)) {
    const text = recase(squeeze(line.text.replace(/ (?! )/g, '')));
    return { start: line.start, end: line.end, text, letters: null };
  }
  const leadIn = LEAD_IN.exec(line.text)?.[0].length ?? 0;
  const from = leadIn + (ADDRESSED.exec(line.text.slice(leadIn))?.[0].length ?? 0);
  const run = passagesOf(WORDS.exec(line.text.slice(from))?.[0] ?? '', /\S+/g, from);
  const spelt = isSpeltIn(
    addresses,
    wordsOf(
      run
        .slice(0, 2)
        .map(({ text }) => text)
        .join(' '),
    ),
  );
  const isOver = ({ text }: Passage): boolean =>
    isPostNominal(text) || /^(?:cv|r[eé]sum[eé])$/i.test(text) || (spelt && isWorkWord(text.toLowerCase()));
  const over = run.findIndex((word, index) => index >= 2 && isOver(word));
  let to = (over < 0 ? run.at(-1) : run[over - 1])?.end ?? from;
  if (to === from || (over < 0 && !AFTER_NAME.test(line.text.slice(to)))) return null;

  const written = squeeze(line.text.slice(from, to));
  const given = run.length === 1 ? GIVEN_NAME_LAST.exec(line.text.slice(to)) : null;
  const inverted = given?.[1] !== undefined && !isKnownPlace(given[1]) && !isPostNominal(given[1]);
  to += inverted ? given[0].length : (GENERATION.exec(line.text.slice(to))?.[0].length ?? 0);
  return {
    start: line.start + from,
    end: line.start + to,
    text: recase(inverted ? `${given[1]} ${written}` : written),
    letters: lettersAfter(line.text.slice(to), line.start + to),
  };
}

/** "jane.doe@" and "jdoe@" both spell Jane Doe. */
export function isSpeltIn(addresses: string, words: readonly string[]): boolean {
  const [first = '', last = ''] = [words[0], words.at(-1)].map((word) => word?.replace(/[^a-z]/g, ''));
  const spellings =
    words.length > 1 ? [first + last, last + first, first.charAt(0) + last, first + last.charAt(0)] : [first];
  return spellings.some((spelling) => spelling.length >= 4 && addresses.includes(spelling));
}
