/** A masked text without its long bars, and the way from a quote of it back to the original. */
import type { Span } from '../../../common/document.ts';
import { passagesOf } from '../document/spans.ts';
import { findQuote } from '../evidence/quote.ts';
import { BLOCK } from './resume-mask.ts';

export interface Shortened {
  text: string;
  /** Where the original has what is quoted. Null if `text` does not hold it, or if it runs over more than a few hidden words. */
  locate(quote: string): Span | null;
}

const BARS = /█(?:[█\s]*█)?/g;
/** Room for an employer's name. A longer bar may be somebody's details, which prove nothing. */
const LONGEST_QUOTED_BAR = 60;

export function shorten(masked: string): Shortened {
  const bars = passagesOf(masked, BARS);
  const text = masked.replace(BARS, BLOCK);

  function originalOf(position: number): number {
    return bars.reduce((at, { start, end }) => (start < at ? at + end - start - 1 : at), position);
  }

  return {
    text,
    locate(quote) {
      // A bar at either end is no part of what the model read.
      const found = findQuote(quote.replace(BARS, BLOCK).replace(/^[█\s]+|[█\s]+$/g, ''), text);
      if (!found) return null;
      const [start, end] = [originalOf(found.start), originalOf(found.end)];
      const isWithin = (bar: Span): boolean => bar.start >= start && bar.end <= end;
      return bars.some((bar) => isWithin(bar) && bar.text.length > LONGEST_QUOTED_BAR) ? null : { start, end };
    },
  };
}
