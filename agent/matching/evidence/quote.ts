import type { Span } from '../../../common/document.ts';

const SPECIAL = /[.*+?^${}()|[\]\\]/g;

/** Where a text has these very words, however its lines are wrapped; null when it does not. */
export function findQuote(quote: string, text: string): Span | null {
  const words = quote.match(/\S+/g)?.map((word) => word.replace(SPECIAL, '\\$&'));
  const found = words && new RegExp(words.join('\\s+')).exec(text);
  return found ? { start: found.index, end: found.index + found[0].length } : null;
}
