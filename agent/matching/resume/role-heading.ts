/** Chooses an entry's title and employer. */
import type { Part } from './heading-parts.ts';
import type { Span } from './profile.ts';
import type { Entry, Row } from './role-entries.ts';
import { isWorkWord } from './titles.ts';
import { wordsOf } from './word-list.ts';

export interface Choice {
  part: Part;
  row: Row;
}

export interface Heading extends Span {
  entry: Entry;
  title: Choice | undefined;
  employer: Choice | undefined;
}

/** Where a resume puts its titles and employers, in lines from the dates. People keep to one layout. */
export interface Habit {
  title: number;
  employer: number;
}

const PER_LINE_AWAY = 0.6;
const PER_PART_BEFORE = 0.1;
const HABIT = 1;

function best(rows: readonly Row[], worth: (part: Part, row: Row) => number): Choice | undefined {
  let chosen: Choice | undefined;
  let most = 0;
  for (const row of rows) {
    for (const [index, part] of row.parts.entries()) {
      const value = worth(part, row) - index * PER_PART_BEFORE;
      if (value > most) [chosen, most] = [{ part, row }, value];
    }
  }
  return chosen;
}

function commonest(offsets: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const offset of offsets) counts.set(offset, (counts.get(offset) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? Number.NaN;
}

export function habitOf(headings: readonly Heading[]): Habit {
  return {
    title: commonest(headings.flatMap(({ title }) => (title?.part.kind === 'title' ? title.row.offset : []))),
    employer: commonest(headings.flatMap(({ employer }) => employer?.row.offset ?? [])),
  };
}

/** An empty line between a row and the dates counts against it. */
function distance(row: Row, rows: readonly Row[]): number {
  const [from, to] = [Math.min(row.offset, 0), Math.max(row.offset, 0)];
  const gaps = rows.filter(({ offset, line }) => offset > from && offset <= to && line.afterGap).length;
  return (to - from + gaps / 2) * PER_LINE_AWAY;
}

/** `taken` is where the heading before ends. */
export function readHeading(entry: Entry, taken: number, habit?: Habit): Heading {
  const rows = entry.rows.filter(({ line, offset }) => offset >= 0 || line.start >= taken);
  const asTitle = (row: Row): number => (row.offset === habit?.title ? HABIT : 0) - distance(row, rows);
  const known = best(rows, (part, row) => (part.kind === 'title' ? part.likeness + asTitle(row) : 0));
  // A title that no list knows is the name that stands where titles do, or that sounds most like work.
  const title =
    known ??
    best(rows, ({ kind, text }, row) =>
      kind === 'name' ? 1.5 + asTitle(row) + (wordsOf(text).some(isWorkWord) ? 0.3 : 0) : 0,
    );

  const [from, to] = [Math.min(title?.row.offset ?? 0, 0), Math.max(title?.row.offset ?? 0, 0)];
  const employer = best(rows, (part, row) => {
    const isOtherTitle = part.kind === 'title' && (part.likeness >= 3 || row !== title?.row);
    if (part === title?.part || part.kind === 'aside' || part.kind === 'sentence' || isOtherTitle) return 0;
    const outside = Math.max(from - row.offset, row.offset - to, 0);
    const worth = { employer: 3, name: 2, title: 1 }[part.kind];
    // Of two names, one above the heading and one below, the upper is the employer and the lower may be a duty.
    return worth + (row.offset === habit?.employer ? HABIT / 2 : 0) - outside * (row.offset < 0 ? 1.2 : 1.3);
  });

  const used = [entry.line, title?.row.line, employer?.row.line].filter((line) => line !== undefined);
  const start = Math.min(...used.map((line) => line.start));
  const end = Math.max(entry.period?.end ?? 0, ...used.map((line) => line.end));
  const runOn = rows
    .flatMap(({ parts }) => parts)
    .find(
      (part) =>
        part.kind === 'sentence' &&
        part.start < end &&
        part.start > Math.max(entry.period?.start ?? 0, title?.part.start ?? 0, employer?.part.start ?? 0),
    );
  return { entry, title, employer, start, end: runOn?.start ?? end };
}

/** The title with what qualifies it, as in "Director, Marketing", where the employer is plainly something else. */
export function wholeTitle(text: string, { part, row }: Choice, employer: Choice | undefined): Span {
  let { end } = part;
  for (const next of row.parts.slice(row.parts.indexOf(part) + 1)) {
    const qualifies = next.kind === 'title' || (next.kind === 'name' && employer?.part.kind === 'employer');
    const joint = /^ ?(?:[,/–-]|(\()) ?$/.exec(text.slice(end, next.start));
    if (next === employer?.part || !qualifies || !joint || (joint[1] && text[next.end] !== ')')) break;
    end = next.end + (joint[1] ? 1 : 0);
  }
  return { start: part.start, end };
}
