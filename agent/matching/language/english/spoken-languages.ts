/** How a resume says which languages its writer speaks, and how well. */

import { anyOf, pattern } from '../pattern.ts';

const BASIC = /basic|beginner|beginning|elementary|limited(?: working)?|some|a little|learning|a[12]/;
const WORKING = /conversational|conversant|intermediate|(?:professional )?working|good|moderate|b[12]/;
const FLUENT =
  /fluent(?:ly)?|fluency|native|mother tongue|first language|(?:bi|tri|multi)-?lingual|proficient|advanced|full professional|excellent|c[12]/;
export const LEVEL = pattern(
  'gi',
  /\b/,
  anyOf(pattern('', '(', BASIC, ')'), pattern('', '(', WORKING, ')'), FLUENT),
  /\b/,
);
/** Away from Languages, these show that "French" is a language and not a cuisine. */
export const SPOKEN =
  /\b(?:languages?|speaks?|speaker|spoken|fluen\w+|\w+lingual|mother tongue|conversational|translat\w+|interpret\w+|[a-c][12])\b/i;
/** What may stand between a language and the level after it: "Spanish (", "Spanish – ". */
export const THEN_LEVEL = /^[\s:(|–—-]{0,9}(?:(?:language|chinese|level|spoken|written|and|at|is)[\s:(]{1,2}){0,3}$/i;
/** What may stand between a level and its language, other languages aside: "fluent in written ", "basic ". */
export const THEN_LANGUAGE =
  /^(?:[\s:,/&()-]|\b(?:in|and|both|of|s|written|spoken|verbal|oral|speaker|knowledge|proficiency|command|level|languages?)\b)*$/i;
/** A language as an adjective: "French cuisine", "English teacher". */
export const AS_ADJECTIVE =
  /^ (?!and|or|with|at|in|to|for|as|language|speak|spoken|written|fluen|native|level|prof|trans|interp)[a-z]{3}/;

/** The word that a level leads to: "fluent in Hindi". */
export const AFTER_LEVEL = /^ (?:in )?([a-z]+)/i;

const SKILL = /(?:read|writ|speak|spoke|understand|listen)[a-z]*/;
export const SPEAKING = /^sp/i;
export const NO = /^(?:no|n|nil|none|n\/a|[✗✘])$/i;
/** The next cell of a row in a table of languages, with its label if it has one: "No", "Speak: Yes". */
export const CELL = pattern(
  'giy',
  /[\s:;,|()/–—-]{1,40}/,
  '(?:(',
  SKILL,
  ')',
  /[\s:?(–—-]{1,9}/,
  ')?(',
  anyOf(/yes|y|no|n\/a|n|nil|none|[✓✔✗✘]|poor|fair|average|very good/, BASIC, WORKING, FLUENT),
  ')(?![a-z])',
);
/** The headings of such a table: "Read Write Speak". */
export const COLUMNS = pattern('gi', /\b/, SKILL, '(?:', /[\s,|/]{1,40}/, SKILL, '){1,4}');
