/** How dates and lengths of time are written. */

import { anyOf, pattern } from '../pattern.ts';

/** With room for "Febuary" and "Septemper", but none for "Marketing", "Junior" or "Decided". */
export const MONTH = anyOf(
  /jan(?:[ua][a-z]{0,4})?|feb[a-z]{0,6}|mar(?:ch)?|apr[a-z]{0,3}|may|june?|july?|aug(?:[ue]?[se]+t)?/,
  /sep(?:t[a-z]{0,6})?|oct(?:o[a-z]{0,4})?|nov(?:em?[a-z]{0,3})?|dec(?:[eo]m[a-z]{0,3})?|spring|summer|fall|autumn|winter/,
);
const YEAR = /19[5-9]\d|20[0-4]\d/;
const DAY = /[0-3]?\d(?: ?(?:st|nd|rd|th))?/;
const WITHIN_DATE = /[\s.,'’‘`´/_–-]{0,4}(?:of )?/;
const MONTH_NUMBER = /1[0-2]|0?[1-9]/;
const AFTER_DAY = pattern('', DAY, /[\s.,/'’-]{0,2}(?:of )?/);
/** "March 2019", "3rd Mar. 2019", "March 3rd, 2019", "Mar-2019". */
const NAMED = pattern('', AFTER_DAY, '?', MONTH, WITHIN_DATE, pattern('', DAY, /[\s,./'’-]{1,3}/), '?', YEAR);
/** "Sept '18", "Mar-19", "10-Mar-19"; but the 19 of "March 19 to April 2" is a day. */
const NAMED_SHORT = pattern('', AFTER_DAY, '?', MONTH, /[.,]? ?['’‘`´"”/-]? ?\d\d(?!st|nd|rd|th)/);
/** "2015 Jan", "2015-January", where the month is not that of the next date. */
const YEAR_THEN_NAME = pattern(
  '',
  YEAR,
  /[ ,./-]{0,2}/,
  MONTH,
  /(?![a-z]|[ .,'’]{0,2}\d|[-/]\d\d(?!\d\d[ ,.-]{0,2}[a-z]{3}))/,
);
const QUARTER = pattern('', /q[1-4][ /-]/, YEAR);
/** "15/03/2019", "3/15/19", "15. 03. 2019". */
const WITH_DAY = anyOf(
  pattern('', /[0-3]?\d ?[./-] ?[0-3]?\d ?[./-] ?/, YEAR),
  /[0-3]?\d\/[0-3]?\d\/\d\d|[0-3]?\d[.-]{1,2}[01]\d[.-]\d\d(?![.-]?\d)/,
);
/** "03/2019", "3.2019", "03/19". */
const NUMBERED = pattern('', MONTH_NUMBER, anyOf(pattern('', / ?\/ ?|[.-]/, YEAR), /\/\d\d/));
/** "2019-03", "2019/03/15". */
const YEAR_FIRST = pattern('', YEAR, /[./-](?:1[0-2]|0[1-9])(?:[./-][0-3]\d)?(?![./]?\d)/);
/** Not within a word or a sum, unless "from" or "to" lost its space; nor the year of "ISO 9001:2008". */
export const DATE = pattern(
  'gi',
  /(?:(?<![a-z\d$£€#])|(?<=from|\bto|\dto|since)|(?=[a-z]{3,9}(?:19|20)\d\d))(?<!\d{4} ?: ?(?=\d{4}))/,
  anyOf(NAMED, NAMED_SHORT, YEAR_THEN_NAME, QUARTER, WITH_DAY, NUMBERED, YEAR_FIRST, YEAR, /['’]\d\d/),
  /(?![\d%+]|s\b|[.,]\d{1,3}\b| ?(?:k[vwgm]|m[wmt]\b|sq|tons?\b|nos\b|hrs|hours))/,
);

/** Any dash, also a full-width one read in the wrong encoding. */
const DASH = /[-‐-―−－~→_]|ï¼\u200B?|â€[“”"]/;
const UNTIL_WORD = /up ?(?:to|till?)|to|untill?|till?|through|thru|bis/;
/** What stands around "to": spaces, and the punctuation of "2015, to: 2019". */
const LOOSE = /[\s.,:()[\]…'’]{0,9}/;
/** "-", "to", " – to", "to till". */
const UNTIL = pattern('', LOOSE, '(?:', anyOf(DASH, UNTIL_WORD), LOOSE, '){1,3}');
const NOW = anyOf(
  /(?:(?:at|the|till?) ?)?(?:pres[ae]?nt|current)(?:ly| (?:date|day|time))?|(?:(?:to|till?|this)[ -]?)?(?:date|now|day)/,
  /on-?going|still(?: (?:date|now|working|continu\w+))?|cont(?:inu\w+|d)?|running|working|onwards?|till|heute/,
);
/** Also the "till date" of "2011 till date 30.04.2013". */
export const JOINS_TWO = pattern('i', '^', UNTIL, /(?:date[ .:]{1,2})?$/);
/** The "Date of leaving :" between two dates in a form. */
export const LEAVING = /^\s*(?:date of )?(?:leaving|reliev\w+|resign\w+|end(?:ing)?|left|exit)(?: date| on)?[\s:-]*$/i;
/** " - Present", " till date", " onwards", " (current)", and "Present" in the next cell. */
export const GOES_ON = pattern(
  'i',
  '^',
  anyOf(
    pattern('', UNTIL, NOW),
    /[\s,(]*(?:on[ -]?wards?|(?:still|currently|presently) working|and (?:still|continuing)|(?:[-–—]|to) ?\.{2,})/,
    /\s{1,3}\(?(?:present(?:ly)?|current(?:ly)?|continu\w+|working)(?=[).]| *(?:$|[\r\n\t]))/,
  ),
  /(?![a-z])(?: ?\(?(?:19|20)\d\d(?! ?(?:[-–—]|to)))?/,
);
/** The "-21" of "2019-21" and the " to 21" of "2019 to 21". */
export const SHORT_END = pattern('', /^ ?/, anyOf(DASH, /\/|to/), / ?(\d\d)\b(?![%/]|\.\d)/);
/** The "Jan - " of "Jan - Mar 2020", and the "5 Jan to " of "5 Jan to 9 Mar 2020". */
export const SHARED_YEAR = pattern('i', /\b/, `(${MONTH.source})`, /(?: \d\d?(?:st|nd|rd|th)?)?/, UNTIL, '$');
export const SINCE = /\b(?:since|seit|w\.?e\.?f\.?)[\s:-]{0,3}(?:from )?$/i;
/** "Tarn LTDfrom 2019" */
export const GLUED_FROM = /(?<=[A-Za-z])from $/;
export const BETWEEN = /\bbetween $/i;

export const AND = /^ and $/i;

export const NUMBER_WORDS =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );
/** "8 years", "8.5+ yrs", "eight (8) years and 6 months". */
const YEARS = pattern(
  '',
  `(?<![\\d.])\\b(\\d\\d?(?:\\.\\d\\d?)?|${NUMBER_WORDS.join('|')})`,
  /(?: ?\(\d\d?\))?[ -]?(?:\+|plus)? ?(?:years?|yrs?)\b['’.]?s?\+?/,
  /(?:,? (?:and |& )?(\d\d?) months?)?/,
);
/** "8 years of hands-on site experience", and "Total experience : 8 years". */
export const STATED_YEARS = pattern(
  'gi',
  anyOf(
    pattern('', YEARS, /(?:[\s,]{1,3}(?!ago|old|with\b|at\b)[\w/&-]{1,20}){0,5}?\s{1,3}experi[ae]nce/),
    pattern('', /experi[ae]nce(?: of| is)?[\s:(–—-]{1,6}(?:(?:more than|over|about|around|nearly|total) )?/, YEARS),
  ),
);
/** An employer's account of itself: "a firm with 40 years of experience". */
export const OF_A_FIRM = /\b(?:company|firm|group|contractor|organi[sz]ation|we|our)\b[^.]*$/i;
export const TOTAL = /\b(?:total|overall|over all)\b/i;
