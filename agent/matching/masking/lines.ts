/** Which lines of a resume are about work, education or skills. The reader's sections are evidence, and may be wrong. */

import type { Span } from '../../../common/document.ts';
import personal from '../../../data/masking/personal.txt?raw';
import { indexAt, merge, overlaps, type Passage, passagesOf } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import { wordList } from '../language/word-list.ts';
import type { Profile, SectionKind } from '../resume/profile.ts';
import { entryOf } from './details.ts';
import { allowedWords, isOrdinary, plainWordsIn } from './words.ts';

/** What a line needs in order to pass: nothing; to name something of work, or be a sentence; only the first; it cannot. */
type Zone = 'work' | 'unknown' | 'personal' | 'closed';

/** A kind that is not listed is personal. */
const ZONES: Partial<Record<SectionKind, Zone>> = {
  summary: 'work',
  objective: 'work',
  experience: 'work',
  education: 'work',
  skills: 'work',
  credentials: 'work',
  languages: 'work',
  projects: 'work',
  header: 'unknown',
  other: 'unknown',
  references: 'closed',
};
const OF_CAREER: SectionKind[] = ['experience', 'education', 'skills', 'credentials', 'languages', 'projects'];

const LINE = /\S[^\r\n]*/g;
const CLOSED_HEADINGS = wordList(personal, 'closed heading');
const PERSONAL_HEADINGS = wordList(personal, 'personal heading');
const WORK_HEADINGS = wordList(personal, 'work heading');
const HEADING_WORDS = new Set([...wordList(ENGLISH.lists.headings)].flatMap(plainWordsIn));
const JOB_WORDS = wordList(ENGLISH.lists.jobWords, 'job');
const LANGUAGES = wordList(ENGLISH.lists.languages);
const JOB_FACT = new RegExp(entryOf('job fact'), 'i');
const ADDRESS_PART = new RegExp(`${entryOf('address word')}|^\\W*\\d+[a-z]?/(?!(?:19|20)\\d\\d)\\w+,`, 'i');
/** "F/318, …", "B-12, …" at the start of a line, or a landmark: "b/h the mill", "opp. the bank". */
const FLAT_OR_LANDMARK = /^\W*[a-z][/-]\d{1,4},[^,]*,|(?:^|,) ?(?:b\/h|opp|nr)\b/i;
/** A line of so many parts may be an address, in which one word of work is chance. */
const ADDRESS_PARTS = 3;
/** An address stands among so many first lines, whatever the reader takes them for. */
const TOP_LINES = 6;
const LONGEST_HEADING = 4;
/** So many ordinary words in lower case make a sentence, and no name or address. */
const SENTENCE_WORDS = 4;

function zoneOpenedBy({ text }: Passage): Zone | undefined {
  const words = plainWordsIn(text);
  if (words.length > LONGEST_HEADING || !/^\P{L}*\p{Lu}/u.test(text) || text.endsWith('.')) return undefined;
  if (CLOSED_HEADINGS.has(words.join(' '))) return 'closed';
  if (PERSONAL_HEADINGS.has(words.join(' '))) return 'personal';
  return WORK_HEADINGS.has(words.at(-1) ?? '') ? 'work' : undefined;
}

/** "Work Experience" is one. A referee's "Director of Education", "Training Executive" or "Contact details" is not. */
export function isWhollyHeading({ text }: Passage): boolean {
  const words = plainWordsIn(text);
  const isHeadingWord = (word: string): boolean => HEADING_WORDS.has(word) && !JOB_WORDS.has(word);
  return words.length > 0 && words.every(isHeadingWord) && !words[0]?.startsWith('contact');
}

function namesWork({ text }: Passage): boolean {
  const { vocabulary, signsOfWork } = allowedWords();
  const words = plainWordsIn(text);
  // Beside a strange word, "Tamil" is a state and "Danish" a first name.
  const isSign = (word: string): boolean => signsOfWork.has(word) && (!LANGUAGES.has(word) || words.every(isOrdinary));
  if (JOB_FACT.test(text)) return true;
  const isWork = (part: string): boolean =>
    plainWordsIn(part).some(isSign) || vocabulary.find(vocabulary.tokeniser.tokenise(part)).length > 0;
  const parts = text.split(',');
  return parts.length < ADDRESS_PARTS ? isWork(text) : parts.filter(isWork).length > 1;
}

export function isSentence({ text }: Passage): boolean {
  return text.split(/[\s,.]+/).filter((word) => allowedWords().general.has(word)).length >= SENTENCE_WORDS;
}

/** "3rd Floor, Block C", "2G/123, Church Street". Within a role, such words are more often about a site. */
function isAddress(line: Passage): boolean {
  if (!/\d/.test(line.text)) return false;
  return FLAT_OR_LANDMARK.test(line.text) || (ADDRESS_PART.test(line.text) && !isSentence(line));
}

/** Where people write about themselves, and not of a post, a course or a skill. */
export function isOutsideCareer({ start }: Span, { sections }: Profile): boolean {
  return !OF_CAREER.includes(sections[indexAt(sections, start)]?.kind ?? 'other');
}

export function linesOf(text: string): Passage[] {
  return passagesOf(text, LINE);
}

export interface ZonedLine extends Passage {
  zone: Zone;
  /** Whether it would pass in a zone of this kind. */
  passesIn(zone: Zone): boolean;
  isAddress: boolean;
}

export function zonedLines(text: string, { sections, roles, education, credentials }: Profile): ZonedLine[] {
  const entries = merge([...roles.map(({ heading }) => heading), ...education.map(({ span }) => span), ...credentials]);
  const passes: Record<Zone, (line: Passage) => boolean> = {
    work: () => true,
    unknown: (line) => overlaps(entries, line) || isSentence(line) || namesWork(line),
    personal: (line) => overlaps(entries, line) || namesWork(line),
    closed: () => false,
  };
  let [section, zone]: [number, Zone] = [-1, 'unknown'];
  return linesOf(text).map((line, number) => {
    const at = indexAt(sections, line.start);
    const read = at === section ? undefined : (ZONES[sections[at]?.kind ?? 'other'] ?? 'personal');
    const opened = zoneOpenedBy(line);
    section = at;
    if (opened === 'closed' || isWhollyHeading(line)) zone = opened ?? read ?? zone;
    // A relative's post, like a referee's, may end as a heading does.
    else if (zone === 'personal') zone = read ?? zone;
    else if (zone !== 'closed') zone = opened ?? read ?? zone;
    return {
      ...line,
      zone,
      passesIn: (asked) => passes[asked](line),
      isAddress: (zone !== 'work' || number < TOP_LINES) && isAddress(line),
    };
  });
}

export function findOtherLines(text: string, profile: Profile): Span[] {
  return zonedLines(text, profile).filter((line) => line.isAddress || !line.passesIn(line.zone));
}
