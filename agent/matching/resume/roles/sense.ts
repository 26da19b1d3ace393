/** Readings that score well and make no sense. They are too rare among the labelled CVs for the weights to learn. */

import { within } from '../../document/spans.ts';
import { ENGLISH } from '../../language/english.ts';
import { namesJob } from '../../language/job-titles.ts';
import type { Page } from '../page.ts';
import { type Anchor, onLines, type Phrases } from './anchors.ts';
import type { Link } from './links.ts';
import { SHORT } from './phrase-features.ts';
import type { Phrase } from './phrases.ts';

const { AT_PRESENT, ATTENDANCE, CLIENT, HAD_A_JOB, LENGTH_OF_TIME, SAYS_NO_TITLE, VALIDITY } = ENGLISH.patterns.roles;

const LIKELY = 0.5;
/** From this chance, a phrase may be a title in words that no list has. */
const POSSIBLE = 0.2;
/** In months. A bare year counts from its middle. */
const SAME_START = 6;

/** "Six Month" and "Expiry date" stand where a title might. No title is better than those. */
export function mayBeTitle({ text, lines }: Page, phrase: Phrase): boolean {
  const written = text.slice(phrase.start, phrase.end);
  if (SAYS_NO_TITLE.test(written)) return false;
  if (namesJob(written) || (phrase.chance > POSSIBLE && !LENGTH_OF_TIME.test(written))) return true;
  return within(lines[phrase.line]?.words ?? [], phrase).some(({ kind }) => kind === 'work');
}

/** A client or a project is not the employer, and neither is "As". */
export function mayBeEmployer({ text, lines }: Page, phrase: Phrase): boolean {
  const line = lines[phrase.line];
  if (!line || CLIENT.test(text.slice(line.start, phrase.start))) return false;
  return within(line.words, phrase).some(({ kind }) => kind !== 'link') || phrase.lastLine > phrase.line;
}

/** With no title of their own, dates are no job's if they are a passport's, a course's, or years that a duty mentions. */
export function datesSomethingElse({ text, lines }: Page, { period, line, start }: Anchor, title?: Phrase): boolean {
  const own = lines[line];
  if (!own || namesJob(text.slice(own.start, start)) || HAD_A_JOB.test(own.text)) return false;
  if (title) return ATTENDANCE.test(own.text) && !namesJob(text.slice(title.start, title.end));
  const isDuty = own.bullet && own.words.length > SHORT && period?.approximate === true;
  return isDuty || ATTENDANCE.test(own.text) || [own, lines[line - 1]].some((each) => VALIDITY.test(each?.text ?? ''));
}

/** "Presently working as a buyer" is not the title of dates that are over, if they have one on their own line. */
export function ofItsTime({ lines }: Page, { period, line }: Anchor, titles: readonly Link[]): readonly Link[] {
  if (!period?.last || !titles.some(({ phrase }) => phrase.line === line && phrase.chance > LIKELY)) return titles;
  return titles.filter(({ phrase }) => phrase.line === line || !AT_PRESENT.test(lines[phrase.line]?.text ?? ''));
}

/** In a form that states each job's title below its dates, the title above them is that of the job before. */
export function titlesBelow(
  { lines }: Page,
  jobs: readonly Anchor[],
  titles: readonly (readonly Link[])[],
): Link[] | undefined {
  const stated = titles.map((links) =>
    links.filter(({ phrase }) => phrase.isStated && lines[phrase.line]?.section === 'experience'),
  );
  const below = jobs.flatMap(
    ({ line }, index) =>
      stated[index]?.find(
        ({ phrase }) => phrase.line > line && phrase.line < (jobs[index + 1]?.line ?? lines.length),
      ) ?? [],
  );
  const opensWithTitle = stated[0]?.some(({ phrase }) => phrase.line <= (jobs[0]?.line ?? 0));
  return jobs.length > 2 && below.length === jobs.length && !opensWithTitle ? below : undefined;
}

/** "Experience: 2009 to date" dates a whole career: it opens with the first of several jobs, and names no employer. */
export function spansCareer(page: Page, phrases: Phrases, anchor: Anchor, jobs: readonly Anchor[]): boolean {
  const { period, line } = anchor;
  if (anchor !== jobs[0] || !period?.range || period.last !== null) return false;
  const starts = jobs.slice(1).flatMap((job) => (job.period?.range ? job.period.first : []));
  const isNamed = onLines(page, phrases.employer, line - 1, line + 1).some(
    (employer) => employer.chance > LIKELY && employer.line !== jobs[1]?.line,
  );
  return !isNamed && starts.length > 2 && Math.abs(Math.min(...starts) - period.first) <= SAME_START;
}
