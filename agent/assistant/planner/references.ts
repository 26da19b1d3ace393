/** Turns the ways of pointing at people and jobs into ids. A place in the ranking becomes "@2", and "@-1" is the last. */
import type { JobSummary } from '../../../servers/history/contract.ts';
import { jobsCalled } from '../../recruiting/jobs/called.ts';
import type { Focus } from '../focus.ts';

const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];

const NUMBER = `\\d{1,3}|${NUMBER_WORDS.join('|')}`;
const ORDINAL = `\\d{1,2}(?:st|nd|rd|th)|last|${ORDINALS.join('|')}`;
const NOUN = '(?:ranked )?(?:ones?|candidates?|applicants?|persons?|people|guy|match(?:es)?|picks?)s? ';
const NO_NOUN = '(?!round|stage|name|opinion|job|role|year|list|filter|decision|note|action|time|week|month)';
const words = (source: string): RegExp => new RegExp(`(?<![^ ])${source}`, 'gi');

/** "the top three", "first 2 candidates", "bottom five" */
const SEVERAL = words(
  `(?:the |my |our )?(top|best|strongest|first|bottom|last|worst|weakest|lowest) (${NUMBER}) (?!year|month|day|week)(?:${NOUN})?`,
);
/** "the second one", "the last", "third candidate", and each half of "first and second" */
const ONE_LISTED = words(
  `(?:the (${ORDINAL}) ${NO_NOUN}(?:${NOUN})?|(${ORDINAL}) (?:${NOUN}|(?=(?:and|vs|with) (?:the )?(?:${ORDINAL}) ))|(?<=(?:C-|@)\\d+ (?:and|vs|with) )(${ORDINAL}) )`,
);
/** "the top candidate", "our best match" */
const BEST = words(
  '(?<!C-\\d+ (?:is |as )?(?:the |my |our )?)(?:the |my |our )?(?:top|best|leading|strongest) (?:candidate|applicant|person|match|pick)(?:s (?=\\w)| )',
);
/** "the weakest candidate" */
const WORST = words(
  '(?:the |my |our )?(?:worst|weakest|lowest ranked|bottom) (?:candidate|applicant|person|match|one) ',
);
/** Asked of the people who were last talked about. */
const WHO_IS_BETTER = /^(?:who|which|which one) is (?:stronger|better) $/i;
/** "the ten best" */
const NUMBER_FIRST = words(`(${NUMBER}) (best|top|strongest|worst|weakest|lowest) `);
/** "compare 1 and 2" */
const BARE_NUMBER = words('(?<=^compare (?:#?\\d+ (?:; |and |with |to |vs )+)*)(?=\\d+ )');
/** "#3", "number 3", "candidate 4", "rank 2"; but not "is number 3", which says where somebody stands. */
const NUMBERED = words(
  `(?<!C-\\d+ (?:is |only |ranked |at )?)(?:#|(?:number|candidate|applicant|(rank)) #?)(${NUMBER}) `,
);
const HE_OR_SHE = words('(?:he|she|him|hers?|his|(?:this|that) (?:person|candidate|applicant|one)) ');
const THEY = words(
  '(?<!^rank |have that |^(?:who|anyone) .*(?:has|with) .* (?:on|in) )(?:they|them|their|both(?! (?:\\S+ ){1,4}and )|(?:these|those)(?: (?:two|three|people|candidates|applicants|guys|\\w+(?:ses|ers|ants|ists|ians)))?) (?!scores|results|numbers|criteria|requirements|(?<!^(?:of|among) \\w+ )who|with|that|must|have to|need|dont|do not|again)',
);
/** Before a pronoun that means somebody other than the person already named: "compare C-3 with her". */
const CONTRAST = /(?:with|to|and|than|above|below|vs|against) $/i;
const PERSON = /(?<![^ ])(?:C-\d+|@-?\d+)(?= )/g;

/** "for the ICU job", "against our warehouse role", "on J-2" */
const JOB = words(
  '(?:(for|against|on|in|to|of|from|about) )?(?:(?:job )?(J-\\d+) |(?:the|our|my|this|that) ((?:(?!the |for )[^ ;@]+ ){0,4}?)(?:job|role|position|post|opening|vacancy|req) (?!ad|description|posting))',
);
/** "top five for ICU nurse" */
const JOB_AT_THE_END = words('(?:for|against) (?:the )?((?:[^ ;@]+ ){1,4})$');

