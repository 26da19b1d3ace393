/** A form's fields about the applicant's person, such as "Nationality", and which lines below them are their values. */
import { countriesNamed } from '../places/countries-named.ts';
import { protectedWording } from './protected-wording.ts';
import { SHOWABLE } from './words.ts';

const PERSONAL_FIELD = /^(?:preferred )?(?:age\b|gender|sex|nationalit|religion|marital)/i;
/** "Any", "No preference" */
const ANYBODY = /^(?:any|all|both|either|open|no\b|not |n\/a)/i;
/** "25 to 40", "Up to 45 years" */
const AGES = /^\D{0,12}\d\d(?:\D{1,5}\d\d)?\W*(?:years?|yrs)?(?: old)?\W*$/i;
/** Origins and faiths that are no country's: "Arab", "Western expat". */
const PEOPLES = /\b(?:arabs?|western|european|african|asian|locals?|expat\w*|nationals?|islam|orthodox|protestant)\b/i;

export function isPersonalField(label: string): boolean {
  return PERSONAL_FIELD.test(label);
}

export function isPersonalValue(text: string): boolean {
  if (SHOWABLE.test(text)) return false;
  const isListed = [ANYBODY, AGES, PEOPLES].some((each) => each.test(text));
  return isListed || protectedWording(text) !== null || countriesNamed(text).length > 0;
}
