/** How a resume states an address, notice and pay. */

/** "I live in", "currently based in": in a sentence, only these speak of the writer. "Families living in" does not. */
export const OF_THE_WRITER = /^(?:i|now|current\w*|present\w*|permanent) /i;
/** "University of Madras", "Delhi Public School", "5 years in Qatar". */
export const NO_ADDRESS =
  /\b(?:universit|college|school|institute|academy|board|ltd|limited|llc|inc\b|bank|experience|years?\b|worked|working|licen[cs]e|passport|approved|certified)/i;
/** "Delhi Road", "Mysore Street". */
export const STREET_AFTER = /^ (?:road|rd|street|st|avenue|ave|lane|drive|way|highway|house|building|tower)\b/i;

export const LOCATION_LABEL = /location|place|country|address|city/i;

/** "30 days", "two (2) weeks", "1-2 months": of a range, the longer end is what an employer must plan for. */
export const durationOf = (number: string, unit: string): string =>
  `\\b(?:(?:${number}) ?(?:-|–|to) ?)?(${number})(?: ?\\(\\d+\\))?[ -]?(?:calendar |working )?(${unit})\\b`;
/** "Availability: 3 days a week" is a working pattern. */
export const RECURRING = /\b(?:a|per|each|every) (?:week|month)\b.|(?:days?|hours?) ?(?:a|per|each|\/) ?week/i;
/** What may follow one's own notice, as "letters" and "to tenants" may not. */
const AFTER_NOTICE =
  '(?: period)?(?! +(?!(?:and|but|or|is|required|needed|only|from|with|at|in|if)\\b)[a-z])(?! period)';
/** `duration` is the source of a pattern for "30 days". */
export const noticeInSentence = (duration: string): string[] => [
  /** "serving one month's notice" */
  `${duration}['’]?s?['’]? notice\\b${AFTER_NOTICE}`,
  /** "can join within 15 days" */
  `\\b(?:can|able to|available to|ready to) (?:join|start) (?:with)?in ${duration}`,
  /** "available to start immediately", "can join immediately" */
  '\\b(?:available(?: to (?:join|start))?|(?:can|able to|ready to|willing to) (?:join|start)) immediately\\b',
  /** "immediate joiner", "available for immediate employment" */
  '\\bimmediate(?:ly)? (?:joiner|joining|available)\\b|\\bavailable for (?:an )?immediate (?:start|employment|join)\\w*',
];
/** In a role's description, only a line that opens so speaks of the person: "Currently serving 30 days' notice". */
export const SERVING =
  /^\W*(?:I(?: am|['’]m)? (?:currently )?|(?:I(?: am|['’]m) )?(?:currently )?serving (?:an? |my )?)$|^$/i;

export const NAMES_PERIOD = /period/i;

/** "AED 8,000" or "Negotiable". Under a label that was left empty stands some other line: "Passport No. A1234567". */
export const OPENS_WITH_PAY = /^\W{0,3}(?:(?!for|to\b)[a-z]{2,3}\W{0,2})?\d|^\D*$/i;
/** "My expected salary is…", as against "benchmarked the expected salary for 200 posts". */
export const LEADS_TO_PAY = /^(?:is|are|would be|of)\b/i;
