import { merge, overlaps, type Passage, passagesOf, trim } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import { anyOf, pattern } from '../language/pattern.ts';

const { GLUED_LABEL, AFTER_LABEL, NUMBERS_SOMETHING_ELSE, OFFICE_MAILBOX } = ENGLISH.patterns.person;

export interface Contacts {
  emails: Passage[];
  phones: Passage[];
  links: Passage[];
}

/** A stray space may stand beside the at sign, if a well-known ending shows that it is one. */
const EMAIL = pattern(
  'gu',
  /(?<![\p{L}\d])[\p{L}\d][\p{L}\d._%+'-]{0,63}/u,
  anyOf(/@/, / ?@ ?(?=[a-z]{2,20}\.com\b)/),
  /[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63}){1,5}/u,
);
/** A narrow column cuts an address anywhere: "jo@example.c" above "om". */
const WRAPPED_END = /(?<=@[\w.-]{0,63})\r?\n(?=[a-z.]{1,20}[ \t]*(?:\r?\n|$))/g;
const WHOLE_ADDRESS = /@[\w-]+(?:\.[\w-]+)*\.(?:com|org|net|edu|gov|info|co\.[a-z]{2})$/i;

const ADDRESS = /https?:\/{1,2} ?|www\./;
/** "linkedin.com/in/jo". A bare domain needs a path, since "ASP.NET" and "Booking.com" are not links. */
const SITE_WITH_PATH = /(?!(?:asp|vb|ado)\.net|socket\.io)[a-z][a-z\d-]{1,40}\.(?:com|org|net|io|me|dev|co\.uk)\//;
const LINK = pattern('gi', /\b/, anyOf(ADDRESS, SITE_WITH_PATH), /[^\s|<>()[\],;]{1,300}/);
const MAY_HOLD_LINK = /https?:|www\.|\.(?:com|org|net|io|me|dev|uk)\//i;

/** Digits and the marks between them; `isPhone` decides. */
const NUMBER = /[+(]{0,2}\d[\d ().\u2010-\u2013-]{5,20}\d/g;
/** "(608) 555-0145", "608.555.0145", "1-800-555-0145". */
const NORTH_AMERICAN = /^(?:1\D)?\(?[2-9]\d\d\D{0,2}\d{3}\D?\d{4}$/;
/** "+44 20 7946 0958", "07700 900123", "98765 43210". */
const ELSEWHERE = /^(?:\(?\+|\(?0\d|[6-9]\d{4} ?\d{5}$)/;
/** A country's code without its plus, and then a whole national number: "91-5550123456". */
const BARE_CODE = /^\(?[1-9]\d{1,2}\)?[ -]{1,3}\d{9,10}$/;
/** "01.2019 - 03.2020", "01-03-2019". */
const DATES = /^\(?\d\d?[.-](?:\d\d?[.-])?(?:19|20)\d\d\b/;

function isPhone({ text, start }: Passage, resume: string): boolean {
  const digits = text.replace(/\D/g, '').length;
  if (digits < 8 || digits > 15 || DATES.test(text)) return false;
  const before = resume.slice(Math.max(0, start - 24), start);
  const hasShape = digits > 8 && [NORTH_AMERICAN, ELSEWHERE, BARE_CODE].some((shape) => shape.test(text));
  return AFTER_LABEL.test(before) || (hasShape && !NUMBERS_SOMETHING_ELSE.test(before));
}

/** The "94588 " of "CA 94588 (555) 123-4567". */
const POSTCODE_BEFORE = /^[1-9]\d{4} +(?=[(\d].{9})/;

function withoutPostcode({ start, end, text }: Passage): Passage {
  const skipped = POSTCODE_BEFORE.exec(text)?.[0].length ?? 0;
  return { start: start + skipped, end, text: text.slice(skipped) };
}

function wrappedEmails(text: string): Passage[] {
  return passagesOf(text, WRAPPED_END).flatMap(({ start, end }) => {
    const head = /[\w.+-]+@[\w.-]*$/.exec(text.slice(Math.max(0, start - 128), start))?.[0] ?? '';
    const tail = /^[a-z.]+/.exec(text.slice(end, end + 20))?.[0] ?? '';
    const isWhole = head !== '' && !WHOLE_ADDRESS.test(head) && WHOLE_ADDRESS.test(head + tail);
    return isWhole ? { start: start - head.length, end: end + tail.length, text: head + tail } : [];
  });
}

function findEmails(text: string): Passage[] {
  if (!text.includes('@')) return [];
  const wrapped = wrappedEmails(text);
  const others = passagesOf(text, EMAIL)
    .filter((email) => !overlaps(wrapped, email))
    .map(({ start, end, text: address }) => {
      const label = GLUED_LABEL.exec(address)?.[0].length ?? 0;
      return { start: start + label, end, text: address.slice(label).replaceAll(' ', '') };
    });
  return [...wrapped, ...others].sort((a, b) => a.start - b.start);
}

export function findContacts(text: string): Contacts {
  const emails = findEmails(text);
  const links = (MAY_HOLD_LINK.test(text) ? passagesOf(text, LINK) : [])
    .map((link) => trim(link, /[.*]/))
    .filter((link) => !overlaps(emails, link));
  const taken = merge([...emails, ...links]);
  const phones = passagesOf(text, NUMBER)
    .map(withoutPostcode)
    .filter((number) => isPhone(number, text) && !overlaps(taken, number));
  return { emails, phones, links };
}

/** An office's mailbox, rather than a person's. */
export function isOfficeAddress(email: string): boolean {
  return OFFICE_MAILBOX.test(email);
}
