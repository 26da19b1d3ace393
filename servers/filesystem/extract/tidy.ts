import { mendMojibake } from './mojibake.ts';

const LINE_END = /\r\n?|[\v\f\u0085\u2028\u2029]/g;
/** A soft hyphen that did break its word: `man\u00ad\nager`. */
const SOFT_BREAK = /(?<=\p{L})\u00ad\n(?=\p{Ll})/gu;
/** Ligatures such as `ﬁ`, full-width letters and the bold mathematical letters that people paste as headings. */
const STYLED_LETTERS = /[\ufb00-\ufb06\uff01-\uff5e\u{1d400}-\u{1d7ff}]+/gu;
/** What Word's Symbol and Wingdings bullets become when their font is gone. */
const SYMBOL_BULLET = /[\uf06c\uf06e\uf071\uf075\uf076\uf0a7\uf0a8\uf0b7\uf0d8\uf0fc]|^[\uf06c-\uf0ff](?!\S)/gm;
/** No-break and thin spaces, and the private characters of icon fonts, which stand between words. */
const ODD_SPACE = /[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000\p{Co}]/gu;
/** Controls, soft hyphens, zero-width and direction marks. The joiners that Persian and Hindi spell with stay. */
const UNPRINTED = /(?![\t\n\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\ufffc-\uffff]/gu;
/** No language heaps so many on a letter, and composing them takes quadratic time. */
const HEAPED_ACCENTS = /\p{M}{30,}/gu;
const ODD_HYPHEN = /[\u2010\u2011]/g;
/** A line, or a cell of one, that is all single characters: `W O R K  H I S T O R Y`. */
const LETTER_SPACED = /(?<=^|\t) *(?:[\p{L}&/.'’-] {1,4}){4,80}\p{L} ?:? *(?=$|\t)/gmu;
const SPACING = /[ \t]{2,}/g;
/** `·`, which is the Symbol font's bullet, or a bullet with no space after it. */
const ODD_BULLET = /^(?:·[ \t]?|•(?=\S))(?=.)/gm;
/** A list's bullet or number and the tab after it, which is no gap between cells. */
const MARKER_TAB = /^([^\p{L}\p{N}\s]|o|\d{1,2}[.)])\t/gmu;
/** Most lines hold only these, and need no more than a glance. */
const PLAIN_WORDS = /^[ -~•–‘’“”]*$/;
const MAY_BE_UNTIDY = /^ | $| {2}|^. . |^•\S/;

export function plainCharacters(text: string): string {
  return mendMojibake(text)
    .replace(LINE_END, '\n')
    .replace(SOFT_BREAK, '')
    .replace(STYLED_LETTERS, (letters) => letters.normalize('NFKC'))
    .replace(SYMBOL_BULLET, '•')
    .replace(ODD_SPACE, ' ')
    .replace(UNPRINTED, '')
    .replace(ODD_HYPHEN, '-')
    .replace(HEAPED_ACCENTS, '')
    .normalize('NFC');
}

function closedUp(spaced: string): string {
  const narrowest = Math.min(...(spaced.trim().match(/ +/g) ?? []).map((gap) => gap.length));
  return spaced.replace(/ +/g, (gap) => (gap.length > narrowest ? ' ' : ''));
}

/**
 * One spelling for the same content, whatever saved it: lines end in `\n`, a blank line parts paragraphs,
 * one space parts words and one tab parts the cells of a row.
 */
export function tidy(text: string): string {
  if (PLAIN_WORDS.test(text) && !MAY_BE_UNTIDY.test(text)) return text;
  return plainCharacters(text)
    .replace(LETTER_SPACED, closedUp)
    .replace(SPACING, (gap) => (gap.includes('\t') ? '\t' : ' '))
    .replace(/^[ \t]|[ \t]$/gm, '')
    .replace(ODD_BULLET, '• ')
    .replace(MARKER_TAB, '$1 ')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
