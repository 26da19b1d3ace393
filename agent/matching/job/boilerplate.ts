import boilerplate from '../../../data/job/boilerplate.txt?raw';
import { listPattern } from '../language/word-list.ts';
import { tenureIn } from './tenure.ts';
import { opensAsDuty, SHOWABLE } from './words.ts';

const OFFER = listPattern(boilerplate, 'offer');
const NEVER_WORK = listPattern(boilerplate, 'always');
const CURRENCY =
  '(?:aed|dhs?|sar|sr|qar|qr|omr|kwd|kd|bhd|bd|usd|gbp|eur|inr|rs|pkr|kshs?|kes|ngn|zar|ghs|ugx|sgd|aud|nzd|cad|rm|dirhams|riyals)';
/** "AED 3,500", "R18 000", "28k", "5 LPA", "18/hr"; but not "$2m budgets" */
const AMOUNT = `(?:(?:[$£€₹₦]|\\b${CURRENCY}\\.? ?(?=[\\d,.]{3})|\\b[rn](?=\\d+[ ,]\\d{3}))\\d(?![\\d.]* ?(?:m|bn|million|billion)\\b)|\\br?(?:\\d\\d+k\\b|\\d[\\d,.]* ?(?:lpa|lakhs?|lacs?|${CURRENCY}|p/?[hma]|(?:/|per |an? )(?:h|hr|hour|day|month|yr|year))\\b))`;
export const MONEY = new RegExp(AMOUNT, 'i');
/** A telephone number, "DM me", "share CV" */
export const CONTACT =
  /\d(?:[ -]?\d){8}|\b(?:dm|call|ring|text|inbox|ping) (?:me|us)\b|\b(?:send|share|whatsapp|e-?mail|drop|forward) (?:\w+ ){0,2}(?:cvs?|resumes?)\b(?! for)/i;
