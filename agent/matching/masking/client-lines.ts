/**
 * Which lines of a resume a client is given. An address has no shape that holds in every country, so they are chosen by
 * allowing: outside the career, and beside any personal detail within it, a line passes only if it is plainly about work.
 */
import { isListItem, type Span } from '../../../common/document.ts';
import personal from '../../../data/masking/personal.txt?raw';
import { indexAt, merge, overlaps, type Passage, passagesOf } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import { isEmployerWord, isOnlyAJob, JOB_NAME } from '../language/job-titles.ts';
import { pattern } from '../language/pattern.ts';
import { wordList } from '../language/word-list.ts';
import { COUNTRIES } from '../places/countries.ts';
import { findPeriods } from '../resume/dates.ts';
import type { Profile, SectionKind } from '../resume/profile.ts';
import { entryOf } from './details.ts';
import { isSentence, isWhollyHeading, type ZonedLine, zonedLines } from './lines.ts';
import { allowedWords, isOrdinary, plainWordsIn } from './words.ts';

interface Line extends ZonedLine {
  section: SectionKind;
  /** A role's heading, or a degree. */
  isEntry: boolean;
}

/** A header that is longer is a resume whose headings were not found. */
const HEADER_LINES = 15;
/** So many lines above or below a detail may be more of it. */
const REACH = 6;
/** One word in so many may be unknown. */
const STRANGE_IN = { sentence: 2, phrase: 4 };
const LONGEST_LABEL = 60;

const OF_WORK: SectionKind[] = ['summary', 'experience', 'education', 'skills', 'credentials', 'projects'];
const JOB_FACT = pattern('i', entryOf('job fact'));
const DECLARATION = pattern('i', `${entryOf('declaration')}|\\bdeclare`);
const OF_AN_ADDRESS = pattern('i', `${entryOf('address word')}|${entryOf('address label')}`);
const PERSONAL_WORDS = pattern(
  'gi',
  ['phrase', 'address label', 'bare detail', 'private label', 'word', 'trait'].map(entryOf).join('|'),
);
const BESIDE_A_LABEL = wordList(personal, 'beside a label');
const WORK_HEADINGS = wordList(personal, 'work heading');
const LANGUAGES = wordList(ENGLISH.lists.languages);
const COUNTRY_WORDS = new Set(
  COUNTRIES.flatMap(({ names, adjectives }) => [...names, ...adjectives].flatMap(plainWordsIn)),
);
/** A cell, or a label or its value. */
const FIELD = /[^\t|•:[\]]+/g;
const TOKEN = /[\p{L}\p{M}\d/-]+/gu;
/** A year, or "LMV". */
const PLAIN_TOKEN = /^(?:(?:19|20)\d\d|[A-Z]{2,3})$/;
/** "Vill. Quillpur", "Quillpur (Dist)", "Quillpur P.O"; but not "District Nurse". */
const VILLAGE = /^\W*(?:v\.?p\.?o|vill|distt?)\b|^[^\t]{0,40}(?:\((?:dist|distt|dt|po|post|via)\.?\)| p\.o\W*$)/i;
/** "Passport issued 16/07/2015" */
const NUMBERED = pattern('i', /^\W*/, entryOf('private label'), /[^\d\t]{0,24}\d[\d/.-]{5}/);

/** "Passport details", "Sex / Nationality", ": Male", "Single, 29" */
function hasPersonalField(line: Passage): boolean {
  if (VILLAGE.test(line.text) || NUMBERED.test(line.text)) return true;
  return passagesOf(line.text, FIELD).some(({ text }) => {
    if (text.length > LONGEST_LABEL || text.includes('%')) return false;
    const rest = text.replace(PERSONAL_WORDS, ' ');
    return rest !== text && plainWordsIn(rest).every((word) => BESIDE_A_LABEL.has(word));
  });
}

function isMostlyKnown(line: Passage): boolean {
  const words = plainWordsIn(line.text).filter(({ length }) => length > 1);
  const strange = words.filter((word) => !isOrdinary(word));
  return strange.length * (isSentence(line) ? STRANGE_IN.sentence : STRANGE_IN.phrase) < words.length;
}

/** A title or two skills, in known words. One skill may be chance: "P.O" is a purchase order, and a post office. */
function namesTrade(line: Passage): boolean {
  const { vocabulary } = allowedWords();
  if (!isMostlyKnown(line) || (OF_AN_ADDRESS.test(line.text) && !isSentence(line))) return false;
  const words = plainWordsIn(line.text);
  const isSign = (word: string): boolean =>
    (isOnlyAJob(word) && JOB_NAME.test(word)) || (LANGUAGES.has(word) && words.every(isOrdinary));
  return words.some(isSign) || vocabulary.find(vocabulary.tokeniser.tokenise(line.text)).length > 1;
}

