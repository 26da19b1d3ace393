/**
 * What a client is given of a resume: the name and the whole career, but no way to reach its writer or their referees, and
 * none of the personal details that should not weigh with an employer.
 */
import type { Span } from '../../../common/document.ts';
import { indexAt, merge, overlaps, type Passage, passagesOf } from '../document/spans.ts';
import { findQuote } from '../evidence/quote.ts';
import { pattern } from '../language/pattern.ts';
import { findContacts } from '../resume/contacts.ts';
import type { Profile, SectionKind } from '../resume/profile.ts';
import { entryOf, findPrivateDetails, labelled } from './details.ts';
import { isWhollyHeading, type ZonedLine, zonedLines } from './lines.ts';
import { findLongNumbers } from './numbers.ts';
import { blackOut, type Mask } from './resume-mask.ts';
import { isOrdinary, plainWordsIn } from './words.ts';

interface Details {
  all: Span[];
  /** Of those, the e-mail addresses, phone numbers and postal addresses. */
  contacts: Span[];
  addresses: Span[];
}

/** A local number, without its area code. */
const FEWEST_DIGITS = 7;
/** How many lines above or below a contact may be the rest of an address. */
const NEAR = 3;
/** A header that is longer is a resume whose headings were not found. */
const HEADER_LINES = 8;
const CELL_WORDS = 12;
const PHRASE_WORDS = 2;
/** One word in so many of a phrase may be unknown. */
const STRANGE_IN = 6;
const SHORTEST_SPELLING = 4;

const BEFORE_SERVICE = /[\w.+-]{1,64}(?: \d{1,6})?(?:\s?@\s?| ?[[(]at[\])] ?| at (?=\w+ ?(?:\.|dot)))/;
const DISGUISES = [
  // "rose@example", "rose.hill@ example"; but not "Engineer @ Harlow".
  /(?<![^\s:])[^\s:@]{1,64}@\S{1,80}|(?<![\w.])\w{1,32}[._\d]\w{0,32}@ \S{1,80}/g,
  // "rose hill 7 @ gmail . com", "rose at gmail dot com", "rosegmail.com"
  pattern(
    'gi',
    /(?<![\w.+-])/,
    BEFORE_SERVICE,
    entryOf('mail service'),
    /(?:(?: ?[.,] ?| dot )(?:com|co|in|uk)\b){0,2}/,
  ),
  /(?<![\w.+-])[\w.+-]{0,64}(?:gmail|hotmail|rediffmail|ymail) ?\.com\b/gi,
  // "rose [at] example [dot] org"
  /(?<![\w.])[\w.]{1,64}(?: ?[[(]at[\])] ?[\w-]{1,63}(?:\.| ?[[(]?dot[\])]? ?)| at [\w-]{1,63} dot )[a-z]{2,6}\b/gi,
  // "Telegram: rosehill", "Skype ID - live:rose.hill"; but not "GitHub: Actions, Pages".
  pattern(
    'gi',
    entryOf('network'),
    /(?: (?:id|handle|name|profile)\b[\s:–-]{1,6}\S{3,80}|[ \t]*:[\s-]{0,6}\S{3,80}(?=\s*(?:$|[|\t\r\n])))/,
  ),
];
/** "rosehill.dev", "rosehill.github.io" */
const SITE =
  /(?<![\w.@-])(?:[a-z\d-]{1,63}\.){1,3}(?:com|org|net|io|me|dev|co|in|uk|info|app|site|page|design)\b(?:\/\S{0,200})?/gi;
const DATE = /^\d\d? ?[/.-] ?\d\d? ?[/.-] ?(?:19|20)\d\d$|[a-z]/i;
const POSTAL_CODE = /(?<![\d,.])(?:\d{5,6}|\d{3} \d{3})(?![\d,]\d)/;
const CELL = /[^\t|•]+/g;
const DECLARATION = pattern('i', entryOf('declaration'));
const JOB_FACT = pattern('i', entryOf('job fact'));
const PERSONAL_WORD = pattern('i', `${entryOf('address label')}|${entryOf('private label')}`);
const ADDRESS_WORD = pattern('gi', entryOf('address label'));
/** "Vill. Quillpur", "V.P.O - Quillpur", "Quillpur (Dist)"; but not "District Nurse". */
const OPENS_ADDRESS = /\W*(?:v\.?p\.?o|vill|distt?)\b|[^\t]{0,40}\((?:dist|distt|dt|po|post|via)\.?\)/i;
const OF_WORK: SectionKind[] = ['summary', 'experience', 'education', 'skills', 'credentials', 'projects'];
const IN_A_PERSONAL_LINE = labelled('label');

function isLikePhone({ text }: Passage): boolean {
  return text.replace(/\P{Nd}/gu, '').length >= FEWEST_DIGITS && !DATE.test(text);
}

/** "Booking.com" is an employer. A site that spells the person's name is their own, and so is the handle of their mailbox. */
function findOwnHandles(text: string, { name, emails }: Profile): Span[] {
  const spellings = plainWordsIn(name ?? '').filter((word) => word.length >= SHORTEST_SPELLING);
  const handles = emails
    .map((email) => email.toLowerCase().split('@')[0] ?? '')
    .filter((one) => /\w[._\d]\w/.test(one));
  const holding = (found: RegExp, words: string[]): Span[] =>
    passagesOf(text, found).filter((passage) => words.some((word) => passage.text.toLowerCase().includes(word)));
  return [...holding(SITE, spellings), ...holding(/\S+/g, handles)];
}

