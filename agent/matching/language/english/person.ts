/** How a resume names its writer, and introduces their contacts. */

import { anyOf, pattern } from '../pattern.ts';

export const HONORIFIC = /(?:mrs?|ms|mx|miss|dr|prof|sir|dame|shri|smt|engr?|er)(?:\. ?| )/;
const DOCUMENT_TITLE = /(?:curr?icul[au]m[ -]vit\w+|r[eé]sum[eé]|c\.?v\.?|bio-? ?data)(?: of| for)? /;
export const LEAD_IN = pattern(
  'i',
  '^',
  anyOf(/(?:my |full )?name(?: is)? |i am /, DOCUMENT_TITLE),
  '?',
  HONORIFIC,
  '?',
);
export const GENERATION = /^,? (?:jr|sr|ii|iii|iv)\b\.?/i;
/** Words of a name that go without a capital. */
export const PARTICLE = /^(?:van|von|de[rnl]|della|d[aio]s|l[aeo]s|bint?i?|ibn|ter)$/;

export const RELATIVE = /\b(?:father|mother|husband|spouse|wife|guardian|[sdwc]\/o\b)/i;
export const AGENCY = /\b(?:recruit(?:ment|ing|ers)|staffing|manpower|consultan(?:cy|ts)|personnel|talent|search)\b/i;

export const OPENS_DOCUMENT = /^(?:curr?ic|r[eé]sum[eé]|c\.?v\b|bio)/i;

export const SIGNING = /^(?:date|place|sign)/i;

export const COMMON_HONORIFIC = /\b(?:mrs?|ms|dr)\b/i;

export const ADDRESSEE = /^(?:mrs?|ms|miss|dr|to)\b/i;

export const GREETING = /^dear\b/i;

/** Not in capitals: "HIM" and "SHE" are fields of work. */
export const PRONOUN =
  /\b(?:[Ss]he|[Hh](?:e|ers?|i[ms]|erself|imself)|[Tt]he(?:y|m|irs?|msel(?:f|ves)))\b(?:['’](?:s|d|ll|ve|re)\b)?/g;
/** "Nine years, seven of them in an ICU": it tells nothing of the writer. */
export const PLURAL_PRONOUN = /^the(?:y|m|irs?|mselves)(?:['’](?:d|ll|ve|re))?$/i;
export const SENTENCE_START = /(?<=(?:^|[\n.!?,•*-]) {0,3})|(?<=\b(?:and|but|that) )(?=\S{1,30}['’]s )/;
/** "Ruby is a nurse", "Ruby led", "Ruby's career"; but not "Ruby based" or "Ruby is my first language". */
export const AS_SUBJECT = pattern(
  '',
  '(?=',
  anyOf(
    /['’]s /,
    / (?:is|was|has|had|brings|holds|leads|led|works|manages|enjoys|speci\w+es|(?!based|related|powered)[a-z]{2,}ed) /,
  ),
  /(?![^\n.]{0,40}\b(?:my|language|used)\b)/,
  ')',
);

/** The label of "Email-jo@example.com", which is no part of the address. */
export const GLUED_LABEL = /^(?:e-?mail|mail)(?:[-.]?id)?\.?-+|^id-/i;
/** After its label a number needs no known shape: "Mobile: 971 55 501 0145". */
export const AFTER_LABEL =
  /\b(?:mob(?:ile)?|mo|ph(?:one)?|tel(?:ephone)?|cell|contact|gsm|whatsapp)\b[^\p{L}\d\n]{0,6}(?:(?:no|number)\b[^\p{L}\d\n]{0,8})?$/iu;
/** "License #4155550123" identifies a credential, not a line. */
export const NUMBERS_SOMETHING_ELSE =
  /(?:licen[sc]e|npi|isbn|patent|certificate|passport|cnic|iqama|fax|\$)[^\n\d]{0,9}$/i;

export const OFFICE_MAILBOX =
  /^(?:cvs?|resumes?|jobs?|careers?|recruit\w*|talent|hr\w{0,4}|info|admin|office|enquiries|apply|applications)@/i;

/** "Location: Leeds", "Based in Leeds". */
export const LIVES_IN = /^(?:(?:current )?location ?:|based in|lives in)\s*(.{2,60})$/i;
