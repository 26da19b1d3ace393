/** The words around a job's title, employer and dates. */

/** The small words that hold a heading's parts together: "as a buyer at Tarn". */
export const LINK = /^(?:[&@]|an?|and|a[st]|by|for|from|in|of|on|since|the|to|under|with)$/;

export const WORKED: ReadonlySet<string> = new Set(
  'work worked working employed served serving joined associated experience'.split(' '),
);

export const ARTICLES: ReadonlySet<string> = new Set(['a', 'an', 'the']);
export const JOINING: ReadonlySet<string> = new Set(['&', 'and', 'of']);

export const STILL_THERE = /\b(?:current(?:ly)?|present(?:ly)?|(?<!was )working|till (?:date|now))\b/i;
export const AT_PRESENT = /^\W*(?:at present|currently|presently|now)\b/i;
export const LENGTH_OF_TIME = /\b(?:weeks?|months?|years?)\b/i;

/** "From 2019", "Joined in May 2019": a start with no end. */
export const OPENS =
  /\b(?:from|join(?:ed)?(?: in| on)?|joining(?: date)?|doj|start(?:ed|ing)?(?: in| on| date)?)[\s:.(–-]*$/i;

/** "Engineer (Mechanical)", "Executive – Finance & Accounts", "Director, Marketing": up to where the line or its cell ends. */
export const QUALIFIER =
  /^\.? ?\( ?[^()\n\t]{2,45}\)|^ ?[-–—,;] ?\p{Lu}[\p{L}&/ ]{1,45}?(?=\.?\s*$|\.? ?[\n\t,|(–—]| -| {2}| (?:at|in|from|with|for|since) | \d)/u;
/** What says how or where a job was done, and not which job it was. */
export const TERMS =
  /\b(?:time|contract\w*|temp\w*|permanent|remote|hybrid|\w+days?|nights|weekends|present\w*|current\w*|job|years?|months?|project|promoted|reporting)\b/i;

/** The head of a table of a passport's or a licence's dates. */
export const VALIDITY = /\b(?:expiry|expires?|valid (?:from|till|until|up ?to)|date of issue|issue date)\b/i;
/** Going to or belonging to something. A bare "course" or "conference" may be in a job's own name. */
export const ATTENDANCE = /^attended\b|\b(?:membership (?:in|of)|online training|training course)\b/i;
export const HAD_A_JOB = /\b(?:work(?:ed|ing) (?:at|in|for|with|as)|employed|served|joined|experience)\b/i;
/** The label of what the employer worked on or for, and its value so far. */
export const CLIENT = /(?:\bcl(?:ie|ei|i)nts?|^(?:customer|owner|projects?))(?: name| title)?\s*:[^:]*$/i;
/** "Current job" heads a role, and "Present position" too. */
export const SAYS_NO_TITLE =
  /^(?:(?:current|present|previous|last|first) )?(?:job|position|post|role|work)$|^i (?:\w+ )?work(?:ed|ing)?$/i;
/** All that is left of a firm's name when a comma cuts it off. */
export const LEGAL_FORM = /^(?:l\.?l\.?[cp]|w\.?l\.?l|inc|ltd|plc|co)\.?$/i;