function findDetails(text: string, profile: Profile): Details {
  const { emails, phones, links } = findContacts(text);
  const { addresses, all } = findPrivateDetails(text);
  // "765/400/220kV"
  const isMeasure = ({ text: digits, end }: Passage): boolean =>
    digits.includes('/') && /[a-z]/i.test(text.charAt(end));
  const numbers = findLongNumbers(text).filter((number) => isLikePhone(number) && !isMeasure(number));
  const disguised = DISGUISES.flatMap((each) => passagesOf(text, each));
  return {
    all: merge([...emails, ...phones, ...links, ...disguised, ...findOwnHandles(text, profile), ...numbers, ...all]),
    contacts: merge([...emails, ...phones, ...addresses]),
    addresses: merge(addresses),
  };
}

/** Ordinary words, some of them in lower case: no name, and no part of an address. */
function isPhrase({ text }: Passage): boolean {
  const words = plainWordsIn(text);
  return (
    !/\d/.test(text) &&
    words.filter((word) => !isOrdinary(word)).length <= words.length / STRANGE_IN &&
    (text.match(/\b[a-z]/g)?.length ?? 0) >= PHRASE_WORDS
  );
}

/** Short, no entry of the career, and either where the home was read or in the words of an address. */
function isHomeAddress(line: ZonedLine, { facts, roles, education }: Profile): boolean {
  const touches = (spans: Span[]): boolean => spans.some((span) => overlaps([span], line));
  const isEntry = touches([...roles.map(({ heading }) => heading), ...education.map(({ span }) => span)]);
  if (isEntry || plainWordsIn(line.text).length > CELL_WORDS) return false;
  const signs = isPhrase(line) ? 0 : passagesOf(line.text, ADDRESS_WORD).length;
  const hasCode = POSTAL_CODE.test(line.text);
  const isHome = touches(facts.home ? [facts.home.span] : []);
  return line.text.search(OPENS_ADDRESS) === 0 || signs + Number(hasCode) + Number(isHome) > 1;
}

/** An address has no shape that holds in every country, so beside a contact only what is plainly about work stays. */
function findPersonalLines(lines: ZonedLine[], { sections }: Profile, { contacts, addresses }: Details): Span[] {
  const holds = (spans: Span[], from: number, to: number): boolean =>
    lines.slice(Math.max(0, from), to + 1).some((line) => line.isAddress || overlaps(spans, line));
  return lines.filter((line, at) => {
    const section = sections[indexAt(sections, line.start)]?.kind ?? 'other';
    const isNear = (distance: number): boolean => holds(contacts, at - distance, at + distance);
    if (line.isAddress || (DECLARATION.test(line.text) && /declar/i.test(line.text))) return true;
    if (line.zone === 'closed') return !OF_WORK.includes(section) || isNear(NEAR);
    if (line.zone === 'personal' && section !== 'interests') return !line.passesIn('personal');
    if (line.passesIn('unknown') || isWhollyHeading(line) || isPhrase(line)) return false;
    if (section === 'header') return at < HEADER_LINES || isNear(NEAR);
    const goesOn = holds(addresses, at - NEAR, at - 1) && section !== 'experience' && !line.text.includes(':');
    return goesOn || (isNear(NEAR) && POSTAL_CODE.test(line.text));
  });
}

/** Outside the career, the few words around a detail are its label, or more of it: "Elm Cottage, Tel …". */
function findPersonalCells(lines: ZonedLine[], details: Span[]): Span[] {
  return lines
    .filter(({ zone }) => zone !== 'work')
    .flatMap(({ text, start, zone }) => {
      const isPersonal = (cell: Passage): boolean =>
        overlaps(details, cell) || (zone === 'personal' && PERSONAL_WORD.test(cell.text));
      const isShort = (cell: Passage): boolean => plainWordsIn(cell.text).length <= CELL_WORDS;
      const cells = passagesOf(text, CELL, start).filter((cell) => isShort(cell) && !JOB_FACT.test(cell.text));
      const isWhollyPersonal = zone === 'personal' && PERSONAL_WORD.exec(text)?.index === text.search(/\p{L}/u);
      const whole = isWhollyPersonal ? [{ start, end: start + text.length }] : [];
      return [...whole, ...cells.filter(isPersonal), ...passagesOf(text, IN_A_PERSONAL_LINE, start)];
    });
}

export function contactMaskOf({ text: written, profile }: { text: string; profile: Profile }): Mask {
  const details = findDetails(written, profile);
  const lines = zonedLines(written, profile).map((line) => ({
    ...line,
    isAddress: line.isAddress || isHomeAddress(line, profile),
  }));
  const around = [...findPersonalLines(lines, profile, details), ...findPersonalCells(lines, details.all)];
  const text = blackOut(written, [...details.all, ...around]);
  const line = (words: string): string => blackOut(words, findDetails(words, profile).all);
  return {
    text,
    line,
    quote(words) {
      const span = findQuote(words, written);
      return span ? text.slice(span.start, span.end) : line(words);
    },
  };
}
