/** What opens a section or a sentence, and what cannot end one. */

/** "Teaching Experience", but not the skill "Customer Experience". */
export const SOME_EXPERIENCE = /^(?!customer|user|patient|guest|client|years)(?:[a-z-]+ ){1,3}experience$/;
export const SALUTATION =
  /^(?:(?:dear|respected)\s[^.!?]{0,12}.{0,30}|to whom (?:so ?ever )?it may concern.?|sir(?:\/madam)?,)$/i;
export const SIGN_OFF =
  /^(?:(?:yours?|very) )?(?:sincerely|faithfully|truly|respectfully)(?: yours)?\W*$|^(?:with |thanks? (?:and|&) )?(?:\w+ )?regards\W*$/i;

/** "Great experience" is no heading. */
export const EXPERIENCE_IN_SENTENCE = /^[A-Z].* experience$/;

/** Weak words that head a section with no other: "Personal". */
export const HEADS_ALONE = /^(?:personal|academic|educational)$/;

export const DECLARATION = /^i\b.{0,30}\b(?:declare|certify|affirm|solemnly)\b/i;
export const AIM = /^(?:to (?:work|obtain|secure|be|seek|pursue|achieve|build|get)|seeking|looking for)\b/i;
export const STUDY =
  /\b(?:universit|college|school|board\b|diploma|bachelor|master of|b\.? ?(?:tech|sc|com|e\b)|m\.?b\.?a|degree)/i;
export const WORKED_AS = /\b(?:work(?:ed|ing)|employed)\b.{0,80}\bas\b/i;

/** Where a resume that lost its line breaks had them: at a heading in capitals, a bullet or a sentence's end. */
export const HEADING =
  /(?:(?:WORK|PROFESSIONAL|TECHNICAL) )?(?:SUMMARY|PROFILE|EXPERIENCE|EDUCATION|SKILLS|CERTIFICATIONS)\b:?/;

/** "Name of company" is "Name company" in the list of labels. */
export const NO_PART_OF_LABEL = /\bof /g;

/** "…bank statements Prepared the budget": a list that lost its bullets in a form, if the capital opens a verb. */
export const LOST_BULLET = /\s(?![a-z])(?<=\b[a-z]{3,30}\s)\s*(?=[A-Z][a-z]{3,}ed\s+[a-z])/g;

/** A line that cannot be over: it ends in "and", "of" or a comma. */
export const LEFT_HANGING = /(?:[,&/(-]| (?:and|or|of|the|an?|to|for|with|in|on|at|by|from|as|including))$/i;
