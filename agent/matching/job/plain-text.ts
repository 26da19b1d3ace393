import { decodeHTMLStrict } from 'entities';
import { anyOf, pattern } from '../language/pattern.ts';
import { BULLET_SIGN } from '../language/writing.ts';

/** Text without markup, each character of which remembers where it stood in the text as given. */
export interface PlainText {
  text: string;
  starts: number[];
  ends: number[];
}

type Rewrite = [written: RegExp, replacement: string | ((match: string) => string)];

// An HTML library would lose the offsets that let a criterion point at its sentence.
const HTML: Rewrite[] = [
  [/<(script|style|head)\b[\s\S]*?(?:<\/\1>|$)|<!--[\s\S]*?(?:-->|$)/gi, ''],
  [/\s+/g, (space) => (space.includes('\n\n') ? '\n' : ' ')],
  [/<li\b[^<>]*>(?: ?<p\b[^<>]*>)?/gi, '\n• '],
  [/<\/?(?:br|p|div|li|ul|ol|h[1-6]|tr|td|section|title)\b[^<>]*>/gi, '\n\n'],
  [/<[/!]?[a-z][^<>]*>/gi, ''],
];
const HTML_BLOCK_END = /<\/(?:p|li|div|h[1-6])>/i;

/** An emoji or a dingbat, which ads use as bullets. */
const PICTURE = /[\ud83c-\ud83e][\udc00-\udfff]|[\u2600-\u27bf\u2b50]/;

const TIDYING: Rewrite[] = [
  [/<br ?\/?>|\r\n?|[\v\f\u0085\u2028\u2029]/gi, '\n'],
  [/<\/?(?:b|i|u|em|strong|span)>/gi, ''],
  [/&(?:#x?[\da-f]{1,7}|[a-z][a-z\d]{1,30});/gi, decodeHTMLStrict],
  [/\P{M}\p{M}{1,4}|[\ufb00-\ufb06]/gu, (letter) => letter.normalize('NFKC')],
  [/[\u00ad\u200b-\u200d\u2060\ufeff®™]|\ufe0f/g, ''],
  [/[^\S\n ]/g, ' '],
  // Markdown's code marks and tick boxes.
  [/(?<![a-z])`|`(?![a-z])|\[(?:x| {1,2})\] /gi, ''],
  // A table's outer borders.
  [/^ {0,9}\||\| {0,9}$/gm, ''],
  // A lost apostrophe: "Bachelor?s".
  [/[‘’`´]|(?<=[a-z])[?\ufffd](?=s\b)/gi, "'"],
  [/[“”]/g, '"'],
  [/[\u2010-\u2015]/g, (dash) => (dash === '—' ? ' - ' : '-')],
  // Markdown: "**Skills:**", "## Skills", a quoted e-mail's "> ", "[our site](https://…)", a rule.
  [/\*{2,}|_{2,}|^ *(?:#{1,6} |>[> ]*)|\[(?=[^[\]\n]{1,80}\]\()|\]\([^()\s]{1,300}\)|^[-=]{3,}$/gm, ''],
  [/(?<![\w*])[*_](?=[a-z\d][^*_\n]{0,80}\S[*_](?!\w))|(?<=[a-z.:)])[*_](?![\w*])/gi, ''],
  [pattern('g', anyOf(BULLET_SIGN, PICTURE)), '•'],
  // An address has capitals and stops that would pass for lost line breaks.
  [/https?:\/\/[^\s)]+/gi, 'www'],
  [/(?<=\S) {2,}/g, ' '],
];

/** How recruiters shorten words in a hurry. */
const SHORTHAND: Rewrite[] = [
  [/\breq'?d\b/gi, 'required'],
  [/\bpref(?:'?d)?\b/gi, 'preferred'],
  [/\bexp\b(?:\.(?= (?:in|with|as|of|is|preferred|required)\b))?/gi, 'experience'],
  [/\byoe\b/gi, 'years of experience'],
  [/\bw\/(?!o\b) ?/gi, 'with '],
];

function rewrite(plain: PlainText, [written, replacement]: Rewrite): PlainText {
  const matches = [...plain.text.matchAll(written)];
  if (matches.length === 0) return plain;
  const result: PlainText = { text: '', starts: [], ends: [] };
  let read = 0;
  const copyUpTo = (end: number): void => {
    result.text += plain.text.slice(read, end);
    for (; read < end; read++) {
      result.starts.push(plain.starts[read] ?? 0);
      result.ends.push(plain.ends[read] ?? 0);
    }
  };
  for (const match of matches) {
    copyUpTo(match.index);
    const text = typeof replacement === 'string' ? replacement : replacement(match[0]);
    read += match[0].length;
    result.text += text;
    for (let count = 0; count < text.length; count++) {
      result.starts.push(plain.starts[match.index] ?? 0);
      result.ends.push(plain.ends[read - 1] ?? 0);
    }
  }
  copyUpTo(plain.text.length);
  return result;
}

export function plainText(text: string): PlainText {
  const starts = Array.from({ length: text.length }, (_, index) => index);
  const rewrites = [...(HTML_BLOCK_END.test(text) ? HTML : []), ...TIDYING, ...SHORTHAND];
  return rewrites.reduce(rewrite, { text, starts, ends: starts.map((start) => start + 1) });
}
