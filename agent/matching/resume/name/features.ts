/** What speaks for and against each candidate for the name. No list of names is used, so no origin is read better. */

import { indexAt, merge, overlaps } from '../../document/spans.ts';
import { ENGLISH } from '../../language/english.ts';
import { isEmployerWord, isJobWord, isOnlyAJob, isWorkWord } from '../../language/job-titles.ts';
import { wordsOf } from '../../language/writing.ts';
import { placeNamed } from '../../places/find-places.ts';
import { type Contacts, isOfficeAddress } from '../contacts.ts';
import { labelKind } from '../labels.ts';
import { type Features, flags, steps } from '../learnt/linear.ts';
import type { Vocabulary } from '../learnt/model.ts';
import type { Line } from '../lines.ts';
import { isSignOff } from '../sections/headings.ts';
import { findNameCandidates, type NameCandidate } from './candidates.ts';

const { RELATIVE, AGENCY, OPENS_DOCUMENT, SIGNING, COMMON_HONORIFIC, ADDRESSEE, GREETING } = ENGLISH.patterns.person;

export interface NameSources {
  /** With the contacts blanked, as `lines` are. */
  text: string;
  lines: readonly Line[];
  contacts: Contacts;
}

export interface DescribedName extends NameCandidate {
  features: Features;
}

/** A sidebar or a covering letter may come first, and a signature last; a name is never deeper in than this. */
const SEARCHED = { first: 250, last: 60 };

/** The letters of each mailbox and profile link, less those of referees. */
function addressesOf({ lines, contacts: { emails, links } }: NameSources): string[] {
  const own = emails.filter((email) => lines[indexAt(lines, email.start)]?.section !== 'references');
  const mailboxes = (own.length > 0 ? own : emails).slice(0, 3).map(({ text }) => text.slice(0, text.indexOf('@')));
  const profiles = links
    .slice(0, 3)
    .flatMap(({ text }) => /(?:linkedin\.com\/in|github\.com)\/(.+)/i.exec(text)?.[1] ?? []);
  return [...mailboxes, ...profiles].map((address) =>
    wordsOf(address)
      .join('')
      .replace(/[^a-z]/g, ''),
  );
}

/** "jane.doe@" spells all of Jane Doe, "jdoe@" and "janey@" some. */
function spelling(words: readonly string[], addresses: readonly string[]): string[] {
  if (addresses.length === 0) return ['no-address'];
  const isIn = (part: string): boolean => part.length >= 3 && addresses.some((address) => address.includes(part));
  const spelt = words.filter(isIn);
  return [
    ...steps('spelt-letters', spelt.join('').length, [0, 4, 8]),
    ...flags({
      'spelt-in-full': spelt.length === words.length && words.length > 1,
      'spelt-start': words.some((word) => isIn(word.slice(0, 4))),
    }),
  ];
}

function wordFeatures({ words, text }: NameCandidate, written: string, vocabulary: Vocabulary): string[] {
  const common = words.filter((word) => vocabulary.has(word));
  return [
    `words=${Math.min(words.length, 5)}`,
    `common=${Math.min(common.length, 3)} rare=${Math.min(words.length - common.length, 2)}`,
    ...steps('common', common.length, [0, 1]),
    ...common.map((word) => `use=${vocabulary.get(word)}`),
    ...flags({
      'all-common': common.length === words.length,
      'all-of-work': words.every(
        (word) => isWorkWord(word) || isJobWord(word) || /title|employer/.test(vocabulary.get(word) ?? ''),
      ),
      job: words.some(isOnlyAJob),
      'job-or-surname': words.some((word) => isJobWord(word) && !isOnlyAJob(word)),
      firm: words.some(isEmployerWord),
      work: words.some(isWorkWord),
      place: placeNamed(text),
      'ends-in-place': words.length > 1 && placeNamed(words.at(-1) ?? '')?.kind === 'country',
      initials: wordsOf(text).length > words.length,
      capitals: written === written.toUpperCase(),
      'lower-case-word': /(?:^| )\p{Ll}/u.test(written),
      tiny: words.join('').length < 5,
    }),
  ];
}

/** What a line is about, in a word. */
function topicOf(line: Line | undefined): string {
  if (!line) return 'nothing';
  if (line.heading) return `heading-${line.opens?.kinds[0]}`;
  if (line.label) return `label-${line.label.kind}`;
  if (isSignOff(line)) return 'sign-off';
  if (OPENS_DOCUMENT.test(line.text)) return 'document-title';
  if (SIGNING.test(line.text)) return 'signing';
  if (line.text.length > 60) return 'prose';
  if (AGENCY.test(line.text)) return 'agency';
  const words = wordsOf(line.text);
  if (words.some(isOnlyAJob)) return 'job';
  if (words.some(isEmployerWord)) return 'firm';
  return /\d/.test(line.text) ? 'numbers' : 'words';
}

