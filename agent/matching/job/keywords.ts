/** Tells a board's tags from the requirements that they repeat, so that nothing counts twice. */
import type { Demand } from './demands.ts';
import { isLimit } from './limits.ts';
import type { Statement } from './sections.ts';
import { isRepeatOf, shareIn } from './select.ts';
import { substanceOf } from './words.ts';

const TAGS_HEADING = /^(?:key ?skills|keywords|tags|required skills|skills)\W*$/i;
/** These hold whatever a job seeker might search for, towns among them. */
const FOR_SEARCH = /^(?:keywords|tags)/i;
/** In words. */
const LONGEST_TAG = 4;
/** Tags sum an ad up when it has this share of their words already, and so many requirements besides. */
const SUMMARY = { share: 1 / 3, requirements: 3 };

function isAsked({ use }: Demand): boolean {
  return use === 'must' || use === 'nice';
}

export function withKeywordsMarked(demands: Demand[], statements: Statement[]): Demand[] {
  const sources = new Set(statements.filter(({ heading }) => TAGS_HEADING.test(heading)).map(({ source }) => source));
  const listed = demands.filter((demand) => sources.has(demand.source) && isAsked(demand) && !isLimit(demand.text));
  // Under the same headings, many ads give the requirements themselves.
  if (listed.some(({ text }) => text.split(' ').length > LONGEST_TAG)) return demands;
  const others = demands.filter((demand) => !sources.has(demand.source) && isAsked(demand));
  const wordsOf = (some: Demand[]): string[] => some.flatMap(({ text }) => substanceOf(text));
  const isSummary =
    others.length >= SUMMARY.requirements && shareIn(new Set(wordsOf(others)), wordsOf(listed)) >= SUMMARY.share;
  const isRepeat = isRepeatOf(others);
  const areForSearch = others.length > 0 && statements.some(({ heading }) => FOR_SEARCH.test(heading));
  return demands.map((demand) => {
    const tag = { ...demand, isKeyword: true };
    return listed.includes(demand) && (isSummary || areForSearch || isRepeat(tag)) ? tag : demand;
  });
}
