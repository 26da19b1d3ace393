/** The length of the whole career, where the resume states it. */

import { indexAt, matchesOf } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import type { Page } from './page.ts';
import type { StatedYears } from './profile.ts';

const { NUMBER_WORDS, STATED_YEARS, OF_A_FIRM, TOTAL } = ENGLISH.patterns.dates;

const LONGEST_CAREER = 50;

/** Among the roles a number of years is that of one job, unless it is called the total or heads them all. */
export function readStatedYears({ text, lines }: Page): StatedYears | null {
  const stated = matchesOf(text, STATED_YEARS).flatMap(({ 0: said, index: start, ...groups }) => {
    const index = indexAt(lines, start);
    const line = lines[index];
    const [count = '', months = '0'] = [groups[1] ?? groups[3], groups[2] ?? groups[4]];
    const years = (Number(count) || NUMBER_WORDS.indexOf(count.toLowerCase()) + 1) + Number(months) / 12;
    const before = text.slice(Math.max(line?.start ?? 0, start - 80), start);
    const isTotal = TOTAL.test(before + said);
    const headsRoles = line?.opens !== undefined || lines[index - 1]?.heading === true;
    const isOfCareer = isTotal || headsRoles || (line?.section !== 'experience' && line?.section !== 'projects');
    if (!isOfCareer || years <= 0 || years > LONGEST_CAREER || (OF_A_FIRM.test(before) && !isTotal)) return [];
    return { years: Math.round(years * 10) / 10, span: { start, end: start + said.length } };
  });
  return stated.sort((a, b) => b.years - a.years)[0] ?? null;
}
