/** The words around a degree or a credential. */

import { anyOf, pattern } from '../pattern.ts';

export const SCHOOL = /\b(?:universi|college|school|institut|academy|polytechnic|board\b)/i;
/** "MS Office", "JD Edwards", "master data". */
export const PRODUCT =
  /^[\s.-]{0,3}(?:office|word|excel|power ?|project\b|access|sql|outlook|windows|dos|paint|visio|teams|dynamics|edwards|data\b|plan|of (?:many|all|ceremonies))/i;

export const ALSO_A_PRODUCT = /^(?:m\.? ?s|j\.? ?d|master)$/i;

export const ALSO_A_WORD = /^(?:[a-z] ?[a-z]{1,2}|march)$/i;

const UNFINISHED = anyOf(
  /in[ -]progress|expected|anticipat|p[ue]rsu?i?ng|perusing|in process|doing\b|running|continuing(?! ed)|\bcont\)|appear(?:ing|ed)|awaited|undergoing|arrears?\b|backlogs?|candidate|currently|on-?going|enrolled|studying|pending|to be (?:completed|awarded)/,
  /towards?\b|incomplete|discontinued?|undergraduate\)|unfinished|not (?:completed|finished)|did not|no degree|withdrew|drop(?:ped)?[ -]?out|\babd\b|some college/,
  /(?:-|–|,|to) ?(?:present|current|date|now)\b/,
);
export const IS_UNFINISHED = pattern('i', /\b|(?=[-–,])/, UNFINISHED);
/** "Coursework for a BS", "60 credits of an AA". */
export const PART_OF = /(?:coursework|credits|courses|classes) (?:in|for|of)(?: an?)? $/i;
/** A line that only dates or qualifies the degree above it. */
export const NOTE = pattern('i', /^\(?(?:(?:\w{3,9}\.? )?[\d/ ]{4,8})?/, UNFINISHED);

/** A table's cell that says so, in the row of the degree. */
export const STATUS_CELL = /(?:^|\t)\(? ?(?:currently )?(?:pursu?ing|appearing|awaited|running|on-?going)\b/i;

export const STILL_THERE = /\d ?(?:[-–—]|to) ?(?:present|current|now)\b|\bexpected\b.{0,24}\d/i;

/** What stands between a degree and its subject: "'s degree in", " of Science, ", " (Hons) ". */
export const BEFORE_FIELD =
  /^(?:[\s.,:–—-]|\((?=\p{L}[\p{L} &]{4,}\))|[bm](?:a|sc?)(?=,)|degree\b|\([\w. ]{2,8}\)|hons\b|(?:of )?(?:applied |fine )?(?:science|arts?|philosophy)\b(?= ?(?:in|degree|[,:(–—-]))|(?:of|in(?! progress)|major)\b)*/iu;
export const AFTER_FIELD =
  /(?:^| )(?:from|at|with|gpa|expected|in progress|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[a-z]*(?:ary|ch|il|ust|ber)|[ety])?)\b.*| {2}.*/i;

export const IN_SUBJECT = /^ in (?!progress)/i;

/** What may follow a degree whose subject is on the next line. */
export const SAYS_NO_SUBJECT = /\b(?:degree|of)\b/gi;

export const CREDENTIAL_WORD =
  /\b(?:certifi(?:ed|cat(?:e|ion)s?)|licen[sc](?:e[ds]?|ure)|chartered|charterholder|accredited|registration)\b/gi;
