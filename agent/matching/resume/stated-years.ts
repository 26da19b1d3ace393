/** The length of the whole career, where the resume states it. */

import { indexAt, matchesOf } from '../document/spans.ts';
import { anyOf, pattern } from '../language/pattern.ts';
import type { Page } from './page.ts';
import type { StatedYears } from './profile.ts';

const NUMBERS =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );
/** "8 years", "8.5+ yrs", "eight (8) years and 6 months". */
const YEARS = pattern(
  '',
  `(?<![\\d.])\\b(\\d\\d?(?:\\.\\d\\d?)?|${NUMBERS.join('|')})`,
  /(?: ?\(\d\d?\))?[ -]?(?:\+|plus)? ?(?:years?|yrs?)\b['’.]?s?\+?/,
  /(?:,? (?:and |& )?(\d\d?) months?)?/,
);
/** "8 years of hands-on site experience", and "Total experience : 8 years". */
const STATED = pattern(
  'gi',
  anyOf(
    pattern('', YEARS, /(?:[\s,]{1,3}(?!ago|old|with\b|at\b)[\w/&-]{1,20}){0,5}?\s{1,3}experi[ae]nce/),
    pattern('', /experi[ae]nce(?: of| is)?[\s:(–—-]{1,6}(?:(?:more than|over|about|around|nearly|total) )?/, YEARS),
  ),
);
/** An employer's account of itself: "a firm with 40 years of experience". */
const OF_A_FIRM = /\b(?:company|firm|group|contractor|organi[sz]ation|we|our)\b[^.]*$/i;
const TOTAL = /\b(?:total|overall|over all)\b/i;
const LONGEST_CAREER = 50;

/** Among the roles a number of years is that of one job, unless it is called the total or heads them all. */
export function readStatedYears({ text, lines }: Page): StatedYears | null {
  const stated = matchesOf(text, STATED).flatMap(({ 0: said, index: start, ...groups }) => {
    const index = indexAt(lines, start);
    const line = lines[index];
    const [count = '', months = '0'] = [groups[1] ?? groups[3], groups[2] ?? groups[4]];
    const years = (Number(count) || NUMBERS.indexOf(count.toLowerCase()) + 1) + Number(months) / 12;
    const before = text.slice(Math.max(line?.start ?? 0, start - 80), start);
    const isTotal = TOTAL.test(before + said);
    const headsRoles = line?.opens !== undefined || lines[index - 1]?.heading === true;
    const isOfCareer = isTotal || headsRoles || (line?.section !== 'experience' && line?.section !== 'projects');
    if (!isOfCareer || years <= 0 || years > LONGEST_CAREER || (OF_A_FIRM.test(before) && !isTotal)) return [];
    return { years: Math.round(years * 10) / 10, span: { start, end: start + said.length } };
  });
  return stated.sort((a, b) => b.years - a.years)[0] ?? null;
}
