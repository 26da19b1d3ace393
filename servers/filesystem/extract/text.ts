import chardet from 'chardet';
import iconv from 'iconv-lite';
import { assemble } from './layout/assemble.ts';
import { plainLines } from './layout/plain.ts';
import type { Extraction } from './reader.ts';

/** `<!-- Kubernetes -->`, which no Markdown viewer shows. */
const COMMENT = /<!--([^<>]*)-->/g;
/** `[E-mail me](mailto:ann@example.com)`, perhaps with a title after the address. */
const LINK = /!?\[([^[\]\r\n]{0,200})\]\(((?:https?|mailto|tel):[^()\s]{1,500})(?: "[^"]{0,200}")?\)/g;
/** `## Skills` or `## Skills ##`, but not `#1 in sales`. */
const HEADING = /^ {0,3}#{1,6} (.*?)(?: #{1,6})?$/gm;
/** `**Ward Sister**`, `__Leeds__` or a word between backticks. */
const STRONG = /(\*\*|__|`)([^*_`\r\n]{1,300})\1/g;
/** `*2019 to 2021*` or `_Leeds_`, but not a bullet or `snake_case_name`. */
const ITALIC = /(?<![\p{L}\p{N}*_])([*_])([\p{L}\p{N}(][^*_\r\n]{0,200})(?<! )\1(?![\p{L}\p{N}*_])/gu;
/** `|---|:-:|`, under the head of a table. */
const TABLE_RULE = /^\|[-:| ]+\r?\n/gm;
/** `| SQL | 5 years |`. */
const TABLE_ROW = /^\|(.*)\| ?$/gm;
/** `C\#` or `1\.`, as Google Docs writes them. */
const ESCAPE = /\\([#+*_.|&()[\]!-])/g;
const LINE_BREAK = /<br ?\/?>/gi;

export function decode(bytes: Buffer): string {
  return iconv.decode(bytes, chardet.detect(bytes) ?? 'utf8');
}

function withoutMarks(markdown: string): string {
  return markdown
    .replace(LINK, '$1')
    .replace(HEADING, '$1')
    .replace(STRONG, '$2')
    .replace(ITALIC, '$2')
    .replace(TABLE_RULE, '')
    .replace(TABLE_ROW, (_, cells: string) => cells.replaceAll('|', '\t'))
    .replace(LINE_BREAK, '\n')
    .replace(ESCAPE, '$1');
}

/** Plain text, and Markdown less the marks that its readers do not see. */
export function readText(bytes: Buffer): Extraction {
  const source = decode(bytes);
  const shown = source.replace(COMMENT, '');
  return {
    ...assemble(plainLines(withoutMarks(shown))),
    hidden: [...source.matchAll(COMMENT)].map(([, words = '']) => words),
    links: [...shown.matchAll(LINK)].map(([, , target = '']) => target),
  };
}
