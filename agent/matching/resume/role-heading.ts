/** Chooses an entry's title and employer. */

import type { Span } from '../../../common/document.ts';
import { isWorkWord } from '../language/job-titles.ts';
import { wordsOf } from '../language/writing.ts';
import type { Part } from './heading-parts.ts';
import type { Entry, Row } from './role-entries.ts';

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

function chooseTitle(rows: readonly Row[], habit: Habit | undefined): Choice | undefined {
  const placing = (row: Row): number => (row.offset === habit?.title ? HABIT : 0) - distance(row, rows);
  // A title that no list knows is the name that stands where titles do, or that sounds most like work.
  const asUnlisted = ({ text }: Part): number => (wordsOf(text).some(isWorkWord) ? 1.8 : 1.5);
  return (
    best(rows, (part, row) => (part.kind === 'title' ? part.likeness + placing(row) : 0)) ??
    best(rows, (part, row) => (part.kind === 'name' ? asUnlisted(part) + placing(row) : 0))
  );
}

/** From 0 to 3. "Acme, Leeds" is an employer, "Intensive Care" a ward, and "Miller & Baker" only looks like a title. */
function employerLikeness(part: Part, row: Row): number {
  if (part.kind === 'employer') return 3;
  if (part.kind === 'title') return part.likeness < 3 ? 1.6 : 0;
  if (part.kind !== 'name') return 0;
  if (wordsOf(part.text).every(isWorkWord)) return 0.5;
  return row.parts[row.parts.indexOf(part) + 1]?.kind === 'place' ? 2.8 : 2;
}

function chooseEmployer(rows: readonly Row[], title: Choice | undefined, habit: Habit | undefined): Choice | undefined {
  const [from, to] = [Math.min(title?.row.offset ?? 0, 0), Math.max(title?.row.offset ?? 0, 0)];
  return best(rows, (part, row) => {
    const likeness = part === title?.part ? 0 : employerLikeness(part, row);
    // A line such as "6 years 2 months" parts nothing.
    const asides = rows.filter(
      ({ offset, parts }) => offset > row.offset && offset < from && parts.every(({ kind }) => kind === 'aside'),
    );
    const away = Math.max(from - row.offset - asides.length, row.offset - to, 0);
    // A name below the heading may already be a duty, so one above it is a little likelier.
    return (
      likeness && likeness + (row.offset === habit?.employer ? HABIT / 2 : 0) - away * (row.offset < 0 ? 1.2 : 1.3)
    );
  });
}

/** `taken` is where the heading before ends. */
export function readHeading(entry: Entry, taken: number, habit?: Habit): Heading {
  const rows = entry.rows.filter(({ line, offset }) => offset >= 0 || line.start >= taken);
  const title = chooseTitle(rows, habit);
  const employer = chooseEmployer(rows, title, habit);

  const lines = [entry.line, title?.row.line, employer?.row.line].filter((line) => line !== undefined);
  const start = Math.min(...lines.map((line) => line.start));
  const end = Math.max(entry.period?.end ?? 0, ...lines.map((line) => line.end));
  // The description may begin on the heading's last line.
  const said = Math.max(entry.period?.end ?? 0, title?.part.end ?? 0, employer?.part.end ?? 0);
  const description = rows.flatMap(({ parts }) => parts).find((part) => part.kind === 'sentence' && part.start >= said);
  return { entry, title, employer, start, end: Math.min(end, description?.start ?? end) };
}

/** The title with what qualifies it, as in "Director, Marketing", where the employer is plainly something else. */
export function wholeTitle(text: string, { part, row }: Choice, employer: Choice | undefined): Span {
  let { end } = part;
  for (const next of row.parts.slice(row.parts.indexOf(part) + 1)) {
    const qualifies =
      next.kind === 'title' ||
      (next.kind === 'name' && (employer?.part.kind === 'employer' || wordsOf(next.text).some(isWorkWord)));
    const joint = /^ ?(?:[,/–-]|(\()) ?$/.exec(text.slice(end, next.start));
    if (next === employer?.part || !qualifies || !joint || (joint[1] && text[next.end] !== ')')) break;
    end = next.end + (joint[1] ? 1 : 0);
  }
  return { start: part.start, end };
}
