import { merge, overlaps, type Passage, passagesOf, trim } from '../document/spans.ts';
import { anyOf, pattern } from '../language/pattern.ts';

export interface Contacts {
  emails: Passage[];
  phones: Passage[];
  links: Passage[];
}

const EMAIL = /(?<![\p{L}\d._%+'-])[\p{L}\d][\p{L}\d._%+'-]{0,63}@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63}){1,5}/gu;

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
/** "01.2019 - 03.2020", "01-03-2019". */
const DATES = /^\(?\d\d?[.-](?:\d\d?[.-])?(?:19|20)\d\d\b/;
/** "License #4155550123" identifies a credential, not a line. */
const NUMBERS_SOMETHING_ELSE = /(?:licen[sc]e|npi|isbn|patent|certificate|\$)[^\n\d]{0,9}$/i;

function isPhone({ text, start }: Passage, resume: string): boolean {
  const digits = text.replace(/\D/g, '').length;
  if (digits < 9 || digits > 15 || DATES.test(text)) return false;
  const before = resume.slice(Math.max(0, start - 24), start);
  return (NORTH_AMERICAN.test(text) || ELSEWHERE.test(text)) && !NUMBERS_SOMETHING_ELSE.test(before);
}

/** The "94588 " of "CA 94588 (555) 123-4567". */
const POSTCODE_BEFORE = /^[1-9]\d{4} +(?=[(\d].{9})/;

function withoutPostcode({ start, end, text }: Passage): Passage {
  const skipped = POSTCODE_BEFORE.exec(text)?.[0].length ?? 0;
  return { start: start + skipped, end, text: text.slice(skipped) };
}

export function findContacts(text: string): Contacts {
  const emails = text.includes('@') ? passagesOf(text, EMAIL) : [];
  const links = (MAY_HOLD_LINK.test(text) ? passagesOf(text, LINK) : [])
    .map((link) => trim(link, /[.*]/))
    .filter((link) => !overlaps(emails, link));
  const taken = merge([...emails, ...links]);
  const phones = passagesOf(text, NUMBER)
    .map(withoutPostcode)
    .filter((number) => isPhone(number, text) && !overlaps(taken, number));
  return { emails, phones, links };
}
