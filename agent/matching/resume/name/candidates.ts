/** Every run of words that has the shape of a person's name. */

import type { Span } from '../../../../common/document.ts';
import { type Passage, passagesOf, split } from '../../document/spans.ts';
import { ENGLISH } from '../../language/english.ts';
import { isJobWord, isWorkWord } from '../../language/job-titles.ts';
import { wordList } from '../../language/word-list.ts';
import { squeeze, wordsOf } from '../../language/writing.ts';
import { labelKind } from '../labels.ts';
import type { Line } from '../lines.ts';

const { LEAD_IN, GENERATION, PARTICLE } = ENGLISH.patterns.person;

export interface NameCandidate extends Span {
  /** Given name first, where a comma shows which that is. */
  text: string;
  /** In lower case, without initials. */
  words: readonly string[];
  /** The index of its line. */
  line: number;
  /** How it was cut from its line. */
  form: 'whole' | 'opening' | 'closing' | 'inverted' | 'two-lines' | 'letter-spaced';
}

const POST_NOMINALS = wordList(ENGLISH.lists.postNominals);
/** A word of a name, an initial, or a nickname in quotes. */
const NAME_WORD = /\p{L}[\p{L}\p{M}'’.-]*|["“]\p{L}{2,12}["”]/gu;
/** What no name runs across. */
const BREAK = /[^\p{L}\p{M}'’.\-"“” \u00A0]+| {3,}| [-.]+ |[-.]{2,}/gu;
/** "J A N E   D O E" */
const LETTER_SPACED = /^\p{L}(?: {1,6}[\p{L}'’.-]){5,60}$/u;
const LETTERS = /^[\s,]*((?:[A-Za-z][A-Za-z.-]{1,8}\b\.?[ ,/]{0,3}){1,6})/;
const MOST_WORDS = 6;
const MOST_RUNS = 6;
/** Names stand on short lines, or at the very top, or after a label. */
const LONGEST_LINE = 50;
const WORK: ReadonlySet<string> = new Set(['experience', 'projects', 'education', 'credentials']);
const TOP = 6;

function isPostNominal(word: string): boolean {
  // "Ba" and "Pe" are surnames; "BA" and "PhD" are not.
  return POST_NOMINALS.has(word.replaceAll('.', '').toLowerCase()) && !/^[A-Z][a-z]{1,2}$/.test(word);
}

/** "JANE DOE" and "jane doe" become "Jane Doe"; "Jane McDoe" stays. */
function recase(name: string): string {
  if (name !== name.toUpperCase() && name !== name.toLowerCase()) return name;
  return name.toLowerCase().replace(/(?<![\p{L}\p{M}])\p{L}/gu, (letter) => letter.toUpperCase());
}

/** The "RN, BSN" of "Jane Doe, RN, BSN". */
export function lettersAfter(name: Span, line: Passage): Span | null {
  const rest = line.text.slice(name.end - line.start);
  const generation = GENERATION.exec(rest)?.[0].length ?? 0;
  const [all = '', listed = ''] = LETTERS.exec(rest.slice(generation)) ?? [];
  const words = passagesOf(listed, /[A-Za-z.-]+/g, name.end + generation + all.length - listed.length);
  const other = words.findIndex(({ text }) => !isPostNominal(text) && !/^[A-Z]{2,5}(?:-[A-Z]{1,3})?$/.test(text));
  const letters = other < 0 ? words : words.slice(0, other);
  const [first, last] = [letters[0], letters.at(-1)];
  return first && last && letters.some(({ text }) => isPostNominal(text))
    ? { start: first.start, end: last.end }
    : null;
}

function isSetAlike({ block: a }: Line, { block: b }: Line): boolean {
  return Math.max(a.size, b.size) < 1.15 * Math.min(a.size, b.size);
}

/** The runs of words on a line, each without a title before it or letters or "Mob." after it. */
function runsOf(line: Line): Passage[][] {
  return split(line, BREAK)
    .map(({ start, text }) => {
      const skipped = text.search(/\p{L}|$/u);
      const from = skipped + (LEAD_IN.exec(text.slice(skipped))?.[0].length ?? 0);
      const words = passagesOf(text.slice(from), NAME_WORD, start + from);
      const over = words.findIndex(
        (word, index) => (index >= 2 && isPostNominal(word.text)) || labelKind(word.text) === 'contact',
      );
      return over < 0 ? words : words.slice(0, over);
    })
    .filter((words) => words.length > 0);
}

/** `isCommon` picks the words that many resumes use, and `isSpelt` the lines that open as the person's address does. */
export function findNameCandidates(
  lines: readonly Line[],
  isCommon: (word: string) => boolean,
  isSpelt: (line: Line) => boolean,
): NameCandidate[] {
  const candidates: NameCandidate[] = [];
  const isOrdinary = (text: string): boolean =>
    text.length > 2 && !PARTICLE.test(text) && wordsOf(text).every(isCommon);
  for (const [index, line] of lines.entries()) {
    const isLikelyPlace = index < TOP || line.label?.kind === 'name';
    const mayBeSignature = index >= lines.length - TOP;
    const standsAlone =
      line.text.length < LONGEST_LINE && !line.bullet && (!line.label || line.label.kind === 'contact');
    const isAmongWork = WORK.has(line.section) && line.block.area === 'body' && line.block.size < 1.2;
    if (line.heading || !(isLikelyPlace || mayBeSignature || isSpelt(line) || (standsAlone && !isAmongWork))) continue;
    const standsOut = isLikelyPlace || line.block.size > 1.3;
    // Skills and titles stand alone on their lines too.
    if (!standsOut && wordsOf(line.text).every((word) => word.length > 1 && isCommon(word))) continue;
    const add = (form: NameCandidate['form'], parts: readonly Passage[]): void => {
      if (parts.length > MOST_WORDS) return;
      // "Closed books" is no name, though "closed books" might be in a text that has no capitals.
      if (parts.some(({ text }) => /^\p{Ll}/u.test(text) && isOrdinary(text)) && /\p{Lu}/u.test(line.text)) return;
      const text = recase(squeeze(parts.map((part) => part.text).join(' ')).replace(/(?<=\p{L}{3})\.$|-$/u, ''));
      const words = wordsOf(text).filter((word) => word.length > 1);
      const [start, end] = [Math.min(...parts.map((part) => part.start)), Math.max(...parts.map((part) => part.end))];
      // "Mason Cook" can be a name, and "Line Cook" cannot.
      const isTitle = words.some(isWorkWord) && words.every((word) => isWorkWord(word) || isJobWord(word));
      const mayBeName = !isTitle && (standsOut || !words.every(isCommon));
      if (words.length > 0 && mayBeName) candidates.push({ start, end, text, words, line: index, form });
    };
    if (LETTER_SPACED.test(line.text)) add('letter-spaced', [{ ...line, text: line.text.replace(/ (?! )/g, '') }]);
    const runs = runsOf(line).slice(0, MOST_RUNS);
    for (const [place, run] of runs.entries()) {
      add('whole', run);
      const ordinary = run.map(({ text }) => isOrdinary(text));
      const [first, last] = [ordinary.indexOf(true), ordinary.lastIndexOf(true)];
      if (first > 0) add('opening', run.slice(0, first));
      // A surname may be an ordinary word.
      if (first >= 0 && first < 2 && run.length > 2 && isLikelyPlace) add('opening', run.slice(0, 2));
      if (last >= 0 && last < run.length - 1 && (isLikelyPlace || index > lines.length - TOP))
        add('closing', run.slice(last + 1));
      const given = runs[place + 1];
      const joint = given && line.text.slice((run.at(-1)?.end ?? 0) - line.start, (given[0]?.start ?? 0) - line.start);
      if (given && isLikelyPlace && /^ ?, ?$/.test(joint ?? '') && !given.some(({ text }) => isPostNominal(text)))
        add('inverted', [...given, ...run]);
    }
    const below = lines[index + 1];
    if (below && (index < TOP || line.block.size > 1.3) && isSetAlike(line, below) && !below.heading) {
      const [own, next] = [runs, runsOf(below)];
      if (own.length === 1 && next.length === 1 && own.flat().length < 3 && next.flat().length < 3)
        add('two-lines', [...own.flat(), ...next.flat()]);
    }
  }
  return candidates;
}
