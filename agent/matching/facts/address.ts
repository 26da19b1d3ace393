/** Whether a place in a resume is part of its writer's address, and of which. */

import type { Span } from '../../../common/document.ts';
import { indexAt, overlaps, within } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import type { PlaceSpan } from '../places/place.ts';
import type { Label } from './labels.ts';

const { OF_THE_WRITER, NO_ADDRESS, STREET_AFTER } = ENGLISH.patterns.facts;

export type AddressKind = 'present home' | 'with contacts' | 'home' | 'family home' | 'signed at';

export interface Layout {
  text: string;
  labels: readonly Label[];
  sections: readonly (Span & { kind: string })[];
  /** What is about the roles, in order. */
  work: readonly Span[];
  /** Where the person's own phone numbers and e-mail addresses stand, in order. */
  phones: readonly Span[];
  emails: readonly Span[];
}

/** How far an address runs on after its label, and how near to a contact an unlabelled one stands. */
export const ADDRESS_LENGTH = 180;
const NEAR_CONTACT = 140;
/** A header that runs on holds more than contacts: its first heading was missed. */
const HEADER_LENGTH = 500;
const ADDRESS_LABELS = new Set<Label['kind']>(['present home', 'home', 'family home']);
/** An address there is an employer's, a school's or somebody else's. */
const OF_OTHERS = new Set(['experience', 'projects', 'education', 'references']);
/** Several words in lower case. */
const PROSE = /(?:\b[a-z]+ ){4}/;
const BETWEEN_DETAILS = /[\n\t|•(]/;

export function isAddressLabel({ kind, standsOut, start, end }: Label, text: string): boolean {
  return ADDRESS_LABELS.has(kind) && (standsOut || OF_THE_WRITER.test(text.slice(start, end)));
}

/** An address runs over several lines, and on through "District:" and the like. Any other label ends with its value. */
function labelOver(place: Span, { text, labels }: Layout): Label | undefined {
  const earlier = within(labels, { start: place.start - ADDRESS_LENGTH, end: place.start });
  const holds = ({ value }: Label): boolean => place.start < value.end;
  const label = earlier.findLast((each) => {
    if (ADDRESS_LABELS.has(each.kind)) return isAddressLabel(each, text);
    return each.kind !== 'address part' && (each.standsOut || (each.kind === 'not home' && holds(each)));
  });
  if (label && ADDRESS_LABELS.has(label.kind)) return label;
  const part = earlier.findLast((each) => each.kind === 'address part' && each.standsOut);
  return [label, part].filter((each) => each && holds(each)).sort((a, b) => (b?.start ?? 0) - (a?.start ?? 0))[0];
}

function looksLikeAddress({ start, end }: Span, text: string): boolean {
  const before = text
    .slice(Math.max(0, start - NEAR_CONTACT), start)
    .split(BETWEEN_DETAILS)
    .at(-1);
  const detail = `${before}${text.slice(start, end + NEAR_CONTACT).split(BETWEEN_DETAILS, 1)[0]}`;
  return !NO_ADDRESS.test(detail) && !PROSE.test(detail);
}

export function addressKindOf(place: PlaceSpan, layout: Layout): AddressKind | null {
  const { text, sections, work, phones, emails } = layout;
  if (STREET_AFTER.test(text.slice(place.end, place.end + NEAR_CONTACT))) return null;
  // "India: +91…" and "+91… (India)" say where a number rings, which the number says itself.
  const isByNumber = overlaps(phones, { start: place.start - 3, end: place.end + 4 });
  if (place.kind === 'country' && isByNumber && !/, ?$/.test(text.slice(place.start - 2, place.start))) return null;
  const label = labelOver(place, layout);
  if (label?.kind === 'signed at') return 'signed at';
  if (label && label.kind !== 'address part' && !ADDRESS_LABELS.has(label.kind)) return null;
  if (!(label && place.start < label.value.end) && !looksLikeAddress(place, text)) return null;

  const { kind: section = '', start = 0 } = sections[indexAt(sections, place.start)] ?? {};
  if (section === 'references') return null;
  if (label?.kind === 'family home') return 'family home';
  const isAtWork = overlaps(work, place);
  if (label?.kind === 'present home' && !(isAtWork && section === 'experience')) return 'present home';
  if (isAtWork) return null;
  if (section === 'header' && place.start - start < HEADER_LENGTH) return 'with contacts';
  if (section === 'personal' || (label && !OF_OTHERS.has(section))) return 'home';
  const near = { start: place.start - NEAR_CONTACT, end: place.end + NEAR_CONTACT };
  const isByContacts = overlaps(phones, near) || overlaps(emails, near);
  return isByContacts && section !== 'letter' && section !== 'education' ? 'home' : null;
}
