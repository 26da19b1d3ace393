import type { Span } from '../../../common/document.ts';
import { blank, indexAt, merge, overlaps } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import { pattern } from '../language/pattern.ts';
import { findCareerBreaks } from './career-breaks.ts';
import { type Contacts, findContacts } from './contacts.ts';
import type { Period } from './dates.ts';
import { findUnscoredDetails } from './details.ts';
import type { Model } from './learnt/model.ts';
import { type Line, maskLines } from './lines.ts';
import { findNameMentions, findPronouns } from './mentions.ts';
import type { NameSources } from './name/features.ts';
import { findName, type Name } from './name/name.ts';
import { ownContacts } from './own-contacts.ts';

const { HONORIFIC } = ENGLISH.patterns.person;

export interface Personal {
  name: Name | null;
  contacts: Contacts;
  /** What stands by itself, and leaves nothing behind when it is blanked: the name's line, a birth date. */
  details: Span[];
  /** Names and pronouns within sentences. */
  mentions: Span[];
  careerBreaks: Span[];
  /** Picks the lines that stand with the name and the contacts. */
  isWithContacts: (line: Line) => boolean;
}

const ENDS_IN_HONORIFIC = pattern('i', /\b/, HONORIFIC, '$');
/** How many lines above and below the name or a contact still belong with it. */
const NEAR = 2;

function withHonorific(text: string, { start, end }: Span): Span {
  return { start: start - (ENDS_IN_HONORIFIC.exec(text.slice(Math.max(0, start - 7), start))?.[0].length ?? 0), end };
}

/** The contacts come first, since the name is read around them. */
export function nameSources(resume: string, lines: readonly Line[]): NameSources {
  const contacts = findContacts(resume);
  const text = blank(resume, [...contacts.emails, ...contacts.phones, ...contacts.links]);
  return { text, lines: maskLines(lines, text), contacts };
}

/** Everything that says who the person is, rather than what they can do. */
export function findPersonal(text: string, lines: readonly Line[], periods: readonly Period[], model: Model): Personal {
  const sources = nameSources(text, lines);
  const found = sources.contacts;
  const allContacts = [...found.emails, ...found.phones, ...found.links];
  const name = findName(sources, model);

  const near = (span: Span): Span => {
    const index = indexAt(lines, span.start);
    return { start: lines[index - NEAR]?.start ?? 0, end: lines[index + NEAR]?.end ?? text.length };
  };
  const nameBlock = name ? [near(name)] : [];
  const contacts = ownContacts(found, lines, name);
  const contactBlocks = merge([
    ...nameBlock,
    ...[...contacts.emails.slice(0, 1), ...contacts.phones.slice(0, 1)].map(near),
  ]);
  const isWithContacts = (line: Line): boolean =>
    line.section === 'header' ||
    (name !== null && overlaps([name], line)) ||
    (line.section !== 'experience' && overlaps(contactBlocks, line));

  const { entries, wording } = findCareerBreaks(text, lines, periods);
  const known = [
    ...(name?.places.map((place) => withHonorific(text, place)) ?? []),
    ...allContacts,
    ...findUnscoredDetails(
      lines,
      (line) => line.section === 'other' || line.section === 'personal' || isWithContacts(line),
    ),
  ];
  const named = name ? findNameMentions(blank(text, known), name.text) : [];
  const isInSentence = ({ end }: Span): boolean => /^ [a-z]/.test(text.slice(end, end + 2));
  const details = merge([...known, ...named.filter((mention) => !isInSentence(mention)), ...entries, ...wording]);
  const mentions = merge([...named, ...findPronouns(text)].filter((mention) => !overlaps(details, mention)));
  return { name, contacts, details, mentions, careerBreaks: entries, isWithContacts };
}
