import postNominals from '../../../data/resume/post-nominals.txt?raw';
import type { Contacts } from './contacts.ts';
import type { Line } from './lines.ts';
import { anyOf, pattern } from './pattern.ts';
import { isKnownPlace, isRegion } from './places.ts';
import type { Span } from './profile.ts';
import { merge, overlaps, type Passage, passagesOf, squeeze } from './spans.ts';
import { isJobWord, isOnlyAJob, isWorkWord, titleLikeness } from './titles.ts';
import { wordList, wordsOf } from './word-list.ts';

export interface Name extends Span {
  /** Given name first. */
  text: string;
  /** The "RN, BSN" of "Jane Doe, RN, BSN". */
  letters: Span | null;
}

const POST_NOMINALS = wordList(postNominals);

export const HONORIFIC = /(?:mrs?|ms|mx|miss|dr|prof|sir|dame|shri|smt)(?:\. ?| )/;
const NAME_LABEL = /(?:(?:full|candidate|applicant)(?:'s)? )?name[\s*]{0,40}[:\t|-]/;
const DOCUMENT_TITLE = /(?:curriculum vitae|r[eé]sum[eé]|cv|personal information)\b(?: of| for)?/;
const LEAD_IN = pattern('i', '^', anyOf(NAME_LABEL, DOCUMENT_TITLE), /[\s*:|–—-]*/);
const LABELLED = pattern('i', '^', NAME_LABEL);
const ADDRESSED = pattern('i', '^', HONORIFIC);
/** Up to six words, which may be initials or hold a nickname: `Mary-Jo "MJ" O'Neil`. */
const WORDS =
  /^\p{L}[\p{L}\p{M}'’.-]{0,30}(?:[ \u00A0]{1,2}(?:["“(]\p{L}{2,12}["”)] )?\p{L}[\p{L}\p{M}'’.-]{0,30}){0,5}/u;
/** What may follow a name on its line. */
const AFTER_NAME = /^(?:\s*$|\s*[,|•·(–—*/]|\s+-|\s{3}|\t)/;
/** The ", Jane" of "Doe, Jane". */
const GIVEN_NAME_LAST = /^, (\p{L}[\p{L}\p{M}'’-]+(?: \p{L}\.?)?)(?=$|[,|\t]| {2})/u;
const LETTERS = /^[\s,]*((?:[A-Za-z][A-Za-z.-]{1,8}\b\.?[ ,/]{0,3}){1,6})/;
const PARTICLE = /^(?:van|von|der?|den|del|della|d[aiou]s?|l[ae]|bint?|ibn|[ae]l|ter|y|e|[ae]l-.+|d['’].+)$/;
const GENERATION = /^,? (?:jr|sr|ii|iii|iv)\b\.?/i;

/** What each sign that a line is the name is worth; `SURE` is needed. */
const WORTH = { label: 9, inAddress: 5, first: 3, wellPlaced: 1, headsDetails: 2, workWord: -2 };
const SURE = 3;
/** A sidebar may come first, but the name is not further down than this. */
const LINES_SEARCHED = 80;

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
function nameOpening(line: Passage, addresses: string): Name | null {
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
function isSpeltIn(addresses: string, words: readonly string[]): boolean {
  const [first = '', last = ''] = [words[0], words.at(-1)].map((word) => word?.replace(/[^a-z]/g, ''));
  const spellings =
    words.length > 1 ? [first + last, last + first, first.charAt(0) + last, first + last.charAt(0)] : [first];
  return spellings.some((spelling) => spelling.length >= 4 && addresses.includes(spelling));
}

function canBeAName(name: string, words: readonly string[]): boolean {
  const isCapitalised = (word: string): boolean => !/^\p{Ll}/u.test(word) || PARTICLE.test(word);
  return (
    name.split(' ').every(isCapitalised) &&
    !words.some(isOnlyAJob) &&
    !words.every((word) => isWorkWord(word) || isJobWord(word)) &&
    !isKnownPlace(name)
  );
}

/** A name set in large type often takes two lines. */
function joinFirstLines(lines: readonly Line[], text: string): readonly Line[] {
  const [first, second] = lines;
  const isOneWord = (line: Line): boolean =>
    !line.heading && /^[\p{L}'’-]+$/u.test(line.text) && !isWorkWord(line.text.toLowerCase());
  if (!first || !second || !isOneWord(first) || !isOneWord(second) || second.start - first.end > 2) return lines;
  return [
    { ...first, end: second.end, text: text.slice(first.start, second.end).replace(/\s/g, ' ') },
    ...lines.slice(2),
  ];
}

/** The line that most looks like the person's name. `lines` and `text` have their contacts blanked. */
export function findName(text: string, allLines: readonly Line[], { emails, phones, links }: Contacts): Name | null {
  const lines = joinFirstLines(allLines.slice(0, LINES_SEARCHED), text).filter(
    (line) => line.text.replace(LEAD_IN, '') !== '',
  );
  const contacts = merge([...emails, ...phones]);
  const addresses = [
    ...emails.slice(0, 3).map((email) => email.text.split('@')[0] ?? ''),
    ...links.slice(0, 3).map((link) => link.text.split('/').slice(-2).join('')),
  ]
    .map((address) =>
      wordsOf(address)
        .join('')
        .replace(/[^a-z]/g, ''),
    )
    .join(' ');
  let best: Name | null = null;
  let bestWorth = SURE - 1;
  for (const [index, line] of lines.entries()) {
    const labelled = LABELLED.test(line.text) && line.section !== 'references' && line.section !== 'projects';
    const mayStandHere = index < 3 || labelled || (contacts.length > 0 && line.text.length < 80);
    const name = mayStandHere && !line.heading && !line.bullet ? nameOpening(line, addresses) : null;
    const words = wordsOf(name?.text ?? '');
    if (!name || !canBeAName(name.text, words)) continue;

    const [next, afterNext] = [lines[index + 1], lines[index + 2]];
    const inAddress = isSpeltIn(addresses, words);
    const isTown = index > 0 && isRegion(text.slice(name.end, line.end));
    if (!labelled && (words.length < 2 ? !inAddress || index > 0 : isTown && !inAddress)) continue;
    const aboveTitle = titleLikeness(wordsOf(next?.text ?? '')) >= 2;
    const nearContact = overlaps(contacts, { start: line.start, end: afterNext?.start ?? text.length });
    const opensPage = aboveTitle && afterNext?.heading && /summary|experience/.test(afterNext.section);
    const worth =
      (labelled ? WORTH.label : 0) +
      (inAddress ? WORTH.inAddress : 0) +
      (index === 0 ? WORTH.first : 0) +
      (index > 0 && (aboveTitle || (index < 3 && line.section === 'header')) ? WORTH.wellPlaced : 0) +
      ((nearContact && line.section !== 'references') || opensPage ? WORTH.headsDetails : 0) +
      words.filter(isWorkWord).length * WORTH.workWord;
    if (worth > bestWorth) [best, bestWorth] = [name, worth];
  }
  return best;
}