export function numberOf(word: string): number {
  const plain = word.toLowerCase();
  return Math.max(NUMBER_WORDS.indexOf(plain), ORDINALS.indexOf(plain)) + 1 || Number.parseFloat(plain);
}

/** The people whom a text points at, as the tools take them. */
export function peopleIn(text: string): string[] {
  return [...new Set(text.match(PERSON))].map((person) => person.replace('@', '#'));
}

function several({ listed }: Focus, end: string, size: number): string[] {
  const ranks = Array.from({ length: size }, (_, at) => at + 1);
  const ids = listed.map(({ id }) => id);
  if (end === 'first' && ids.length >= size) return ids.slice(0, size);
  if (end === 'last' && ids.length >= size) return ids.slice(-size);
  return ['top', 'best', 'strongest', 'first'].includes(end)
    ? ranks.map((rank) => `@${rank}`)
    : ranks.map((rank) => `@${rank - size - 1}`);
}

function oneListed({ listed }: Focus, ordinal: string): string {
  if (ordinal.toLowerCase() === 'last') return listed.at(-1)?.id ?? '@-1';
  return listed[numberOf(ordinal) - 1]?.id ?? `@${numberOf(ordinal)}`;
}

/** A pronoun with nobody to stand for is left as it is. */
export function withPeople(text: string, focus: Focus): string {
  const onList = (number: number): string | undefined => focus.listed.find((item) => item.number === number)?.id;
  const pronoun = (ids: string[]) => (found: string, at: number, whole: string) => {
    const before = whole.slice(0, at);
    const isSomebodyNew = peopleIn(before).length === 0 || CONTRAST.test(before);
    return ids.length > 0 && isSomebodyNew ? `${ids.join(' ')} ` : found;
  };
  const person = focus.person ? [focus.person] : [];
  return text
    .replace(WHO_IS_BETTER, 'compare them ')
    .replace(NUMBER_FIRST, '$2 $1 ')
    .replace(BARE_NUMBER, '#')
    .replace(
      SEVERAL,
      (_, end: string, size: string) => `${several(focus, end.toLowerCase(), numberOf(size)).join(' ')} `,
    )
    .replace(ONE_LISTED, (_, a?: string, b?: string, c?: string) => `${oneListed(focus, a ?? b ?? c ?? '')} `)
    .replace(ONE_LISTED, (_, a?: string, b?: string, c?: string) => `${oneListed(focus, a ?? b ?? c ?? '')} `)
    .replace(BEST, '@1 ')
    .replace(WORST, '@-1 ')
    .replace(
      NUMBERED,
      (_, rank: string | undefined, number: string) =>
        `${(!rank && onList(numberOf(number))) || `@${numberOf(number)}`} `,
    )
    .replace(HE_OR_SHE, pronoun(person))
    .replace(THEY, pronoun(focus.people.length > 0 ? focus.people : person));
}

/** Takes the words that name a job out of a request. */
export function withoutJob(text: string, jobs: JobSummary[]): { rest: string; job?: string } {
  for (const { 0: found, 1: preposition, 2: id, 3: title } of text.matchAll(JOB)) {
    const named = (id ?? title ?? '').replace(/^(?:same|current) $/, '').trim();
    // "Worked in the finance role" names no job of ours, but "for the chef job" is meant to.
    const isMeant = named
      ? jobsCalled(jobs, named).length > 0 || /^(?:for|against)$/i.test(preposition ?? '')
      : preposition;
    if (isMeant) return { rest: text.replace(found, ''), job: named || undefined };
  }
  const [last] = text.matchAll(JOB_AT_THE_END);
  const isJob =
    last?.[1] &&
    !/^(?:search|look\w*|filter) $/i.test(text.slice(0, last.index)) &&
    jobsCalled(jobs, last[1]).length > 0;
  return isJob ? { rest: text.slice(0, last.index), job: last[1]?.trim() } : { rest: text };
}
