import headingWords from '../../../data/job/heading-words.txt?raw';
import headings from '../../../data/job/headings.txt?raw';
import { wordList } from '../language/word-list.ts';

/** What a part of an ad is about. `role` is prose about the job; `other` is pay, legal text and how to apply. */
export type Section = 'must' | 'nice' | 'duty' | 'role' | 'company' | 'conditions' | 'other';

/** A `facet` ("Education") keeps the priority of the heading above it; a `field` ("Location") has one value. */
export type Heading = Section | 'facet' | 'field';

const PHRASE_GROUPS = ['field', 'must', 'nice', 'duty', 'role', 'conditions', 'other', 'company'] as const;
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

/** What a lead-in announces, whatever its other words: "The successful applicant will ideally have:". */
const LEAD_INS: [RegExp, Heading][] = [
  [/\b(?:prefer|desir|nice to have|bonus if|bonus points|a plus|advantage|stand out|^extra|even better)/i, 'nice'],
  [/\b(?:physical|working conditions)/i, 'conditions'],
  [/\b(?:responsib|duties|you(?:'ll|'d| will| would) (?:be \w+ing|do|handle|work)|day.to.day|involve)/i, 'duty'],
  [
    /\b(?:benefits (?:include|such)|our benefits|perks|we offer|in return|good stuff|great about|you(?:'ll| will) (?:get|receive|enjoy|love))|^why\b/i,
    'other',
  ],
  [/\b(?:require|qualifi|must|need|looking for|(?:will|should|'ll) (?:also )?(?:have|bring|possess))/i, 'must'],
  [/\b(?:(?:ideal|successful|right) (?:candidate|applicant|person)|good fit|great fit|they want|wish list)/i, 'must'],
  [/\b(?:(?:like|love|want|hope) to see|succe(?:ed|ssful)|you bring|sounds? like you)\b|\bif(?: you)?$/i, 'must'],
];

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

/** What a short text that stands alone introduces, if it is a heading: "About Larkmoor", "Key skills". */
export function headingOf(text: string): Heading | null {
  const words = headingWordsOf(text);
  const exact = exactHeading(text);
  if (/^about \d|\.$/i.test(text)) return null;
  if (exact || words.length > LONGEST_HEADING) return exact;
  const openings = words.map((_, dropped) => `${words.slice(0, words.length - dropped).join(' ')}...`);
  return openings.map((opening) => PHRASES.get(opening)).find(Boolean) ?? null;
}

/** What a text that ends in a colon introduces. */
export function leadInOf(text: string): Heading | null {
  return headingOf(text) ?? LEAD_INS.find(([pattern]) => pattern.test(text))?.[1] ?? null;
}

/** How a heading in an ad's own words begins: "Here's what you'd need", "Skills that will help you succeed". */
const ANNOUNCING =
  /^(?:what|who|why|how|here's|here is|(?:a few |some |the )?things|(?:skills|experience) (?:that|you|we))\b/i;

/** What a line with no colon introduces, going by its wording and by whether a list follows. */
export function announcedBy(text: string, isAboveList: boolean): Heading | null {
  const isShort = headingWordsOf(text).length <= LONGEST_HEADING && !text.endsWith('.');
  return isShort && (isAboveList || ANNOUNCING.test(text)) ? leadInOf(text) : headingOf(text);
}
