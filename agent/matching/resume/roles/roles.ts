/** Turns entries into roles: each told once, with what was done there, latest first. */

import type { Span } from '../../../../common/document.ts';
import { indexAt, merge } from '../../document/spans.ts';
import { ENGLISH } from '../../language/english.ts';
import { monthNumber, monthText } from '../../language/months.ts';
import { squeeze, wordsOf } from '../../language/writing.ts';
import type { Period } from '../dates.ts';
import type { Page } from '../page.ts';
import type { Role, Section } from '../profile.ts';
import { liesWithin, ONGOING } from './anchors.ts';
import type { Entry } from './entries.ts';
import { employerSpan, titleSpan } from './wording.ts';

const { OPENS, STILL_THERE } = ENGLISH.patterns.roles;

export interface ReadRole {
  role: Role;
  /** How likely its title is to be right. */
  chance: number;
}

/** A phrase further from its dates than this many lines heads several roles, or follows the duties. */
const HEADING_LINES = 5;
/** More words than this after the last part of a heading are already the account of the work. */
const HEADING_TAIL = 6;

/** The lines of the dates, the title and the employer. `floor` is where the heading before ends. */
function headingOf({ lines }: Page, { anchor, title, employer }: Entry, floor: number): Span {
  const parts = [title?.phrase, employer?.phrase].flatMap((phrase) =>
    phrase && phrase.start >= floor && Math.abs(phrase.line - anchor.line) <= HEADING_LINES ? phrase : [],
  );
  const first = Math.min(anchor.start, ...parts.map(({ start }) => start));
  const said = Math.max(anchor.end, ...parts.map(({ end }) => end));
  const last = lines[indexAt(lines, said - 1)];
  const runsOn = !last || last.words.length - indexAt(last.words, said) > HEADING_TAIL;
  const start = Math.min(first, Math.max(floor, lines[indexAt(lines, first)]?.start ?? first));
  return { start, end: runsOn ? said : Math.max(said, last.end) };
}

/** An employer's dates that span the promotions listed right below them. */
function isUmbrella(entry: Entry, next: Entry | undefined): boolean {
  const [outer, inner] = [entry.anchor.period, next?.anchor.period];
  if (!outer || !inner || !next?.title || (entry.title && entry.title.phrase !== next.title.phrase)) return false;
  if (next.employer && next.employer.phrase !== entry.employer?.phrase) return false;
  return inner.first >= outer.first - 6 && (inner.last ?? ONGOING) <= (outer.last ?? ONGOING) + 6;
}

/** Dates with no title of their own, within those of a titled job above, are those of a project in it. */
function isProject({ anchor: { period }, title }: Entry, above: readonly Entry[]): boolean {
  return (
    period !== null && !title && above.some((job) => job.title && liesWithin(period, job.anchor.period ?? undefined))
  );
}

/** One sentence may hold two titles for one job: "as Engineer at Tarn, in Maintenance, since 2013". The likelier stands. */
function withRivalTitles(entries: readonly Entry[]): Entry[] {
  const isRival = (dated: Entry, { anchor, employer }: Entry): boolean =>
    dated.anchor.period !== null &&
    anchor.period === null &&
    employer !== undefined &&
    employer.phrase === dated.employer?.phrase &&
    Math.abs(anchor.line - dated.anchor.line) <= 1;
  return entries
    .filter((entry) => !entries.some((dated) => isRival(dated, entry)))
    .map((entry) => {
      const titles = [entry, ...entries.filter((other) => isRival(entry, other))].flatMap(({ title }) => title ?? []);
      return { ...entry, title: titles.sort((a, b) => b.phrase.chance - a.phrase.chance)[0] };
    });
}

/** A start with no end lasts until the next job begins; with no later job, it goes on. */
function datesOf({ text, lines }: Page, { anchor: { period, line } }: Entry, all: readonly Entry[]): Period | null {
  if (!period || period.range) return period;
  if (
    !OPENS.test(text.slice(Math.max(0, period.start - 24), period.start)) &&
    !STILL_THERE.test(lines[line]?.text ?? '')
  )
    return period;
  const later = all.flatMap(({ anchor }) =>
    anchor.period && anchor.period.first > period.first + 6 ? anchor.period.first : [],
  );
  return { ...period, last: later.length > 0 ? Math.min(...later) - 1 : null, approximate: true };
}

function share(a: string, b: string): number {
  const [some, others] = [wordsOf(a), new Set(wordsOf(b))];
  return some.filter((word) => others.has(word)).length / Math.min(some.length, others.size);
}

