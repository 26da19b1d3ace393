import { unescape as decodePercents } from 'node:querystring';

/** `mailto:ann@example.com?subject=Hello` or `tel:+441134960142`. */
const CONTACT_LINK = /^(?:mailto|tel):([^?]+)/i;
/** `https://www.example.com/ann/`, of which a resume would show `example.com/ann`. */
const WEB_LINK = /^https?:\/\/(?:www\.)?([^\s?#]+)/i;

/** `HYPERLINK "mailto:ann@example.com"`, the code of a field. */
const LINK_FIELD = /HYPERLINK\s+"([^"]{1,2000})"/g;

const MAX_LINKS = 50;

/** The targets in the codes of Word's fields, which DOCX, DOC and RTF all write alike. */
export function linksInFields(codes: string): string[] {
  return [...codes.matchAll(LINK_FIELD)].map(([, target = '']) => target);
}

/** What is left when an address or number is stripped of the ways of writing it. */
function essenceOf(text: string): string {
  return text.toLowerCase().replace(/[\s()+./-]/g, '');
}

/** Adds the link targets that the text does not show, such as the address behind the words "E-mail me". */
export function withLinks(text: string, targets: string[]): string {
  if (targets.length === 0) return text;
  const shown = essenceOf(text);
  const added = new Map<string, string>();
  for (const target of [...new Set(targets)].slice(0, MAX_LINKS)) {
    const contact = CONTACT_LINK.exec(target.trim());
    const [url, address] = contact ?? WEB_LINK.exec(target.trim()) ?? [];
    if (!url || !address) continue;
    const decoded = decodePercents(address).replace(/[\p{C}\s]/gu, '');
    // A number is often shown without the country code that its link has.
    const essence = essenceOf(decoded).slice(/^tel:/i.test(url) ? -9 : 0);
    if (!shown.includes(essence)) added.set(essence, contact ? decoded : url);
  }
  return added.size === 0 ? text : `${text}\n\n${[...added.values()].join('\n')}`;
}
