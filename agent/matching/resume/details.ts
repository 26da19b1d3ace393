/** Personal details that many resumes give and that no score may depend on. */

import type { Span } from '../../../common/document.ts';
import { passagesOf } from '../document/spans.ts';
import { anyOf, pattern } from '../language/pattern.ts';
import { STREET } from '../language/streets.ts';
import type { Line } from './lines.ts';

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
const LABELLED = pattern(
  'gi',
  OPENS_DETAIL,
  anyOf(pattern('', LABEL, /(?=[ *]{0,40}[:\t|]| [-–] )/), PLAIN_LABEL),
  VALUE,
);
const MAY_BE_LABELLED = pattern('i', /\b/, LABEL, /d?(?![a-z])/);

/** "Married", "Female", "34 years old", standing by itself. */
const STATUS = anyOf(
  /(?:married|single|unmarried|divorced|widowed)(?:,? (?:with )?\w+ (?:children|child|kids))?/,
  /(?:fe)?male|non-binary|\d\d (?:years? old|y\/?o)|(?:mother|father) of \w+/,
  /christian|muslim|hindu|jewish|sikh|buddhist|catholic/,
);
const UNLABELLED = pattern('gi', OPENS_DETAIL, STATUS, /(?= ?(?:$|[|•·,;.)\t])| {2})/);
/** "(she/her)", "THEY/THEM". */
const PRONOUN_SET = /\(?\b(?:she|he|they|ze|xe) ?\/ ?(?:her|him|them|they|zir|xem)(?: ?\/ ?[a-z]{3,6})?\b\)?/gi;
/** "12 Mill Lane", "Flat 2, 480 N. Oak St". The town stays, as a job may ask for it. */
const ADDRESS = pattern('gi', STREET, /\.?(?:,? (?:apt|suite|unit|#)\.? ?\w{1,5})?/);
/** The "Email:" before a contact, which would otherwise read as a skill. */
const CONTACT_LABEL =
  /\b(?:(?:full )?name|e-?mail(?: id)?|(?:tele)?phone|tel|mob(?:ile)?|cell|address|linkedin|github|website) ?:/gi;

/** A private matter or a relative, with the value beside its label or else on the line below. */
function labelledDetail(line: Line, below: Line | undefined): Span[] {
  const { label, text, start } = line;
  if (line.heading || (label?.kind !== 'private' && label?.kind !== 'relative')) return [];
  // Among the roles, "Age UK" is no label.
  if (line.section === 'experience' && !/[:\t]/.test(text.slice(0, label.valueAt))) return [];
  if (label.valueAt >= text.length)
    return below && !below.heading && !below.label && below.text.length < 40 ? [line, below] : [line];
  const length = text.slice(label.valueAt).search(/[\t|•·;]|\. [A-Z]\w+ \w+ \w|$/);
  return [{ start, end: start + label.valueAt + length }];
}

/** `isAboutPerson` picks the lines where a bare "Single" or a street can only be a personal detail. */
export function findUnscoredDetails(lines: readonly Line[], isAboutPerson: (line: Line) => boolean): Span[] {
  const details: Span[] = [];
  for (const [index, line] of lines.entries()) {
    const personal = isAboutPerson(line);
    const patterns = personal ? [UNLABELLED, PRONOUN_SET, ADDRESS, CONTACT_LABEL] : [];
    // In a role's bullets, "Age: 3 to 5" is about the work.
    if (!(line.bullet && line.section === 'experience')) {
      if (MAY_BE_LABELLED.test(line.text)) patterns.push(LABELLED);
      details.push(...labelledDetail(line, personal ? lines[index + 1] : undefined));
    }
    for (const each of patterns) for (const found of passagesOf(line.text, each, line.start)) details.push(found);
  }
  return details;
}
