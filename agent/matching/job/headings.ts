import headingWords from '../../../data/job/heading-words.txt?raw';
import headings from '../../../data/job/headings.txt?raw';
import leadIns from '../../../data/job/lead-ins.txt?raw';
import { listPattern, wordList } from '../language/word-list.ts';
import { parseRequirement } from '../requirement/parse.ts';
import { excludedIn } from '../requirement/requirement.ts';

/** What a part of an ad is about. `role` is prose about the job; `unwanted` whom it is not for; `other` pay, legal text and how to apply. */
export type Section = 'must' | 'nice' | 'unwanted' | 'duty' | 'role' | 'company' | 'conditions' | 'other';

/** A `facet` ("Education") keeps the priority of the heading above it; a `field` ("Location") has one value. */
export type Heading = Section | 'facet' | 'field';

const PHRASE_GROUPS = ['field', 'must', 'nice', 'unwanted', 'duty', 'role', 'conditions', 'other', 'company'] as const;
const WORD_GROUPS = ['nice', 'duty', 'other', 'must', 'facet', 'role'] as const;

const PHRASES = new Map(
  PHRASE_GROUPS.flatMap((group) => [...wordList(headings, group)].map((phrase) => [phrase, group] as const)),
);
const WORDS = new Map(
  [...WORD_GROUPS, 'plain' as const].flatMap((group) =>
    [...wordList(headingWords, group)].map((word) => [word, group] as const),
  ),
);
const FIRST_WORDS = new Set([...WORDS.keys(), ...[...PHRASES.keys()].map((phrase) => phrase.split(/[ .]/)[0])]);

const LONGEST_HEADING = 9;

/** A heading that is a sentence may be longer. */
const LONGEST_LEAD_IN = 16;

/** What a lead-in announces, whatever its other words. The first that fits decides. */
const LEAD_INS = (['unwanted', 'nice', 'conditions', 'duty', 'other', 'must', 'company'] as const).map(
  (heading) => [listPattern(leadIns, heading), heading] as const,
);

