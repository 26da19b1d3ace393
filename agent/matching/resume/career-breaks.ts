import type { Span } from '../../../common/document.ts';
import { blank, indexAt, overlaps, passagesOf } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import type { Period } from './dates.ts';
import type { Line } from './lines.ts';

const { CAREER_BREAK, ENTRY, IN_A_SENTENCE, HOME_AND_FAMILY } = ENGLISH.patterns.careerBreaks;

export interface CareerBreaks {
  /** Entries among the roles, with their dates. */
  entries: Span[];
  /** Wording within a sentence, and what an entry says of home and family. */
  wording: Span[];
}

/** `periods` are the dates of `text`. */
export function findCareerBreaks(text: string, lines: readonly Line[], periods: readonly Period[]): CareerBreaks {
  const mentions = passagesOf(text, CAREER_BREAK);
  const breaks: CareerBreaks = { entries: [], wording: [] };
  if (mentions.length === 0) return breaks;

  const undated = blank(text, periods);
  const isDated = (line: Line): boolean => overlaps(periods, line);
  const isOnlyDates = (line: Line | undefined): line is Line =>
    line !== undefined && isDated(line) && !/\p{L}/u.test(undated.slice(line.start, line.end));
  for (const index of new Set(mentions.map(({ start }) => indexAt(lines, start)))) {
    const line = lines[index];
    if (!line) continue;
    const [above, below] = [lines[index - 1], lines[index + 1]];
    const dates = isDated(line) ? line : [below, above].find(isOnlyDates);
    const standsAlone = line.section === 'experience' && !line.bullet && line.text.length < 60;
    if ((dates || standsAlone) && ENTRY.test(undated.slice(line.start, line.end))) {
      breaks.entries.push({
        start: Math.min(line.start, dates?.start ?? line.start),
        end: Math.max(line.end, dates?.end ?? 0),
      });
      const account = lines[dates === below ? index + 2 : index + 1];
      if (
        account &&
        !isDated(account) &&
        (account.bullet || account.text.endsWith('.')) &&
        HOME_AND_FAMILY.test(account.text)
      )
        breaks.wording.push(account);
    } else {
      for (const found of passagesOf(line.text, IN_A_SENTENCE, line.start)) breaks.wording.push(found);
    }
  }
  return breaks;
}
