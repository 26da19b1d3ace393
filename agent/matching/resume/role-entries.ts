/** Finds the dated entries of a resume, each with the lines around it that could belong to its heading. */
import type { Period } from './dates.ts';
import { type Part, partsOf } from './heading-parts.ts';
import type { Line } from './lines.ts';
import { blank, indexAt, passage } from './spans.ts';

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
  if (line.heading || isSentence(line.text, mixedCase)) return null;
  const parts = partsOf(line);
  return parts[0]?.kind === 'sentence' ? null : parts;
}

/** "Won the 2019–2020 sales award" has dates but heads nothing. */
function isHeading(line: Line, period: Period, parts: readonly Part[], mixedCase: boolean): boolean {
  const title = parts.findIndex(({ kind }) => kind === 'title');
  const titled = title >= 0 && title < 4;
  const opensLine = period.start <= line.start + 1;
  if (period.range) {
    const closesLine = period.end >= line.end - 1;
    const isProse = parts[0]?.kind === 'sentence' || (mixedCase && /^[a-z]/.test(line.text));
    if (isProse) return titled && /\b(?:as|am|was|been) an? /i.test(line.text);
    return titled || (!line.bullet && (opensLine || closesLine || !isSentence(line.text, mixedCase)));
  }
  if (
    line.bullet ||
    parts.some(({ kind }) => kind === 'sentence') ||
    /of the (?:year|month|quarter)|award/i.test(line.text)
  )
    return false;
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
      const parts = headingParts({ ...line, text: undated.slice(line.start, line.end) }, mixedCase);
      // A bullet may open a heading, but then the lines below it have none.
      if (!parts || (line.bullet && (step > 0 || parts[0]?.likeness !== 3))) break;
      rows.push({ line, offset, parts });
    }
    return rows;
  };
  return [...heads].map(([index, entry]) => ({
    ...entry,
    rows: [...rowsFrom(index, -1).reverse(), ...entry.rows, ...rowsFrom(index, 1)],
  }));
}
