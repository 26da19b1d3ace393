import { decodeHTMLStrict } from 'entities';
import { JOB_NAME } from '../language/job-titles.ts';
import { anyOf, pattern } from '../language/pattern.ts';
import { BULLET_SIGN } from '../language/writing.ts';
import { withSpecificationListed } from './specification.ts';
import { type Rewrite, rewritten, type TracedText, traced } from './traced-text.ts';

const ENTITIES: Rewrite = [/&(?:#x?[\da-f]{1,7}|[a-z][a-z\d]{1,30});/gi, decodeHTMLStrict];
/** Feeds and applicant trackers escape an ad's HTML, some of them twice: "&lt;/li&gt;", "&amp;lt;br&amp;gt;". */
const ESCAPED_TAG = /&(?:amp;){0,2}(?:lt|#0*60|#x0*3c);(?:\/(?:p|li|ul|div|h[1-6]|td|strong|b)|br ?\/?|li)&/i;
/** HTML as it stands in JSON: "\u003cli\u003e". */
const JSON_ESCAPES: Rewrite = [/\\u00(?:3[ce]|26)|\\[n"]/gi, (escaped) => JSON.parse(`"${escaped.toLowerCase()}"`)];

// An HTML library would lose the offsets that let a criterion point at its sentence.
// Only a table's row ends a line here; other breaks are vertical tabs, so that a cell of several paragraphs stays in its row.
const HTML: Rewrite[] = [
  [/<(script|style|head)\b[\s\S]*?(?:<\/\1>|$)|<!--[\s\S]*?(?:-->|$)/gi, ''],
  [/\s+/g, (space) => (space.includes('\n\n') ? '\v' : ' ')],
  [/<li\b[^<>]*>(?: ?<p\b[^<>]*>)?/gi, '\v• '],
  [/<\/t[dh]>/gi, '\v\t'],
  [/<\/?(?:table|tr)\b[^<>]*>/gi, '\n'],
  [/<\/?(?:br|p|div|li|ul|ol|h[1-6]|section|title)\b[^<>]*>/gi, '\v\v'],
  [/<[/!]?[a-z][^<>]*>/gi, ''],
  [/&nbsp;/gi, ' '],
  [/ {2,}/g, ' '],
];
const HTML_BLOCK_END = /<\/(?:p|li|ul|div|td|h[1-6])>/i;
const LINE_ENDS: Rewrite = [/\r\n?/g, '\n'];

/** An emoji or a dingbat, which ads use as bullets. */
const PICTURE = /[\ud83c-\ud83e][\udc00-\udfff]|[\u2600-\u27bf\u2b50]/;

const TIDYING: Rewrite[] = [
  [/<br ?\/?>|[\v\f\u0085\u2028\u2029]/gi, '\n'],
  [/<\/?(?:b|i|u|em|strong|span)>/gi, ''],
  ENTITIES,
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

/** "Chef / Leeds / 2 years / £30k", unlike a choice of jobs. */
function isNote([first = '', second = '']: string[]): boolean {
  return JOB_NAME.test(first) && !JOB_NAME.test(second);
}

/** How recruiters shorten words in a hurry. */
const SHORTHAND: Rewrite[] = [
  [/\breq'?d\b/gi, 'required'],
  [/\bpref(?:'?d)?\b/gi, 'preferred'],
  [/\bexp\b(?:\.(?= (?:in|with|as|of|is|preferred|required)\b))?/gi, 'experience'],
  [
    /\bnp\b(?= ?[:-]? ?(?:of |max|up ?to|immediate|\d+ ?(?:- ?\d+ ?)?days))|(?<=\b(?:day|week|month)s?'? )np\b/gi,
    'notice period',
  ],
  [/(?<=[a-z]{3} )'?n'?(?= [a-z]{3})/g, 'and'],
  [/^[^\n/]{3,40}(?: \/ [^\n/]+){3,}/g, (line) => (isNote(line.split(' / ')) ? line.replaceAll(' / ', ', ') : line)],
  [/\bupto\b/gi, 'up to'],
  [/\byoe\b/gi, 'years of experience'],
  [/\bw\/(?!o\b) ?/gi, 'with '],
  [/\bisi(?=zulu|xhosa|ndebele)/gi, ''],
  [/\b(?:gce )?'[ao]' levels?\b/gi, 'secondary education'],
  [/\bs?hs(?= grad)/gi, 'high school'],
  [/(?<=\bvalid )dl\b/gi, "driver's license"],
  [/\busc ?(?:\/|or|and|&) ?gc\b/gi, 'US citizens or green card holders'],
  [/(?<=\b(?:gulf|gcc)[- ])return(?:ed|ees?|s)?(?: candidates?)?\b/gi, 'experience'],
];

function unescaped(ad: TracedText): TracedText {
  if (/\\u003c\//i.test(ad.text)) return unescaped(rewritten(ad, JSON_ESCAPES));
  const decoded = ESCAPED_TAG.test(ad.text) ? rewritten(ad, ENTITIES) : ad;
  return decoded.text === ad.text ? ad : unescaped(decoded);
}

/** The ad without markup or tables. */
export function plainText(text: string): TracedText {
  const ad = unescaped(traced(text));
  const lines = [LINE_ENDS, ...(HTML_BLOCK_END.test(ad.text) ? HTML : [])].reduce(rewritten, ad);
  return [...TIDYING, ...SHORTHAND].reduce(rewritten, withSpecificationListed(lines));
}
