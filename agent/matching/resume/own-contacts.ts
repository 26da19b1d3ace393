/** Tells the writer's contacts from those of a referee, a former employer, an addressee or an agency. */

import { indexAt, type Passage } from '../document/spans.ts';
import { wordsOf } from '../language/writing.ts';
import { type Contacts, isOfficeAddress } from './contacts.ts';
import type { Line } from './lines.ts';
import type { Name } from './name/name.ts';

/** How many lines above or below the name, or an office's address, still belong with it. */
const WITH_NAME = 3;
const WITH_OFFICE = 1;
const SHORTEST_SPELLING = 4;

export function ownContacts(found: Contacts, lines: readonly Line[], name: Name | null): Contacts {
  const lineOf = ({ start }: { start: number }): number => indexAt(lines, start);
  const nameLine = name ? lineOf(name) : Number.NaN;
  const nameWords = wordsOf(name?.text ?? '').filter((word) => word.length >= SHORTEST_SPELLING);
  const spellsName = ({ text }: Passage): boolean => nameWords.some((word) => text.toLowerCase().includes(word));
  const isWithName = (contact: Passage): boolean => Math.abs(lineOf(contact) - nameLine) <= WITH_NAME;
  // Right below the name, "info@" is the writer's own firm.
  const offices = found.emails.filter(
    (email) => isOfficeAddress(email.text) && !spellsName(email) && !(isWithName(email) && lineOf(email) >= nameLine),
  );
  const isAnothers = (contact: Passage): boolean => {
    const index = lineOf(contact);
    const line = lines[index];
    const besideOffice = offices.some(
      (office) => Math.abs(lineOf(office) - index) <= WITH_OFFICE && (lineOf(office) === index || !(index >= nameLine)),
    );
    if (line?.label?.kind === 'other-person' || besideOffice) return true;
    return line?.section === 'references' && !isWithName(contact) && line.block.area === 'body';
  };
  const isAmongRoles = (contact: Passage): boolean => {
    const line = lines[lineOf(contact)];
    return line?.section === 'experience' && line.block.area === 'body' && !isWithName(contact) && !spellsName(contact);
  };
  const own = (all: readonly Passage[]): Passage[] => {
    const possible = all.filter(
      (contact) =>
        !isAnothers(contact) ||
        (spellsName(contact) && !all.some((other) => other !== contact && spellsName(other) && !isAnothers(other))),
    );
    const likely = possible.filter((contact) => !isAmongRoles(contact));
    return likely.length > 0 ? likely : possible;
  };
  return { emails: own(found.emails), phones: own(found.phones), links: own(found.links) };
}
