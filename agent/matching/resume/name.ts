/** Chooses the line that holds the person's name. No list of names is used, so no origin is read better than another. */

import type { Span } from '../../../common/document.ts';
import { merge, overlaps } from '../document/spans.ts';
import { isJobWord, isOnlyAJob, isWorkWord, titleLikeness } from '../language/job-titles.ts';
import { isKnownPlace, isRegion } from '../language/places.ts';
import { wordsOf } from '../language/writing.ts';
import type { Contacts } from './contacts.ts';
import type { Line } from './lines.ts';
import { isSpeltIn, LABELLED, LEAD_IN, type Name, nameOpening } from './name-shape.ts';

/** What each sign that a line is the name is worth; `SURE` is needed. */
const WORTH = { label: 9, inAddress: 5, first: 3, wellPlaced: 1, headsDetails: 2, oneWord: -2, workWord: -2 };
const SURE = 3;
const TOP_LINES = 3;
/** A sidebar may come first, but the name is not further down than this. */
const LINES_SEARCHED = 80;

/** Words of a name that go without a capital: "van", "al-Sayed". */
const PARTICLE = /^(?:van|von|der?|den|del|della|d[aiou]s?|l[aeo]s?|bint?i?|ibn|[ae]l|ter|y|e|[ae]l-.+|d['’].+)$/;

interface Page {
  text: string;
  lines: readonly Line[];
  /** Where the e-mail addresses and phone numbers stood. */
  contacts: readonly Span[];
  /** The letters of the person's e-mail addresses and links. */
  addresses: string;
}

/** "Mason Cook" can be; "Line Cook" and "Cloud Architect" cannot, unless an e-mail address says so. */
function canBeAName(name: string, words: readonly string[], inAddress: boolean): boolean {
  if (words.every(isWorkWord) || (words.length === 1 && words.some(isJobWord))) return false;
  if (inAddress) return true;
  const isTitle =
    words.some(isOnlyAJob) || (words.some(isWorkWord) && words.every((word) => isWorkWord(word) || isJobWord(word)));
  return (
    !isTitle && !isKnownPlace(name) && name.split(' ').every((word) => !/^\p{Ll}/u.test(word) || PARTICLE.test(word))
  );
}

/** A name set in large type often takes two lines. */
function joinFirstLines(lines: readonly Line[], text: string): readonly Line[] {
  const [first, second] = lines;
  const isOneWord = (line: Line): boolean =>
    !line.heading && /^[\p{L}'’-]+$/u.test(line.text) && !isWorkWord(line.text.toLowerCase());
  if (!first || !second || !isOneWord(first) || !isOneWord(second) || second.start - first.end > 2) return lines;
  return [
    { ...first, end: second.end, text: text.slice(first.start, second.end).replace(/\s/g, ' ') },
    ...lines.slice(2),
  ];
}

/** A resume with no name may open with a title that no list knows, which then heads a dated role as well. */
function headsARole(name: string, lines: readonly Line[]): boolean {
  const isDated = (line: Line | undefined): boolean => /\b(?:19|20)\d\d\b/.test(line?.text ?? '');
  return lines.some(
    (line, index) =>
      line.section === 'experience' &&
      !line.bullet &&
      line.text.toLowerCase().includes(name.toLowerCase()) &&
      [line, lines[index - 1], lines[index + 1]].some(isDated),
  );
}

function worthOf(name: Name, line: Line, index: number, { text, lines, contacts, addresses }: Page): number {
  const words = wordsOf(name.text);
  const labelled = LABELLED.test(line.text) && line.section !== 'references' && line.section !== 'projects';
  const inAddress = isSpeltIn(addresses, words);
  if (!canBeAName(name.text, words, inAddress)) return 0;
  if (labelled) return WORTH.label;
  const isTown = index > 0 && !inAddress && isRegion(text.slice(name.end, line.end));
  if (isTown || (index > 0 && words.length < 2) || (contacts.length === 0 && headsARole(name.text, lines))) return 0;

  const [next, afterNext] = [lines[index + 1], lines[index + 2]];
  const aboveTitle = titleLikeness(wordsOf(next?.text ?? '')) >= 2;
  const nearContact =
    line.section !== 'references' && overlaps(contacts, { start: line.start, end: afterNext?.start ?? text.length });
  const opensPage =
    aboveTitle && line.text.length < 60 && afterNext?.heading && /summary|experience/.test(afterNext.section);
  return (
    (inAddress ? WORTH.inAddress : 0) +
    (index === 0 ? WORTH.first : 0) +
    (index > 0 && (aboveTitle || (index < TOP_LINES && line.section === 'header')) ? WORTH.wellPlaced : 0) +
    (nearContact || opensPage ? WORTH.headsDetails : 0) +
    (words.length < 2 ? WORTH.oneWord : 0) +
    words.filter(isWorkWord).length * WORTH.workWord
  );
}

function addressesOf({ emails, links }: Contacts): string {
  const mailboxes = emails.slice(0, 3).map(({ text }) => text.slice(0, text.indexOf('@')));
  const profiles = links.slice(0, 3).flatMap(({ text }) => /(?:linkedin|github)\.com\/(.+)/i.exec(text)?.[1] ?? []);
  return [...mailboxes, ...profiles]
    .map((address) =>
      wordsOf(address)
        .join('')
        .replace(/[^a-z]/g, ''),
    )
    .join(' ');
}

/** `text` and `allLines` have their contacts blanked. */
export function findName(text: string, allLines: readonly Line[], found: Contacts): Name | null {
  const lines = joinFirstLines(
    allLines.slice(0, LINES_SEARCHED).filter((line) => line.text.replace(LEAD_IN, '') !== ''),
    text,
  );
  const page = { text, lines, contacts: merge([...found.emails, ...found.phones]), addresses: addressesOf(found) };
  let best: Name | null = null;
  let most = SURE - 1;
  for (const [index, line] of lines.entries()) {
    const mayStandHere =
      index < TOP_LINES || LABELLED.test(line.text) || (page.contacts.length > 0 && line.text.length < 80);
    const name = mayStandHere && !line.heading && !line.bullet ? nameOpening(line, page.addresses) : null;
    const worth = name ? worthOf(name, line, index, page) : 0;
    if (worth > most) [best, most] = [name, worth];
  }
  return best;
}
