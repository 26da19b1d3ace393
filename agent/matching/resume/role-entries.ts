/** Finds the dated entries of a resume, each with the lines around it that could belong to its heading. */

import { blank, indexAt, passage } from '../document/spans.ts';
import { anyOf, pattern } from '../language/pattern.ts';
import type { Period } from './dates.ts';
import { I_WAS_A, type Part, partsOf } from './heading-parts.ts';
import type { Line } from './lines.ts';

/** A line that could belong to a heading. */
export interface Row {
  line: Line;
  /** Lines below the dates; negative above them. */
  offset: number;
  parts: Part[];
}

export interface Entry {
  period: Period | null;
  /** The line of the dates. */
  line: Line;
  /** In order. */
  rows: Row[];
}

/** How far a heading reaches above or below its dates. */
const REACH = 3;
const LONGEST_ROW = 130;
const LONGEST_BULLETED_ROW = 60;
/** "I worked at Acme as a buyer", "I was a buyer". */
const TELLS_OF_A_JOB = pattern('i', /\b/, anyOf(/(?:work(?:ed|ing)|employed)\b.{0,80}\bas /, I_WAS_A));
const AWARD = /\bof the (?:year|month|quarter)\b|\baward/i;
/** "…for the ward." but not "Acme Inc." */
const ENDS_SENTENCE = /(?:[a-z]{5}|\s[a-z]{2,4})[.!;]$/;
const LOWER_CASE_WORD = /(?:^| )[a-z]{4}/g;

/** Letter case shows a sentence where the words do not: "Daily cash counts and store opening". */
function isSentence(text: string, mixedCase: boolean): boolean {
  if (text.length > LONGEST_ROW) return true;
  if (!mixedCase) return text.endsWith('.') && text.split(' ').length > 4;
  const lowerCase = text.match(LOWER_CASE_WORD)?.length ?? 0;
  return lowerCase > 3 || /^[a-z]+\b(?![.-]\w)/.test(text) || (lowerCase > 0 && ENDS_SENTENCE.test(text));
}

/** The parts of a line that could be a heading's, and null for any other line. */
export function headingParts(line: Line, mixedCase: boolean): Part[] | null {
  if (line.heading) return null;
  const parts = partsOf(line);
  const [first, second] = parts;
  // "Chef, Harbour Hotel. Cooked for…" is a heading with a sentence after it.
  const runsOn =
    first?.likeness === 3 && (second ? second.kind === 'employer' : !line.text.endsWith('.') && first.text.length < 24);
  return runsOn || (first?.kind !== 'sentence' && !isSentence(line.text, mixedCase)) ? parts : null;
}

/** "Won the 2019–2020 sales award" has dates but heads nothing. */
function isHeading(line: Line, period: Period, parts: readonly Part[], mixedCase: boolean): boolean {
  if (AWARD.test(parts.find(({ kind }) => kind === 'title')?.text ?? line.text)) return false;
  // "• From 2019 to 2020 I was the team leader" tells of the role above it.
  const namesWhere = parts.some(({ kind }) => kind === 'employer' || kind === 'name');
  if (line.bullet && !namesWhere && TELLS_OF_A_JOB.test(line.text)) return false;
  const title = parts.findIndex(({ kind }) => kind === 'title');
  const titled = title >= 0 && title < 4;
  const opensLine = period.start <= line.start + 1;
  if (period.range) {
    const closesLine = period.end >= line.end - 1;
    const isProse = parts[0]?.kind === 'sentence' || (mixedCase && /^[a-z]/.test(line.text));
    if (isProse) return titled && TELLS_OF_A_JOB.test(line.text);
    return titled || (!line.bullet && (opensLine || closesLine || !isSentence(line.text, mixedCase)));
  }
  if (line.bullet || parts.some(({ kind }) => kind === 'sentence')) return false;
  return opensLine || !isSentence(line.text, mixedCase);
}

export function findEntries(
  text: string,
  lines: readonly Line[],
  periods: readonly Period[],
  mixedCase: boolean,
): Entry[] {
  const undated = blank(text, periods);
  const dated = new Map<number, Period>();
  for (const period of periods) {
    const index = indexAt(lines, period.start);
    const earlier = dated.get(index);
    if (!earlier || (period.range && !earlier.range)) dated.set(index, period);
  }

  const heads = new Map<number, Entry>();
  for (const [index, period] of dated) {
    const line = lines[index];
    if (!line || (!period.range && line.section !== 'experience')) continue;
    const parts = partsOf(passage(undated, line.start, line.end));
    if (isHeading(line, period, parts, mixedCase))
      heads.set(index, { period, line, rows: [{ line, offset: 0, parts }] });
  }

  const rowsFrom = (index: number, step: 1 | -1): Row[] => {
    const rows: Row[] = [];
    for (let offset = step; Math.abs(offset) <= REACH; offset += step) {
      const line = lines[index + offset];
      if (!line || heads.has(index + offset) || line.section !== lines[index]?.section) break;
      if (line.bullet && (step > 0 || line.text.length > LONGEST_BULLETED_ROW)) break;
      const parts = headingParts({ ...line, text: undated.slice(line.start, line.end) }, mixedCase);
      // A bullet may open a heading, but then the lines below it have none.
      if (!parts || (line.bullet && parts[0]?.likeness !== 3)) break;
      rows.push({ line, offset, parts });
    }
    return rows;
  };
  // Where headings follow one another, the first shows how many lines above its dates belong to each.
  const [first] = [...heads].find(([, { line }]) => line.section === 'experience') ?? [];
  const lead = first === undefined ? 0 : rowsFrom(first, -1).length;
  const leadsNext = (index: number): boolean =>
    Array.from({ length: lead }, (_, step) => index + step + 1).some((below) => heads.has(below));
  return [...heads].map(([index, entry]) => {
    const below = rowsFrom(index, 1).filter(({ offset }) => !leadsNext(index + offset));
    return { ...entry, rows: [...rowsFrom(index, -1).reverse(), ...entry.rows, ...below] };
  });
}
