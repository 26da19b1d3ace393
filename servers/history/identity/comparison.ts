/** What two resumes say about whether one person wrote both. Either may have been misread, so no one sign decides. */
import { z } from 'zod';
import { Fingerprint, resemblance } from '../../../common/identity/fingerprint.ts';
import { type Agreement, agreementOf } from '../../../common/identity/names.ts';

/** All that resumes are compared by. */
export const Traits = z.object({
  names: z.array(z.array(z.string())).describe('The words of the name that was read, and of its correction'),
  contacts: z.array(z.string()).describe('Normalised'),
  fingerprint: Fingerprint.nullable().describe('Null if whoever registered the resume gave none'),
});
export type Traits = z.infer<typeof Traits>;

/** The share of their words that two texts have in common. Strangers in one trade have about 0.15. */
const RESEMBLANCE = {
  /** One text in two formats, which break a few words differently. */
  copy: 0.9,
  /** A text, and that text with a job or a section added. */
  edit: 0.5,
};
/** The "ana" of ana77@example.com. Shorter words turn up in any address. */
const SHORTEST_WORD_IN_ADDRESS = 3;
/** The "chris" of Christopher. */
const LETTERS_SOUGHT_IN_ADDRESS = 5;

const BEST_FIRST: Agreement[] = ['fully', 'partly', 'not'];

export const isEmail = (contact: string): boolean => contact.includes('@');

export function namesAgree(first: Traits, second: Traits): Agreement {
  const found = first.names.flatMap((name) => second.names.map((other) => agreementOf(name, other)));
  return BEST_FIRST.find((agreement) => found.includes(agreement)) ?? 'unknown';
}

function sharedContacts(first: Traits, second: Traits): string[] {
  return first.contacts.filter((contact) => second.contacts.includes(contact));
}

export function likeness({ fingerprint: first }: Traits, { fingerprint: second }: Traits): number {
  return first && second ? resemblance(first, second) : 0;
}

export function haveSameWording({ fingerprint: first }: Traits, { fingerprint: second }: Traits): boolean {
  return Boolean(first?.wording) && first?.wording === second?.wording;
}

/** Friends copy each other's resumes, but put in their own name and contacts. */
export function areCopies(first: Traits, second: Traits): boolean {
  if (haveSameWording(first, second)) return true;
  if (!first.fingerprint?.wording || !second.fingerprint?.wording) return false;
  const shared = sharedContacts(first, second).length;
  const haveSameContacts = shared > 0 && shared === Math.min(first.contacts.length, second.contacts.length);
  return haveSameContacts && likeness(first, second) >= RESEMBLANCE.copy && namesAgree(first, second) !== 'not';
}

/** Each gives a contact of this kind that the other does not. */
export function haveRivals(first: Traits, second: Traits, isOfKind: (contact: string) => boolean): boolean {
  const hasOwn = (one: Traits, other: Traits): boolean =>
    one.contacts.some((contact) => isOfKind(contact) && !other.contacts.includes(contact));
  return hasOwn(first, second) && hasOwn(second, first);
}

/** Whether a file that was saved over holds an edit of the same resume, and not somebody else's. */
export function isEdit(before: Traits, after: Traits): boolean {
  const names = namesAgree(before, after);
  if (names === 'not' || likeness(before, after) < RESEMBLANCE.edit) return false;
  const isContactKept = sharedContacts(before, after).length > 0 && !haveRivals(before, after, isEmail);
  return names === 'fully' || isContactKept || before.contacts.length === 0 || after.contacts.length === 0;
}

/** Each tells of roles, and none of them is the other's. */
export function haveOtherCareers({ fingerprint: first }: Traits, { fingerprint: second }: Traits): boolean {
  if (!first?.career.length || !second?.career.length) return false;
  const isEdited = Boolean(first.wording && second.wording) && resemblance(first, second) >= RESEMBLANCE.edit;
  return !isEdited && !first.career.some((mark) => second.career.includes(mark));
}

function tellOneStory(first: Traits, second: Traits): boolean {
  if (!first.fingerprint || !second.fingerprint) return true;
  if (first.fingerprint.career.some((mark) => second.fingerprint?.career.includes(mark))) return true;
  return likeness(first, second) >= RESEMBLANCE.edit && !haveOtherCareers(first, second);
}

/** An agency's applicants can have one trade, one starting month and its template's words in common, but hardly a post. */
function shareEmployer({ fingerprint: first }: Traits, { fingerprint: second }: Traits): boolean {
  return first?.employers.some((mark) => second?.employers.includes(mark)) ?? false;
}

export function isNamedAfter({ names }: Pick<Traits, 'names'>, contact: string): boolean {
  const mailbox = contact.slice(0, contact.indexOf('@') + 1);
  return names
    .flat()
    .some(
      (word) => word.length >= SHORTEST_WORD_IN_ADDRESS && mailbox.includes(word.slice(0, LETTERS_SOUGHT_IN_ADDRESS)),
    );
}

/**
 * Whether a shared contact is the writer's own. A letterhead or a referee can be misread as the writer, name and all.
 * The careers then differ, or each resume has other contacts beside the shared one.
 */
export function isOwnContact(contact: string, first: Traits, second: Traits): boolean {
  if (!haveRivals(first, second, isEmail)) return isNamedAfter(first, contact) || tellOneStory(first, second);
  const isOnlyAddressNew = !isEmail(contact) && !haveRivals(first, second, (each) => !isEmail(each));
  return isOnlyAddressNew && shareEmployer(first, second);
}

/** For the user, of two resumes that the rule does not join. */
export function reasonToDoubt(first: Traits, second: Traits): string {
  const names = namesAgree(first, second);
  if (names === 'not') return 'The names differ';
  if (names === 'partly') return 'The names agree only in part';
  if (names === 'unknown') return 'A resume has no name';
  if (haveOtherCareers(first, second)) return 'They tell of different careers';
  if (sharedContacts(first, second).length === 0) return 'They share no e-mail address or phone number';
  return 'The contact that they share may be somebody else’s';
}
