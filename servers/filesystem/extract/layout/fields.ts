import labels from '../../../../data/text/field-labels.txt?raw';
import { type Line, textOfLines } from './line.ts';

/** `Date of issue :`. */
const ENDS_IN_COLON = /^.{0,40}:-?$/;
const LONGEST_LABEL = 40;

/** Whether these words ask for a value, as on a form. */
export function isFieldLabel(words: string): boolean {
  if (words.length > LONGEST_LABEL) return false;
  const plain = words
    .toLowerCase()
    .replace(/[^\p{L} ]/gu, '')
    .trim();
  return ENDS_IN_COLON.test(words) || (plain !== '' && labels.includes(`\n${plain}\n`));
}

/** Whether two columns are a list of labels and the list of their values, which are to be read across. */
export function areLabelsAndValues(left: Line[], right: Line[]): boolean {
  const isField = (line: Line, at: number): boolean =>
    isFieldLabel(textOfLines([line])) || textOfLines(right.slice(at, at + 1)).startsWith(':');
  // Only the last value may take more than a line, or the rest would not be level with their labels.
  const isLevel = right.length >= left.length && right.length <= left.length + 2;
  return left.length > 1 && isLevel && left.filter(isField).length > left.length / 2;
}