/** A job is often told twice: in a table or a summary, and again with its duties. */
function isSameJob(a: Role, b: Role): boolean {
  const agree = (one: string | null, other: string | null): boolean => !one || !other || share(one, other) >= 0.6;
  if (a.start === null || b.start === null)
    return a.employer !== null && b.employer !== null && agree(a.employer, b.employer) && agree(a.title, b.title);
  const isNear = (one: string | null, other: string | null): boolean =>
    Math.abs(monthNumber(one) - monthNumber(other)) <= 1;
  return (
    isNear(a.start, b.start) &&
    (isNear(a.end, b.end) || (a.current !== b.current && a.employer !== null && agree(a.title, b.title))) &&
    (agree(a.employer, b.employer) || (a.title !== '' && a.title === b.title))
  );
}

/** The surer title, the dates that have an end, and the longer account of the work. */
function joined(text: string, a: ReadRole, b: ReadRole): ReadRole {
  // In words, since the space that a name or a career break leaves must not decide.
  const length = ({ role: { body } }: ReadRole): number => wordsOf(text.slice(body.start, body.end)).length;
  const [dated, undated] = a.role.start === null || (a.role.current && b.role.end !== null) ? [b, a] : [a, b];
  const titled =
    undated.chance > dated.chance && (undated.role.start !== null || dated.role.title === '') ? undated : dated;
  const { heading, body } = (length(b) > length(a) ? b : a).role;
  const { title, titleSpan } = titled.role;
  return {
    chance: titled.chance,
    role: { ...dated.role, title, titleSpan, employer: dated.role.employer ?? undated.role.employer, heading, body },
  };
}

function toldOnce(text: string, roles: readonly ReadRole[]): ReadRole[] {
  const kept: ReadRole[] = [];
  for (const each of roles) {
    const index = kept.findIndex(({ role }) => isSameJob(role, each.role));
    const earlier = kept[index];
    if (earlier) kept[index] = joined(text, earlier, each);
    else kept.push(each);
  }
  return kept;
}

/** Current roles first, then by their end. An undated role keeps its place below the one above it. */
function latestFirst({ text, lines }: Page, roles: readonly ReadRole[]): ReadRole[] {
  // "Current employer" may stand by itself above the heading.
  const labelAbove = ({ start }: Span): number => {
    const above = lines[indexAt(lines, start) - 1];
    return above && above.words.length < 5 && !above.hasRange ? above.start : start;
  };
  let end = ONGOING;
  return roles
    .map((each) => {
      const { current, start, heading } = each.role;
      const isNow = current || (start === null && STILL_THERE.test(text.slice(labelAbove(heading), heading.end)));
      end = isNow ? ONGOING - Number(!current) : monthNumber(each.role.end) || Math.min(end, ONGOING - 2);
      return { each, end, start: monthNumber(start) };
    })
    .sort((a, b) => b.end - a.end || (a.start && b.start && b.start - a.start))
    .map(({ each }) => each);
}

/** `stops` end the account of the role above them: degrees, and career breaks. */
export function readRoles(
  page: Page,
  found: readonly Entry[],
  sections: readonly Section[],
  stops: readonly Span[],
): ReadRole[] {
  const { text } = page;
  const entries = withRivalTitles(found).filter(
    (entry, index, all) => !isUmbrella(entry, all[index + 1]) && !isProject(entry, all.slice(0, index)),
  );
  let floor = 0;
  const headings = entries.map((entry) => {
    const heading = headingOf(page, entry, floor);
    floor = Math.max(entry.anchor.end, heading.start);
    return heading;
  });
  const ends = merge(stops);
  const roles = entries.flatMap((entry, index) => {
    const heading = headings[index];
    if (!heading) return [];
    const next = headings[index + 1];
    const above = next && page.lines[indexAt(page.lines, next.start) - 1];
    const limits = [
      next && (above?.heading ? above.start : next.start),
      ends[indexAt(ends, heading.end)]?.start,
      sections[indexAt(sections, heading.end - 1)]?.end,
    ];
    const period = datesOf(page, entry, entries);
    const [title, employer] = [titleSpan(page, entry), employerSpan(page, entry)];
    const role = {
      title: title ? squeeze(text.slice(title.start, title.end)) : '',
      employer: employer ? squeeze(text.slice(employer.start, employer.end)) : null,
      start: period && monthText(period.first),
      end: period?.last ? monthText(period.last) : null,
      current: period?.last === null,
      approximate: period?.approximate ?? false,
      titleSpan: title ?? { start: heading.start, end: heading.start },
      heading,
      body: {
        start: heading.end,
        end: Math.max(heading.end, Math.min(...limits.map((limit) => limit ?? text.length))),
      },
    };
    return { role, chance: entry.title?.chance ?? 0 };
  });
  return latestFirst(page, toldOnce(text, roles));
}