/** "Hi Sam", "Good morning Ms Rao," */
export const GREETING =
  /^(?:hi|hiya|hello|hey|dear|g'day|howzit|howdy|sala+m|namaste|kia ora|good (?:day|morning|afternoon|evening))(?: [\w./]+){0,3}[,!]?$|^(?:morning|afternoon) \w+,$/i;
/** "With regards,", "Thanks a million", "Yours sincerely" */
const SIGN_OFF =
  /^(?:(?:\S+ ){0,2}(?:regards|rgds|wishes|sincerely|faithfully|truly)|(?:many )?thank(?:s| you)(?! for)(?: \w+){0,2}|cheers(?: \w+)?|ta|thx|tks|br|kr|warmly|(?:all the )?best|(?:speak|talk) soon)[,!]?$/i;
const ON_CONDITION = / if(?: you(?:'ve|'re)?(?: (?:have|are|can|got|bring))?)?$/i;

/** What only "would" do something, or is had "also" and "ideally", is no demand: "It would strengthen your case if". */
const HEDGED =
  /^(?:it|these|this|that|the following|any of these|what)(?:'d| would| could| might| won't| wouldn't)(?! (?:you|we|suit|be (?:essential|required|expected))\b)|\b(?:that would(?! suit)|ideally|(?:may|might) also|also (?:have|had|got) any|if you also)\b/i;

/** The list below says what the applicant is or has: "We'd like you to be". */
const OF_THE_APPLICANT =
  /\b(?:you|they|them|s?he|candidates?|applicants?|some(?:one|body)|person)\b.*\b(?:be|are|ha(?:ve|s)|bring|hold|show|demonstrate|possess|done|got|know|with|who)(?: the following)?$/i;

function headingWordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replace(/\([^()]*\)/g, '')
      .match(/[a-z\d][a-z\d']*/g) ?? []
  );
}

export function mayOpenHeading(word: string): boolean {
  return FIRST_WORDS.has(word.toLowerCase());
}

/** Knows a heading only by all of its words, so that it can be picked out of running text. */
export function exactHeading(text: string): Heading | null {
  const words = headingWordsOf(text);
  const phrase = PHRASES.get(words.join(' ')) ?? PHRASES.get(`${words.join(' ')}...`);
  if (phrase) return phrase;
  const groups = words.map((word) => WORDS.get(word));
  if (groups.includes(undefined) || words.length > LONGEST_HEADING) return null;

  return WORD_GROUPS.find((group) => groups.includes(group)) ?? null;
}

/** Looks a short text up among phrases, of which those that end in "..." stand for any ending. */
export function phraseIn<T>(text: string, lookUp: (phrase: string) => T | undefined): T | undefined {
  const words = headingWordsOf(text);
  if (words.length > LONGEST_LEAD_IN) return undefined;
  const openings = words.map((_, dropped) => `${words.slice(0, words.length - dropped).join(' ')}...`);
  return [words.join(' '), ...openings].map(lookUp).find(Boolean);
}

/** What a short text that stands alone introduces, if it is a heading: "About Larkmoor", "Key skills". */
export function headingOf(text: string): Heading | null {
  const words = headingWordsOf(text);
  const exact = exactHeading(text);
  if (/^about \d|(?<!\.)\.$/i.test(text)) return null;
  // Too short to be picked out of running text.
  if (/^(?:you|us)$/i.test(text)) return /^y/i.test(text) ? 'must' : 'company';
  if (SIGN_OFF.test(text)) return 'other';
  // A forwarded message begins below the signature of whoever sent it on.
  if (GREETING.test(text)) return 'role';
  if (exact || words.length > LONGEST_HEADING) return exact;
  return phraseIn(text, (phrase) => PHRASES.get(phrase)) ?? null;
}

/** "Avoid", "Please don't put forward": a refusal that its list completes. */
function opensRefusal(text: string): boolean {
  const [whom] = excludedIn(parseRequirement(`${text} welders`));
  return (
    whom !== undefined &&
    whom.kind !== 'beginner' &&
    whom.subject.tokens.every(({ word, isStopWord }) => isStopWord || word === 'welders')
  );
}

/** What a text that ends in a colon introduces. */
export function leadInOf(text: string): Heading | null {
  if (opensRefusal(text)) return 'unwanted';
  const listed = LEAD_INS.find(([pattern]) => pattern.test(text))?.[1];
  const announced = HEDGED.test(text) && (listed === undefined || listed === 'must') ? 'nice' : listed;
  // In "You'll do well if you have", the condition is what the list goes on with.
  if (ON_CONDITION.test(text) && announced !== 'nice' && announced !== 'unwanted') return headingOf(text) ?? 'must';
  return (
    headingOf(text) ??
    announced ??
    (/^why\b| for you$/i.test(text) ? 'other' : OF_THE_APPLICANT.test(text) ? 'must' : null)
  );
}

/** How a heading in an ad's own words begins: "Here's what you'd need", "Skills that will help you succeed". */
const ANNOUNCING =
  /^(?:(?:so|and|but|now),? )?(?:what|what's|who|why|how|(?:these|the following) (?:would|are|will)|here's|here is|this is what|(?:a few |some |the )?things|(?:skills|experience) (?:that|you|we))\b/i;
/** How one ends when its list completes it: "…if you have", "You'll stand out with", "We'll give you…". */
const DANGLING =
  /(?:\b(?:if|with|includes?|to see|(?:you|they|we|who|that|candidates?)(?:'ll|'d|'ve)?(?: (?:will|would|should|must|also|to|need|ideally)){0,3} (?:have|had|are|be|bring|get|need|offer|got|can|enjoy)|if you(?:'ve|'re)?|would be)|\.\.\.|…)$/i;
/** A heading that speaks to the reader, unlike a sub-heading such as "Accounting systems". */
const SPEAKING = /\b(?:we|our|us|you|your|it|what|why|how|who|here|about)\b/i;

function isShortLine(text: string): boolean {
  return headingWordsOf(text).length <= LONGEST_LEAD_IN && !/(?<!\.)\.$/.test(text);
}

/** What a line with no colon introduces, going by its wording and by whether a list follows. */
export function announcedBy(text: string, isAboveList: boolean): Heading | null {
  const announces = isAboveList || ANNOUNCING.test(text) || DANGLING.test(text);
  return announces && isShortLine(text) ? leadInOf(text.replace(/[.…?! ]+$/, '')) : headingOf(text);
}

/** Below a list of requirements, a lead-in that only "would" like something opens the extras: "We'd be glad to see". */
export function opensExtras(text: string): boolean {
  const isLeadIn = isShortLine(text) && (text.endsWith(':') || DANGLING.test(text) || ANNOUNCING.test(text));
  return (
    isLeadIn &&
    /\b(?:we|it|you)(?:'d| would| could| might)\b/i.test(text) &&
    !/\b(?:need|expect|must|requir|like (?:you|them) to)/i.test(text)
  );
}

/** "What we bring to the table" is never an item, even in a list without bullets. */
export function asksAndAnswers(text: string): boolean {
  return /^(?:what|why|how|things) (?:\w+ )?(?:we|you)\b/i.test(text);
}

/** Whether a line above a list begins another part of the ad, though its words do not say which. */
export function changesSubject(text: string): boolean {
  return isShortLine(text) && SPEAKING.test(text);
}
