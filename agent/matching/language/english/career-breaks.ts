/** How a resume tells of time away from work. */

import { anyOf, pattern } from '../pattern.ts';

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
export const ENTRY = pattern(
  'i',
  /^[\s,:|()*–—-]{0,60}(?:(?:planned|extended|on) )?/,
  CAREER_BREAK,
  /\s*$|\s{0,40}[,.:|(*/–—-]|\s{2}| (?:to|for|due|from|while|and|in|with|caring|raising|travell?ing)\b/,
);
/** "Took a two-year career break to raise my children", up to the end of the clause. */
export const IN_A_SENTENCE = pattern(
  'gi',
  anyOf(
    /\b(?:(?:now )?returning (?:to [a-z]{2,20} )?)?(?:after|following)|\breturn(?:ing|ed) from|\b(?:I )?took|\bcurrently on/,
    /\((?:including|incl\.)? ?/,
  ),
  / ?(?:[\w-]{1,12} ){0,3}/,
  CAREER_BREAK,
  /(?! cover)(?:,? (?:(?:to|for|from|in|due|between|caring|raising)\b|\d)[^,.;)\n]{0,80})?\)?/,
);
export const HOME_AND_FAMILY =
  /\b(?:child|children|kids|baby|twins|sons?|daughters?|family|parents?|mother|father|relative|household|illness|recover\w*)\b/i;
