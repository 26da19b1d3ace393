/** A mask leaves bars where it took something out. A pack prints none: they would tell how long each word was. */
import { oneLine } from '../../../common/text.ts';
import { BLOCK } from '../../matching/masking/resume-mask.ts';

const GAP = '[…]';
/** Bars, with the marks between them. */
const BARS = /█(?:[^\p{L}\p{N}█]{0,6}█)*/gu;
/** What is left of "Mobile No: 07700 900123 (home)". */
const MOST_WORDS_OF_A_LABEL = 3;

export function withGaps(masked: string): string {
  return masked.replace(BARS, GAP);
}

/** One line, or nothing if no more than a label is left of it. */
export function restOf(masked: string): string {
  const line = oneLine(masked);
  if (!line.includes(BLOCK)) return line;
  const words = line.match(/[\p{L}\p{N}]+/gu) ?? [];
  const isLabel = words.length <= MOST_WORDS_OF_A_LABEL && /[:#.–-]\W*█/.test(line);
  return isLabel || words.length < 2 ? '' : withGaps(line);
}
