import chardet from 'chardet';
import iconv from 'iconv-lite';
import type { Reading } from './reader.ts';

/** `## Skills`, but not `#1 in sales`. */
const HEADING_MARK = /^ {0,3}#{1,6} +/gm;
/** `**Ward Sister**`. */
const BOLD = /\*\*([^*\r\n]{1,300})\*\*/g;
/** `*2019 to 2021*` or `_Leeds_`, but not a bullet or `snake_case_name`. */
const ITALIC = /(?<![\p{L}\p{N}*_])([*_])([\p{L}\p{N}(][^*_\r\n]{0,200})(?<! )\1(?![\p{L}\p{N}*_])/gu;
/** `[E-mail me](mailto:ann@example.com)`. */
const LINK = /!?\[([^[\]\r\n]{0,200})\]\(((?:https?|mailto|tel):[^()\s]{1,500})\)/g;

export function decode(bytes: Buffer): string {
  return iconv.decode(bytes, chardet.detect(bytes) ?? 'utf8');
}

/** Plain text, and Markdown less the marks that its readers do not see. */
export function readText(bytes: Buffer): Reading {
  const source = decode(bytes);
  return {
    text: source.replace(LINK, '$1').replace(HEADING_MARK, '').replace(BOLD, '$1').replace(ITALIC, '$2'),
    links: [...source.matchAll(LINK)].map(([, , target = '']) => target),
  };
}
