/** Finds contact details in free text, such as a note or a file's name. */

import { FEWEST_PHONE_DIGITS, normalPhone } from './contacts.ts';
import { WITHHELD } from './placeholders.ts';

/** "ana+cv@example.com", less the ".pdf" of a file named after it. The look-behind keeps the search linear. */
const EMAIL =
  /(?<![\p{L}\p{N}._%+-])[\p{L}\p{N}._%+-]+@[\p{L}\p{N}-]+(?:\.(?!(?:pdf|docx?|txt|rtf)\b)[\p{L}\p{N}-]+)*/giu;
/** "415/555/0142", or "+1 (415) 555-0142" and other digits in a row. Any other slash parts folders or a date. */
const NUMBER = /\d{3}\/\d{3}[/-]\d{4}|\+?\(?\d(?:[\p{Zs}\p{Pd}._()]{0,3}\d)*/gu;
/** "2026-12-25", "25.12.2026", "2019-2023" and "80000-90000": long enough for a phone number, but not one. */
const NOT_PHONES = [
  /(?<!\d)(?:19|20)\d\d[-._][01]\d[-._][0-3]\d(?!\d)/g,
  /(?<!\d)[0-3]?\d[-.][0-3]?\d[-.](?:19|20)\d\d(?!\d)/g,
  /^(?:19|20)\d\d ?\p{Pd} ?(?:19|20)\d\d$/gu,
  /^\d{2,3}[ .]?000 ?\p{Pd} ?\d{2,3}[ .]?000$/gu,
];
/** The "10554236" of "10554236.pdf" is more often an applicant number. */
const SHORT_SERIAL = /^\d{1,8}$/;
/** What may stand between the parts of a disguised address: "ana_ruiz_at_example_com", "ana [at] example". */
const ADDRESS_JOINT = '(?:[^\\p{L}\\p{N}]{1,2}(?:(?:at|dot|40)[^\\p{L}\\p{N}]{0,2})?)?';
/** Neither mary.ana@example.com nor ana@example.com.au is ana@example.com. */
const ADDRESS_START = '(?<![\\p{L}\\p{N}]\\.?)';
const ADDRESS_END = '(?!\\p{L}|\\.(?!md)\\p{Ll}{2}\\b)';
/** What is dialled before the digits that are compared: "+1 (", "0044 (0)", "0". */
const DIALLING_PREFIX = /(?:(?:\+|\b00)\d{1,3}[ .-]?)?(?:\(?0\)? ?)?\(?\d*$/;

/** Of digits in a row, such as "415-555-0142. 12", only those of this phone number. */
function withoutPhone(number: string, phone: string, replacement: string): string {
  const digits = number.replace(/\D/g, '');
  if (digits.length >= FEWEST_PHONE_DIGITS && phone.endsWith(digits)) return replacement;
  if (!digits.includes(phone)) return number;
  const [before = '', ...after] = number.split(new RegExp(`${[...phone].join('\\D*')}\\d*`));
  return [before.replace(DIALLING_PREFIX, ''), ...after].join(replacement);
}

function looksLikePhone(number: string): boolean {
  const rest = NOT_PHONES.reduce((text, pattern) => text.replace(pattern, ''), number);
  return rest.replace(/\D/g, '').length >= FEWEST_PHONE_DIGITS && !SHORT_SERIAL.test(number);
}

/** Of an address, its runs of letters and digits. */
function sorted(contacts: string[]): { phones: string[]; addresses: string[][] } {
  const phones = contacts.filter((contact) => normalPhone(contact) === contact);
  const addresses = contacts
    .filter((contact) => contact.includes('@'))
    .map((email): string[] => email.match(/[\p{L}\p{N}]+/gu) ?? [])
    .filter((parts) => parts.length >= 2);
  return { phones, addresses };
}

/** Whether the parts of one of them stand near each other. Far quicker than `contactReplacer`, which finds nothing else. */
export function contactSign(contacts: string[]): (text: string) => boolean {
  const { phones, addresses } = sorted(contacts);
  const signs = [
    ...phones.map((phone) => [...phone.slice(-FEWEST_PHONE_DIGITS)].join('\\D{0,3}')),
    ...addresses.map((parts) => parts.join('[^]{0,11}')),
  ];
  const pattern = new RegExp(signs.join('|'), 'i');
  return (text) => signs.length > 0 && pattern.test(text);
}

/** Replaces these normalised addresses and numbers, however they are punctuated. */
export function contactReplacer(contacts: string[], replacement: string): (text: string) => string {
  const { phones, addresses } = sorted(contacts);
  const emails = addresses.map((parts) => parts.join(ADDRESS_JOINT));
  const anyEmail =
    emails.length > 0 ? new RegExp(`${ADDRESS_START}(?:${emails.join('|')})${ADDRESS_END}`, 'giu') : null;
  return (text) =>
    (anyEmail ? text.replace(anyEmail, replacement) : text).replace(NUMBER, (number) =>
      phones.reduce((rest, phone) => withoutPhone(rest, phone, replacement), number),
    );
}

/** Whether a text gives an address or a number besides these normalised ones. */
export function givesOtherContact(text: string, known: string[]): boolean {
  const rest = contactReplacer(known, WITHHELD)(text);
  return contactHider([])(rest) !== rest;
}

/** Hides anything that looks like an address or a number, and the person's own in any disguise. */
export function contactHider(own: string[]): (text: string) => string {
  const hideOwn = contactReplacer(own, WITHHELD);
  return (text) =>
    hideOwn(text.replace(EMAIL, WITHHELD)).replace(NUMBER, (number) => (looksLikePhone(number) ? WITHHELD : number));
}
