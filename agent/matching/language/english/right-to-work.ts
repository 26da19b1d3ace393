/** How a resume states a right to work, or the lack of one. */

import { pattern } from '../pattern.ts';

export const TOPIC =
  /sponsorship|citizen|to work\b|green card|permanent residen|settled status|indefinite leave|\bvisa\b|\biqama\b|work(?:ing)? rights|work permit/gi;
/** "UK citizen; would need sponsorship for the US" says a thing of each country. */
export const BETWEEN_CLAUSES = /[;|•·▪]|(?<![A-Z])\. | but |, (?=needs?\b|will\b|would\b|requires?\b)/g;
/** "staff who need visa sponsorship" */
export const OF_OTHERS = /\b(?:who|candidates|employees|staff|hires|students|workers|clients|applicants|their)\b/i;
/** In a role's description, only these openings speak of the person and not of the work. */
export const OF_THE_PERSON =
  /^\W*(?:i|will|needs?|requires?|authori[sz]ed to work|visa (?:status|type)|work authori[sz]ation)\b/i;
/** "visa sponsorship", "sponsorship to work here", as against the sponsorship of an event. */
export const FOR_A_VISA =
  /\b(?:visa|h-?1b|opt|immigration|work(?:er| permit)?|employer|employment|tier \d)\W+sponsorship|sponsorship (?:\w+ )?(?:to work|for (?:\S+ ){0,2}(?:visa|h-?1b|work|employment))\b/i;
/** "need sponsorship", "no sponsorship": no word says what kind. To seek it is as often a fundraiser's work. */
export const OF_NO_KIND =
  /(?:^\W*|: ?|\b(?:need(?:s|ing)?|requir(?:es?|ing)|no|without|for) (?:any |future )?)sponsorship/i;
/** "…sponsorship is required.", "…sponsorship now or in the future": nor does any say what for. */
export const FOR_NOTHING =
  /sponsorship(?: (?:is|will|be|not|required|needed|now|or|in|the|future|from|after|\d{4}))*\s*(?:$|[^\w\s])/i;
/** "I will need…", "Visa: sponsorship required"; but not "skilled at seeking…" or "teams that need…". */
export const OWN_NEED = pattern(
  'i',
  /(?:^|[^\w\s]|\b(?:I|and|so|citizen|national)\b)\s*/,
  /(?:(?:['’](?:m|ll|d)|am|will|would|shall|do|be|currently|now|also|still) )*/,
  /need|requir|seeking|(?:\S+ )?(?:visa )?sponsorship\W+(?:is |will be )?(?:required|needed)/,
);
/** "do not require sponsorship", "sponsorship required: no" */
export const NO_SPONSORSHIP =
  /(?:\b(?:no|not|never|without)|n['’]t) (?:\S+ ){0,6}sponsorship|sponsorship\W+(?:\w+\W+)?(?:no|not|none)\b/i;
/** "will require H-1B visa sponsorship", "sponsorship required" */
export const NEEDS_SPONSORSHIP =
  /\b(?:need(?:s|ing)?|requir(?:es?|ing)|seeking) (?:\S+ ){0,4}sponsorship|sponsorship\W+(?:is |will be )?(?:required|needed)/i;
/** "UK citizen", "Citizenship: United States"; it counts only beside a country. */
export const CITIZEN =
  /(?<!not an? \S{1,12} |non-?\S{0,9} |senior |corporate )\bcitizen(?:ship)?\b(?! (?:and immigration|services?|classes|test|award))/i;
/** "green card holder" */
export const PERMANENT =
  /(?<!not an? |no |for (?:an? )?)\b(?:green card|permanent residen(?:t|cy)|settled status|indefinite leave)\b/i;
/** "authorised to work in the UK", "full working rights" */
export const AUTHORISED =
  /(?<!not (?:\w+ )?|no )\b(?:(?:authori[sz]ed|eligible|entitled|rights?|permitted) to work\b(?!\W+no\b| (?:on|at|with|as)\b)|full work(?:ing)? rights)/i;
/** "currently on a visit visa", "holding a transferable iqama" */
export const HOLDS_VISA =
  /\b(?:on|hold(?:s|ing)?|have|having|valid) (?:[\w'’-]+ ){1,3}(?:visa|iqama)\b(?! (?:process|applic|renew|stamp|and|for))/i;
/** "Visit visa until May", as a line of its own. */
export const NAMES_VISA = /^\W*(?:[\w'’-]+ ){1,3}(?:visa|iqama)\b(?! (?:process|applic|renew|stamp|and|for))/i;
/** "not in the UK", "applying for Canada" */
export const HEDGED = /\b(?:no|not|never|cannot|apply|appl(?:ied|ying)|pending|waiting|need\w*|visa)\b|n['’]t\b|\?/i;
export const YES = /^(?:yes|full|unrestricted|authori[sz]ed|eligible)\b/i;

/** "sponsorship for the US", with the place */
export const SPONSORED_IN = /sponsorship (?:required |needed )?(?:for|in) ((?:\S+ ?){1,3})$/i;

export const BARE_CITIZEN = /^citizen\b/i;

export const NO = /^no\b/i;
