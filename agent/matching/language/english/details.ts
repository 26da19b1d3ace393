/** How a resume gives the personal details that no score may depend on. */

import { anyOf, pattern } from '../pattern.ts';
import { STREET } from '../streets.ts';

const BIRTH = /(?:date|place|year) of birth|birth ?(?:date|day|place)|d\.?o\.?b\.?|born|age/;
const FAMILY =
  /(?:marital|civil|family) status|children|dependants|dependents|(?:father|mother|husband|spouse)(?:['’]?s)? name|maiden name/;
const IDENTITY =
  /nationality|religion|caste|race|ethnicity|gender|sex|pronouns|height|weight|blood group|passport (?:no\.?|number)/;
const LABEL = anyOf(BIRTH, FAMILY, IDENTITY);
/** Labels that are clear without a colon: "Date of birth 4 May 1990", "Born 1990", "Age 34". */
const PLAIN_LABEL =
  /date of birth|d\.?o\.?b\b|marital status(?= (?:single|married))|nationality\b|born(?= (?:on |in )?(?:\d|\w+ \d))|aged?(?= \d\d *(?:$|[,|•·]))/;
const OPENS_DETAIL = /(?<=^|[|•·,;(\t*] ?| {2}|\. )/;
/** A value ends where the next detail begins, but "May 4, 1990" is one value. */
const VALUE = pattern(
  '',
  /[\s*:|-]{0,40}/,
  anyOf(pattern('', /\b/, LABEL, / ?:/), /[^|•·;\t,.:]|[,.](?= ?\d)|\.(?! )/),
  '{0,80}',
  /(?![\w:])/,
);
export const LABELLED = pattern(
  'gi',
  OPENS_DETAIL,
  anyOf(pattern('', LABEL, /(?=[ *]{0,40}[:\t|]| [-–] )/), PLAIN_LABEL),
  VALUE,
);
export const MAY_BE_LABELLED = pattern('i', /\b/, LABEL, /d?(?![a-z])/);

/** "Married", "Female", "34 years old", standing by itself. */
const STATUS = anyOf(
  /(?:married|single|unmarried|divorced|widowed)(?:,? (?:with )?\w+ (?:children|child|kids))?/,
  /(?:fe)?male|non-binary|\d\d (?:years? old|y\/?o)|(?:mother|father) of \w+/,
  /christian|muslim|hindu|jewish|sikh|buddhist|catholic/,
);
export const UNLABELLED = pattern('gi', OPENS_DETAIL, STATUS, /(?= ?(?:$|[|•·,;.)\t])| {2})/);
/** "(she/her)", "THEY/THEM". */
export const PRONOUN_SET = /\(?\b(?:she|he|they|ze|xe) ?\/ ?(?:her|him|them|they|zir|xem)(?: ?\/ ?[a-z]{3,6})?\b\)?/gi;
/** "12 Mill Lane", "Flat 2, 480 N. Oak St". The town stays, as a job may ask for it. */
export const ADDRESS = pattern('gi', STREET, /\.?(?:,? (?:apt|suite|unit|#)\.? ?\w{1,5})?/);
/** The "Email:" before a contact, which would otherwise read as a skill. */
export const CONTACT_LABEL =
  /\b(?:(?:full )?name|e-?mail(?: id)?|(?:tele)?phone|tel|mob(?:ile)?|cell|address|linkedin|github|website) ?:/gi;
