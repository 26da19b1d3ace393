import type { CriterionKind } from '../../../common/screening.ts';
import credentials from '../../../data/job/credentials.txt?raw';
import languages from '../../../data/text/languages.txt?raw';
import { listPattern } from '../language/word-list.ts';
import { DURATION, termsOf } from './words.ts';

/** "Authorised to work in Canada", "right to work", "visa sponsorship", "US citizen" */
export const AUTHORISATION =
  /\b(?:(?:authori[sz]ed|authori[sz]ation|eligible|eligibility|entitled|permitted|right|legally able) to (?:live and )?work|work (?:authori[sz]ation|permit|visa|eligibility)|(?:visa|immigration|employment|employer) sponsorship|(?:no|without|requir\w+|need|offer|provide) sponsorship|sponsorship (?:is|will|not|available)|(?:not|unable to|cannot|can't) sponsor|sponsor (?:\w+ )?visas?|(?<!senior |corporate )citizen(?:ship)?|green card|h-?1b)\b/i;

/** "Bachelor's", "BSc", "high school diploma"; not "a high degree of" or "Scrum Master". */
const DEGREES = [
  /\b(?:bachelor|baccalaureate|doctorate|doctoral|ph\.?d|mba|bsn|msn|adn|msw|bsc|msc|beng|meng|bsee|bsme|llb|juris doctor)(?:ate|'?s)?\b/i,
  /\b(?:master'?s\b|master of|associate'?s\b|ged\b|diploma|high school (?:or|grad|educ|equiv)|gcses?\b|a[- ]levels?\b|hn[cd]\b|majoring)/i,
  /(?<!high |some |360[- ])\bdegrees?\b(?! of)|\bundergraduate\b|\b[bm]\.[as]\./i,
  /^(?:an? )?(?:b\.?[sa]|m\.?[sa]|j\.?d)\.?(?:$|\/| in | or | from )/i,
];

/** "Must live in Ohio", "based within 30 miles of Leeds" */
const LOCATION =
  /\b(?:(?:live|living|reside|residing|located|be based|^based) (?:in|within|near)|resident\b(?! care)(?: of|$)|local to|commut(?:able|ing) distance)/i;

const LANGUAGE = listPattern(languages);
const LANGUAGE_USE =
  /\b(?:fluen|communicat|speak|spoken|bilingual|proficien|conversational|written|read|write|understand|command|language|level|native|[abc][12]\b)/i;
const CREDENTIAL = listPattern(credentials);
/** Work done on licences and cards, as opposed to holding one: "Experience with credit card payments". */
const ABOUT_WORK = /^(?:\S+ ){0,2}(?:experience|knowledge|understanding|familiar\w*|proficien\w+) (?!as\b)/i;

export function kindOf(text: string): Exclude<CriterionKind, 'duty'> {
  if (AUTHORISATION.test(text)) return 'authorisation';
  const degreeAt = Math.min(...DEGREES.map((pattern) => pattern.exec(text)?.index ?? Number.POSITIVE_INFINITY));
  const yearsAt = DURATION.exec(text)?.index ?? Number.POSITIVE_INFINITY;
  if (degreeAt < yearsAt) return 'degree';
  if (Number.isFinite(yearsAt))
    return CREDENTIAL.test(text.slice(0, yearsAt)) && !/experience/i.test(text) ? 'credential' : 'years';
  if (CREDENTIAL.test(text) && !ABOUT_WORK.test(text)) return 'credential';
  if (/\b(?:bi|multi)lingual\b/i.test(text)) return 'language';
  if (LANGUAGE.test(text) && (LANGUAGE_USE.test(text) || termsOf(text).length === 1)) return 'language';
  return LOCATION.test(text) ? 'location' : 'skill';
}