/** "$24 an hour", "Medical, dental, vision", "Free lunch", "A sabbatical after 4 years" */
const PAY_OR_COVER = new RegExp(
  `^(?:up to |from |[\\d.]+ ?- ?)?${AMOUNT}|\\bdental\\b.{1,8}\\bvision\\b|^free (?!from|of|to)|\\bafter \\w+ (?:years?|months?)(?: of service)?\\.?$`,
  'i',
);
/** An address, a hashtag, or script left by a web page. */
const NOT_PROSE = /\bwww\b|\w@\w|^#\w|[{}]|\$\(|\.\w+\(['"]/i;
/** "No experience necessary", "Doesn't need a degree", "Not JavaScript" */
const NOT_NEEDED =
  /^no\b.{0,50}\b(?:necessary|needed|required)|\bno (?:\w+ )?experience\b|\b(?:do(?:es)?(?:n't| not)|won't) (?:need|have to|require)\b|^(?:none|n\/a)$|\b(?:matters|counts for) more\b|^not (?!only|less|afraid|for)/i;
/** About the post, not the applicant: "This role reports to…", "We cannot sponsor visas". */
const ABOUT_THE_POST =
  /^(?:(?:this|the) )?(?:position|role|job|post) (?:is|will|offers|reports)\b|^(?:closing|interview) date\b|^(?:no |visa )*sponsorship|\b(?:not|unable to|cannot) (?:\w+ )?sponsor/i;
/** "Budget is AED 9,000 a month", but not "Budget management" or "Budget of $2m managed" */
const BUDGET = /^(?:(?:the|our|my|their) )?budget(?: for (?:\w+ ){0,2}\w+)?(?: is | will be |: ?)\D{0,24}\d/i;

/** "Applications close at 4pm", "12 October", "Visa holders can apply" */
const APPLYING =
  /^(?:applications?|interviews?) (?:close|open|will|are|must|by)\b|\b(?:can|may) (?:also )?apply\W*$|^\d\d?(?:st|nd|rd|th)? (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*(?: \d{4})?\W*$/i;

/** "Ref REC18", "Job reference no. 4471" */
const REFERENCE =
  /^(?:(?:our|job|vacancy) )?(?:ref(?:erence)?|req(?:uisition)?|id)(?: (?:no|number|code))?[.:# -]+(?:[a-z]{1,5} )?\S*\d\S*$/i;

/** "Medical insurance billing" */
const INSURANCE_WORK = /\binsurance (?:sales|billing|claims|underwriting|broking|verification|licen[cs]e)\b/i;

/** Pay, benefits, legal text and how to apply. */
export function isBoilerplate(text: string): boolean {
  if ([NEVER_WORK, NOT_PROSE, BUDGET, APPLYING, REFERENCE].some((pattern) => pattern.test(text))) return true;
  const isWork =
    INSURANCE_WORK.test(text) || (opensAsDuty(text) && !/^\w+ (?:insurance|assistance|reimbursement)/i.test(text));
  const isAsked = SHOWABLE.test(text) && !/^(?:an? |the )?(?:\w+ )?(?:opportunit|chance)/i.test(text);
  return !isAsked && (CONTACT.test(text) || (!isWork && (OFFER.test(text) || PAY_OR_COVER.test(text))));
}

export function asksNothing(clause: string): boolean {
  return NOT_NEEDED.test(clause) || ABOUT_THE_POST.test(clause) || isBoilerplate(clause);
}

/** Whose years they are, when they are not the applicant's: "our founder has", "a family firm trading for". */
const FIRMS_OWN = [
  /\b(?:we(?:'ve|'re)?|our(?: \w+){1,2}|(?:the|a|an)(?: [\w-]+){0,3} (?:company|firm|business|practice|group|family|brand|leader)) (?:ha(?:s|ve)|boasts?|averages?|brings?|been|are|is|with|spent|trading|celebrat\w+)(?: \w+){0,6} $/i,
  /^(?:for|with|after|backed by|boasting|celebrating|building on|drawing on|(?:founded|established|serving|proudly)\b.*) (?:(?:well )?over |more than |nearly |almost |the (?:past|last) )?$/i,
];
/** "…in business", "…of building excellence" */
const OF_A_FIRM =
  /^ (?:in business(?:$|[,.])|(?:ago|in a row)\b|running(?:$|[,.!])|of (?:\w+ )?(?:excellence|heritage)(?:$|[,.]| in\b))/i;
/** An applicant is told that they have these years: "With 5 years in audit, you will…". */
const OF_THE_APPLICANT =
  /\b(?:you(?:'ll|'re)?|candidates?|applicants?|some(?:one|body)|looking|seeking|needs?|requires?|required|preferred|must|should)\b/i;
/** "Open since 1998" */
const FOUNDED = /\b(?:open|established|trading|founded|est\.?|running) (?:since |in )?(?:18|19|20)\d\d\b/i;
/** No ad asks for more, and many firms are older. */
const LONGEST_ASKED = 20;

/** "For more than 40 years, Tarn has baked bread." */
export function isFirmsHistory(text: string): boolean {
  const tenure = tenureIn(text);
  if (!tenure) return FOUNDED.test(text) && !OF_THE_APPLICANT.test(text);
  const [before, after] = [text.slice(0, tenure.start), text.slice(tenure.end)];
  if (OF_A_FIRM.test(after)) return true;
  if (OF_THE_APPLICANT.test(text)) return false;
  // "Family-run for 18 years, the home is…"
  if (/\bfor (?:\w+ ){0,2}$/i.test(before) && /^, (?:the|our|we)\b/i.test(after)) return true;
  return tenure.years > LONGEST_ASKED || FIRMS_OWN.some((pattern) => pattern.test(before));
}

/** The employer speaking of itself. */
export function isAboutEmployer(text: string): boolean {
  return /^(?:we|our|if you|join|come|this (?:is|cannot|will)|here)\b|, we /i.test(text) || isFirmsHistory(text);
}
