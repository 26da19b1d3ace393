import type { Span } from '../../../common/document.ts';
import { blank, indexAt, overlaps, passagesOf } from '../document/spans.ts';
import { anyOf, pattern } from '../language/pattern.ts';
import type { Period } from './dates.ts';
import type { Line } from './lines.ts';

export interface CareerBreaks {
  /** Entries among the roles, with their dates. */
  entries: Span[];
  /** Wording within a sentence, and what an entry says of home and family. */
  wording: Span[];
}

const LEAVE =
  /(?:maternity|paternity|parental|adoption|family|medical|sick|carer['’]?s?|compassionate|personal) (?:leave|break)/;
const TIME_OFF =
  /(?:career|employment) (?:break|gap|pause)|sabbatical(?: leave)?|gap year|leave of absence|time (?:out|off)|unemployed/;
const AT_HOME = anyOf(
  /stay[ -]at[ -]home (?:parent|m[ou]m|mother|dad|father)|full[ -]time (?:parent|m[ou]m|mother|dad|father)/,
  /homemaker|house(?:wife|husband)|family (?:carer|caregiver)|raising (?:a |my )?(?:family|children)/,
);
export const CAREER_BREAK = pattern('gi', /\b/, anyOf(LEAVE, TIME_OFF, AT_HOME), /\b/);

/** "Career break to raise a family", but not the job "Maternity leave cover". */
const ENTRY = pattern(
  'i',
  /^[\s,:|()*–—-]{0,60}(?:(?:planned|extended|on) )?/,
  CAREER_BREAK,
  /\s*$|\s{0,40}[,.:|(*/–—-]|\s{2}| (?:to|for|due|from|while|and|in|with|caring|raising|travell?ing)\b/,
);
/** "Took a two-year career break to raise my children", up to the end of the clause. */
const IN_A_SENTENCE = pattern(
  'gi',
  anyOf(
    /\b(?:(?:now )?returning (?:to [a-z]{2,20} )?)?(?:after|following)|\breturn(?:ing|ed) from|\b(?:I )?took|\bcurrently on/,
    /\((?:including|incl\.)? ?/,
  ),
  / ?(?:[\w-]{1,12} ){0,3}/,
  CAREER_BREAK,
  /(?! cover)(?:,? (?:(?:to|for|from|in|due|between|caring|raising)\b|\d)[^,.;)\n]{0,80})?\)?/,
);
const HOME_AND_FAMILY =
  /\b(?:child|children|kids|baby|twins|sons?|daughters?|family|parents?|mother|father|relative|household|illness|recover\w*)\b/i;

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