function isPlainlyWork(line: Line): boolean {
  const isHeading = isWhollyHeading(line) && !/\d/.test(line.text);
  return line.isEntry || isHeading || namesTrade(line) || (isSentence(line) && isMostlyKnown(line));
}

/** Within the career, dates, a firm, a skill or a bullet in known words are enough. */
function isLikelyWork(line: Line): boolean {
  if (isPlainlyWork(line) || JOB_FACT.test(line.text) || findPeriods(line.text).length > 0) return true;
  if (OF_AN_ADDRESS.test(line.text)) return false;
  const words = plainWordsIn(line.text);
  if (words.some((word) => isEmployerWord(word) || WORK_HEADINGS.has(word))) return true;
  return isMostlyKnown(line) && (line.passesIn('personal') || (isListItem(line.text) && !/\d/.test(line.text)));
}

/** "Driving licence: Qatar" keeps no number, and no town. No list has every language. */
function particularsOf({ text, start }: Line): Span[] {
  const isKnown = (word: string): boolean =>
    isOrdinary(word) || COUNTRY_WORDS.has(word) || word.length === 1 || /language/i.test(text);
  return passagesOf(text, TOKEN, start).filter(
    ({ text: token }) => !PLAIN_TOKEN.test(token) && (/\d.*\d.*\d/.test(token) || !plainWordsIn(token).every(isKnown)),
  );
}

/** Personal details stand together, so from each one the lines go as far as the next that is about work. */
function linesAround(lines: Line[], details: Span[]): Set<Line> {
  const isDetail = (line: Line): boolean =>
    hasPersonalField(line)
      ? !line.isEntry || !(JOB_NAME.test(line.text) || plainWordsIn(line.text).some(isEmployerWord))
      : (line.isAddress || overlaps(details, line)) && !line.isEntry && !isSentence(line);
  const upToWork = (next: Line[]): Line[] => {
    const work = next.findIndex(isLikelyWork);
    return work < 0 ? next : next.slice(0, work);
  };
  return new Set(
    lines.flatMap((line, at) => {
      if (!isDetail(line)) return [];
      const [above, below] = [lines.slice(Math.max(0, at - REACH), at), lines.slice(at + 1, at + 1 + REACH)];
      return [line, ...upToWork(above.toReversed()), ...upToWork(below)];
    }),
  );
}

/** `details` are those that are known to be the writer's own. */
export function findLinesNotForClient(text: string, profile: Profile, details: Span[]): Span[] {
  const { sections, roles, education, facts } = profile;
  const entries = merge([...roles.map(({ heading }) => heading), ...education.map(({ span }) => span)]);
  // "12/14" may be the number of a house.
  const periods = findPeriods(text).filter(({ start, end }) => /\d{4}/.test(text.slice(start, end)));
  const certain = merge([...periods, ...roles.flatMap(({ title, titleSpan }) => (title ? titleSpan : []))]);
  const lines = zonedLines(text, profile).map((line) => {
    const section = sections[indexAt(sections, line.start)]?.kind ?? 'other';
    // Outside the career, the reader may take an address for an employer.
    const isEntry = overlaps(entries, line) && (OF_WORK.includes(section) || overlaps(certain, line));
    return { ...line, section, isEntry };
  });
  const around = linesAround(lines, merge([...details, ...(facts.home ? [facts.home.span] : [])]));

  return lines.flatMap((line, at) => {
    const { zone, section } = line;
    const isOfWork = OF_WORK.includes(section);
    if (around.has(line) || (zone === 'closed' && !isOfWork)) return line;
    if (DECLARATION.test(line.text) && (!isOfWork || /declar/i.test(line.text))) return line;
    const isInHeader = section === 'header' && zone !== 'work' && at < HEADER_LINES;
    if (line.isEntry || (!isInHeader && (zone === 'work' || zone === 'unknown'))) return [];
    if (JOB_FACT.test(line.text) && !isSentence(line)) return particularsOf(line);
    if (isOfWork) return isLikelyWork(line) ? [] : line;
    if (isInHeader) return isPlainlyWork(line) || overlaps(periods, line) ? [] : line;
    return namesTrade(line) ? [] : line;
  });
}