export function describeNames(sources: NameSources, vocabulary: Vocabulary): DescribedName[] {
  const { text, contacts } = sources;
  const lines = sources.lines.filter((_, index, all) => index < SEARCHED.first || index >= all.length - SEARCHED.last);
  const addresses = addressesOf(sources);
  const isSpelt = ({ text: line }: Line): boolean => {
    if (addresses.length === 0) return false;
    const opening = /^\p{L}{4,}/u.exec(line)?.[0].toLowerCase();
    return opening !== undefined && !vocabulary.has(opening) && addresses.some((address) => address.includes(opening));
  };
  const candidates = findNameCandidates(lines, (word) => vocabulary.has(word), isSpelt);
  const roleLines = lines.flatMap(({ section, text: line, bullet }) =>
    section === 'experience' && !bullet ? line.slice(0, 150) : [],
  );
  const roleText = roleLines.join('\n').toLowerCase();
  const offices = contacts.emails.filter((email) => isOfficeAddress(email.text));
  const personal = merge([...contacts.emails, ...contacts.phones].filter((contact) => !offices.includes(contact)));
  const largest = Math.max(...lines.map(({ block }) => block.size));
  const letter = lines.findIndex(({ section }) => section === 'letter');
  const linesOf = new Map<string, Set<number>>();
  const keyOf = ({ words }: NameCandidate): string => words.toSorted().join(' ');
  for (const each of candidates) linesOf.set(keyOf(each), (linesOf.get(keyOf(each)) ?? new Set()).add(each.line));

  return candidates.flatMap((candidate) => {
    const index = candidate.line;
    const [above, line, below] = [lines[index - 1], lines[index], lines[index + 1]];
    if (!line) return [];
    const [before, after] = [text.slice(line.start, candidate.start), text.slice(candidate.end, line.end)];
    const label = labelKind(
      before
        .split(/\t(?=\w)/)
        .at(-1)
        ?.replace(COMMON_HONORIFIC, '') ?? '',
    );
    const reach = (count: number): { start: number; end: number } => ({
      start: line.start,
      end: lines[index + count]?.start ?? text.length,
    });
    const others = [...(linesOf.get(keyOf(candidate)) ?? [])].filter((other) => other !== index);
    const features = [
      'name',
      `form=${candidate.form}`,
      `section=${line.section}`,
      `area=${line.block.area}`,
      `label=${label ?? (before.trim() === '' ? 'none' : 'other')}`,
      `above=${topicOf(above)}`,
      `below=${topicOf(below)}`,
      `below=${topicOf(below)} ${topicOf(lines[index + 2])}`,
      `after=${/^\s*$/.test(after) ? 'nothing' : /^(?:\t| {2}| ?[,:(|)]| ?[-–—]|)/.exec(after)?.[0].replace('\t', '  ').replace(/ /g, '_')}`,
      ...steps('line', index, [0, 1, 2, 4, 8, 20]),
      ...steps('size', line.block.size, [1.05, 1.25, 1.6]),
      ...(line.section === 'header' ? [] : steps('from-end', lines.length - index, [1, 3, 6])),
      ...spelling(candidate.words, addresses),
      ...wordFeatures(candidate, text.slice(candidate.start, candidate.end), vocabulary),
      ...flags({
        largest: largest > 1.05 && line.block.size === largest,
        bold: overlaps(line.block.bold, candidate),
        bullet: line.bullet,
        'whole-line': before === '' && after === '',
        'in-brackets': /[([] ?$/.test(before),
        relative: RELATIVE.test(before) || (above?.label?.kind === 'relative' && !line.label),
        'no-contacts': personal.length === 0,
        'contact-beside': overlaps(personal, reach(1)),
        'contact-below': overlaps(personal, reach(4)),
        'office-below': overlaps(offices, reach(4)),
        'office-above': overlaps(offices, { start: lines[index - 2]?.start ?? 0, end: line.start }),
        addressee: index < letter && ADDRESSEE.test(before || (above?.text ?? '')),
        'before-letter': index < letter,
        greeted: GREETING.test(before),
        'heads-a-role': index < 3 && personal.length === 0 && roleText.includes(candidate.text.toLowerCase()),
        repeated: others.length > 0,
        'repeated-at-end': others.some((other) => other > lines.length - 6),
        'repeated-with-label': others.some((other) => lines[other]?.label?.kind === 'name'),
      }),
    ];
    return { ...candidate, features };
  });
}
