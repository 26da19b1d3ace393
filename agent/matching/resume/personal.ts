import type { Span } from '../../../common/document.ts';
import { blank, indexAt, merge, overlaps, type Passage } from '../document/spans.ts';
import { pattern } from '../language/pattern.ts';
import { findCareerBreaks } from './career-breaks.ts';
import { type Contacts, findContacts } from './contacts.ts';
import type { Period } from './dates.ts';
import { findDetails } from './details.ts';
import { type Line, maskLines } from './lines.ts';
import { findNameMentions, findPronouns } from './mentions.ts';
import { findName } from './name.ts';
import { HONORIFIC, type Name } from './name-shape.ts';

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

/** Everything that says who the person is, rather than what they can do. */
export function findPersonal(text: string, lines: readonly Line[], periods: readonly Period[]): Personal {
  const lineAt = ({ start }: Span): Line | undefined => lines[indexAt(lines, start)];
  const found = findContacts(text);
  const allContacts = [...found.emails, ...found.phones, ...found.links];
  const withoutContacts = blank(text, allContacts);
  const name = findName(withoutContacts, maskLines(lines, withoutContacts), found);

  const near = (span: Span): Span => {
    const index = indexAt(lines, span.start);
    return { start: lines[index - NEAR]?.start ?? 0, end: lines[index + NEAR]?.end ?? text.length };
  };
  const nameBlock = name ? [near(name)] : [];
  const isOwn = (contact: Passage): boolean =>
    lineAt(contact)?.section !== 'references' || overlaps(nameBlock, contact);
  const contacts = {
    emails: found.emails.filter(isOwn),
    phones: found.phones.filter(isOwn),
    links: found.links.filter(isOwn),
  };
  const contactBlocks = merge([
    ...nameBlock,
    ...[...contacts.emails.slice(0, 1), ...contacts.phones.slice(0, 1)].map(near),
  ]);
  const isWithContacts = (line: Line): boolean =>
    line.section === 'header' ||
    (name !== null && overlaps([name], line)) ||
    (line.section !== 'experience' && overlaps(contactBlocks, line));

  const named = name ? findNameMentions(blank(withoutContacts, [name]), name.text) : [];
  const isInSentence = ({ end }: Span): boolean => /^ [a-z]/.test(text.slice(end, end + 2));
  const { entries, wording } = findCareerBreaks(text, lines, periods);
  const details = merge([
    ...(name ? [withHonorific(text, name)] : []),
    ...named.filter((mention) => !isInSentence(mention)),
    ...allContacts,
    ...findDetails(lines, (line) => line.section === 'other' || isWithContacts(line)),
    ...entries,
    ...wording,
  ]);
  const mentions = merge([...named, ...findPronouns(text)].filter((mention) => !overlaps(details, mention)));
  return { name, contacts, details, mentions, careerBreaks: entries, isWithContacts };
}
