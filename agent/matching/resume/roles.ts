import type { Span } from '../../../common/document.ts';
import { indexAt, merge, overlaps, spanOf } from '../document/spans.ts';
import { monthNumber, monthText } from '../language/months.ts';
import { squeeze } from '../language/writing.ts';
import type { Period } from './dates.ts';
import { SCHOOL } from './degrees.ts';
import type { Line } from './lines.ts';
import type { Role, Section, SectionKind } from './profile.ts';
import { type Entry, findEntries, headingParts } from './role-entries.ts';
import { type Habit, type Heading, habitOf, readHeading, wholeTitle } from './role-heading.ts';

export interface RoleSources {
  text: string;
  lines: readonly Line[];
  sections: readonly Section[];
  periods: readonly Period[];
  /** Degrees, in order. Their dates are never work. */
  degrees: readonly Span[];
  /** Entries that are no roles but end the one above. */
  careerBreaks: readonly Span[];
  mixedCase: boolean;
}

/** The end of a current role. */
const ONGOING = Number.MAX_SAFE_INTEGER;
/** Where roles land when a heading is missing, or a sidebar is read in the middle of them. */
const MAY_HOLD_ROLES: ReadonlySet<SectionKind> = new Set(['header', 'summary', 'skills', 'languages']);
/** "Member" of a society, "PhD candidate". */
const NO_JOB = /^(?:(?:active|student|life) )?member\b|\b(?:student|candidate)$/i;

function readHeadings(entries: readonly Entry[]): Heading[] {
  const inTurn = (habit?: Habit): Heading[] => {
    let taken = 0;
    return entries.map((entry) => {
      const heading = readHeading(entry, taken, habit);
      taken = heading.end;
      return heading;
    });
  };
  return inTurn(habitOf(inTurn()));
}

function isTitled({ title }: Heading): boolean {
  return title?.part.kind === 'title';
}

/** Under Experience a range of dates is enough; elsewhere it takes a job title and an employer. */
function datedHeadings({ text, lines, periods, degrees, mixedCase }: RoleSources): Heading[] {
  const entries = findEntries(text, lines, periods, mixedCase);
  const isStudy = (heading: Heading): boolean =>
    overlaps(degrees, heading) && (!isTitled(heading) || heading.entry.line.section !== 'experience');
  const isPlainlyWork = (heading: Heading): boolean =>
    isTitled(heading) &&
    heading.employer !== undefined &&
    !isStudy(heading) &&
    !NO_JOB.test(heading.title?.part.text ?? '');
  const among = (test: (section: SectionKind) => boolean): Heading[] =>
    readHeadings(entries.filter(({ line }) => test(line.section)));

  const listed = among((section) => section === 'experience').filter(
    (heading) =>
      !isStudy(heading) &&
      (heading.entry.period?.range || isTitled(heading) || heading.employer?.part.kind === 'employer'),
  );
  const strays = among((section) => MAY_HOLD_ROLES.has(section)).filter(
    (heading) => isPlainlyWork(heading) || (listed.length === 0 && isTitled(heading) && !isStudy(heading)),
  );
  if (listed.length + strays.length > 0) return [...listed, ...strays];
  return among((section) => section !== 'experience' && section !== 'credentials').filter(
    (heading) =>
      isPlainlyWork(heading) &&
      !(heading.entry.line.section === 'education' && SCHOOL.test(text.slice(heading.start, heading.end))),
  );
}

/** "Cashier, Corner Market" with no dates: a title, and an employer beside it or bullets below it. */
function undatedHeadings({ lines, mixedCase }: RoleSources, dated: readonly Heading[]): Heading[] {
  const taken = merge(dated);
  return lines.flatMap((line, index) => {
    if (line.section !== 'experience' || line.bullet || line.text.length > 100 || overlaps(taken, line)) return [];
    const parts = headingParts(line, mixedCase);
    if (!parts?.slice(0, 2).some(({ likeness }) => likeness >= 3)) return [];
    const heading = readHeading({ period: null, line, rows: [{ line, offset: 0, parts }] }, 0);
    const above = lines[index - 1];
    const standsOut =
      dated.length === 0 ||
      heading.employer?.part.kind === 'employer' ||
      (lines[index + 1]?.bullet && above?.bullet && heading.employer);
    return standsOut ? heading : [];
  });
}

/** An employer's line whose dates span the promotions listed right below it. */
function isUmbrella(heading: Heading, next: Heading | undefined): boolean {
  const [outer, inner] = [heading.entry.period, next?.entry.period];
  if (!outer || !inner || !next || isTitled(heading) || !isTitled(next) || next.employer?.part.kind === 'employer')
    return false;
  return inner.first >= outer.first - 6 && (inner.last ?? ONGOING) <= (outer.last ?? ONGOING) + 6;
}

/** Current roles first, then by their end. An undated role keeps its place below the one above it. */
function latestFirst(roles: readonly Role[]): Role[] {
  let end = ONGOING;
  return roles
    .map((role) => {
      end = role.current ? ONGOING : monthNumber(role.end) || end;
      return { role, end };
    })
    .sort((a, b) => b.end - a.end)
    .map(({ role }) => role);
}

export function readRoles(sources: RoleSources): Role[] {
  const { text, sections, degrees, careerBreaks } = sources;
  const dated = datedHeadings(sources);
  const headings = [...dated, ...undatedHeadings(sources, dated)].sort((a, b) => a.start - b.start);
  const stops = merge([...careerBreaks, ...degrees]);
  const roles: Role[] = [];
  let sharedEmployer: string | null = null;
  for (const [index, heading] of headings.entries()) {
    const { entry, title, employer } = heading;
    const next = headings[index + 1];
    if (isUmbrella(heading, next)) {
      sharedEmployer = (employer?.part.kind === 'employer' ? employer : (title ?? employer))?.part.text ?? null;
      continue;
    }
    // An employer on a line of its own above a title also heads the titles that follow without one.
    if (employer) sharedEmployer = title && employer.row.offset < title.row.offset ? employer.part.text : null;

    const titleSpan = title ? wholeTitle(text, title, employer) : { start: heading.start, end: heading.start };
    const limits = [next, stops[indexAt(stops, heading.end)]].map((span) => span?.start ?? text.length);
    const end = Math.max(
      heading.end,
      Math.min(sections[indexAt(sections, heading.start)]?.end ?? text.length, ...limits),
    );
    const { period } = entry;
    roles.push({
      title: squeeze(text.slice(titleSpan.start, titleSpan.end)),
      employer: employer?.part.text ?? sharedEmployer,
      start: period && monthText(period.first),
      end: period?.last ? monthText(period.last) : null,
      current: period?.last === null,
      approximate: period?.approximate ?? false,
      titleSpan,
      heading: spanOf(heading),
      body: { start: heading.end, end },
    });
  }
  return latestFirst(roles);
}
