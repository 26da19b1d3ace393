import { convert, type FormatCallback } from 'html-to-text';
import { assemble } from './layout/assemble.ts';
import type { Line } from './layout/line.ts';
import { plainLines } from './layout/plain.ts';
import type { Extraction } from './reader.ts';
import { decode } from './text.ts';

export interface WebPage {
  lines: Line[];
  links: string[];
  hidden: string[];
}

const HIDING_STYLES = ['display:none', 'display: none', 'visibility:hidden', 'visibility: hidden'];
const LINE = { leadingLineBreaks: 1, trailingLineBreaks: 1 };

type Node = Parameters<FormatCallback>[0];

function textIn(node: Node): string {
  return node.data ?? node.children.map(textIn).join(' ');
}

export function readWebPage(html: string): WebPage {
  const links: string[] = [];
  const hidden: string[] = [];
  const formatters: Record<string, FormatCallback> = {
    link(element, walk, builder) {
      links.push(String(element.attribs?.href));
      walk(element.children, builder);
    },
    cell(element, walk, builder) {
      walk(element.children, builder);
      builder.addLiteral('\t');
    },
    hidden: (element) => hidden.push(textIn(element)),
  };
  const text = convert(html, {
    wordwrap: false,
    formatters,
    selectors: [
      { selector: 'a', format: 'link' },
      { selector: 'img', format: 'skip' },
      { selector: 'title', format: 'skip' },
      { selector: 'p', options: LINE },
      { selector: 'ul', options: { ...LINE, itemPrefix: '• ' } },
      { selector: 'tr', format: 'block', options: LINE },
      ...['td', 'th'].map((selector) => ({ selector, format: 'cell' })),
      ...[1, 2, 3, 4, 5, 6].map((level) => ({
        selector: `h${level}`,
        options: { uppercase: false, trailingLineBreaks: 1 },
      })),
      ...HIDING_STYLES.map((style) => ({ selector: `[style*="${style}"i]`, format: 'hidden' })),
    ],
  });
  return { lines: plainLines(text), links, hidden };
}

export function readHtml(bytes: Buffer): Extraction {
  const { lines, ...found } = readWebPage(decode(bytes));
  return { ...assemble(lines), ...found };
}
