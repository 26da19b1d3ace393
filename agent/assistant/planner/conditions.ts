/** Reads "React, TypeScript and 3+ years but no agency work" as a filter. */
import type { Phrasebook } from '../phrases.ts';
import { numberOf } from './references.ts';

export interface Conditions {
  has: string[];
  lacks: string[];
  min_years?: number;
  max_years?: number;
  under_years?: number;
}

/** "between 3 and 5 years", "3-5 years" */
const YEAR_RANGE = /(?:between )?(\d+)(?: and | to |-)(\d+) years (?!(?:of|in|as) (?!experience))/i;
const JOINT = /(?<![^ ])(?:; |and |but |plus (?!years)|as well as |with (?=(?:at least |over )?\d))/i;
const TRADE = '\\S+(?:[eo]rs|ses|ants|ists|ians|devs) ';
/** "nurses with ICU experience", "accountants who know SAP" */
const TRADE_AND_SKILL = new RegExp(`^((?:\\S+ ){0,2}${TRADE})(?:with|who|that) `, 'i');
const ENDS_IN_A_TRADE = new RegExp(`${TRADE}$`, 'i');
/** "neither SAP nor Oracle" is "no SAP, no Oracle". */
const NEITHER = /(?<![^ ])(?:neither|nor) /gi;
/** The second verb of "which people with SAP have a CPA". */
const SECOND_VERB = /(?<=\S )(?<!\b(?:doesnt|dont|not|never|who|that|must|to|also) )(?:have|has|knows?) /gi;
const PAIR = /([^ ]+) and ([^ ]+)/gi;
/** Stands for an "and" that does not part two conditions. */
const BOUND = '\u0000';

/** "Labor and delivery" is one thing, and "React and Redux" are two. */
export function itemsOf(text: string, isTerm: (phrase: string) => boolean): string[] {
  return text
    .replace(PAIR, (pair, left: string, right: string) => (isTerm(pair) ? `${left} ${BOUND} ${right}` : pair))
    .split(JOINT)
    .filter((item) => item.trim() !== '')
    .map((item) => item.replaceAll(BOUND, 'and'));
}

function yearsIn(book: Phrasebook, group: string, item: string): number | undefined {
  const years = book.read(group, item)?.years?.trim() ?? '';
  return years.includes(' ') || Number.isNaN(numberOf(years)) ? undefined : numberOf(years);
}

/** Whom the words before the conditions ask about, as in "which nurses have" and "any CPAs with". */
export function subjectsOf(book: Phrasebook, opening: string, isTerm: (phrase: string) => boolean): string[] {
  const subject = book.strip('padding', book.strip('asking', opening));
  const term = [subject.replace(/s $/, ' '), subject].find(isTerm);
  if (term) return [term];
  return ENDS_IN_A_TRADE.test(subject) ? [subject] : [];
}

export function conditionsOf(book: Phrasebook, text: string, isTerm: (phrase: string) => boolean): Conditions {
  const conditions: Conditions = { has: [], lacks: [] };
  const parted = text
    .replace(NEITHER, '; no ')
    .replace(SECOND_VERB, '; ')
    .replace(TRADE_AND_SKILL, '$1; ')
    .replace(YEAR_RANGE, 'at least $1 years ; at most $2 years ');
  for (const item of itemsOf(parted, isTerm)) {
    const bare = book.strip('padding', item);
    const [most, under, least] = ['most', 'under', 'least'].map((bound) => yearsIn(book, `${bound} years`, bare));
    const negated = book.read('negation', item)?.what ?? book.read('negation', bare)?.what;
    if (most !== undefined) conditions.max_years = most;
    else if (under !== undefined) conditions.under_years = under;
    else if (least !== undefined) conditions.min_years = least;
    else if (negated) conditions.lacks.push(book.strip('padding', negated));
    else if (bare !== '') conditions.has.push(bare);
  }
  return conditions;
}
