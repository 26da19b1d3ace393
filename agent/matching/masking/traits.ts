/** What a person tells of their family, faith, health or age in ordinary words: "I am a single mother". */
import type { Span } from '../../../common/document.ts';
import { passagesOf } from '../document/spans.ts';
import { JOB_NAME } from '../language/job-titles.ts';
import { anyOf, pattern } from '../language/pattern.ts';
import { entryOf } from './details.ts';

const NOT_OF_WORK = `(?![ -]${entryOf('subject of work')})`;
/** "as a child psychologist", "as a family support worker" */
const NOT_A_TITLE = `(?! (?!and )(?:[a-z]{2,20} )?${JOB_NAME.source})`;
const TRAIT = pattern('gi', entryOf('trait'), NOT_OF_WORK);

/** "I am a…", "as a…", "my…", "diagnosed with…" */
const OF_ONESELF = pattern(
  '',
  /\b/,
  anyOf(/i(?: am|['’]m| was| have|['’]ve| had| live with)/, /my|as an?|being|diagnosed with|recover(?:ed|ing) from/),
  // Few words between, and none that turns to somebody else, as in "I have worked with children".
  / (?:(?!(?:with|for|in|of|on|to|at|and|[a-z]{2,20}ed|taught|led) )[\w'’-]{1,20},? ){0,3}/,
);
/** "born in March 1985", "I am 41"; but not "new born in intensive care" or "I am 100% reliable". */
const BIRTH =
  /(?<!new[ -])\bborn(?= (?:in|on|at|and)\b|,? (?:[a-z]{3,9} )?\d)|\bi(?: am|['’]m) \d\d(?= ?(?:[,.;]|and\b|$))/;
/** It goes too, since what follows a trait tells it again: "…, and teach Sunday school". */
const REST_OF_SENTENCE = /(?:[^.!?|\t\r\n]|\.(?=\S)){0,200}/;

const ANY_TRAIT = `(?:${entryOf('trait')}|${entryOf('own trait')}${NOT_A_TITLE})${NOT_OF_WORK}`;
const STATEMENTS = [pattern('gi', OF_ONESELF, ANY_TRAIT, REST_OF_SENTENCE), pattern('gim', BIRTH, REST_OF_SENTENCE)];

export function findStatedTraits(text: string): Span[] {
  return STATEMENTS.flatMap((each) => passagesOf(text, each));
}

export function findTraits(text: string): Span[] {
  return [...passagesOf(text, TRAIT), ...findStatedTraits(text)];
}
