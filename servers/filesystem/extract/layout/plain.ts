import { plainCharacters } from '../tidy.ts';
import { GAP, type Line } from './line.ts';
import { ORDINARY_SIZE } from './paragraph.ts';

/** Words with fewer than four spaces, and no tab, between them. */
const CELL = /\S+(?: {1,3}\S+)*/g;
const LETTER_WIDTH = 6;
const TAB_COLUMNS = 8;

function lineOf(line: string): Line {
  let [column, end] = [0, 0];
  const cells = [...line.matchAll(CELL)].map(({ 0: text, index }) => {
    for (const blank of line.slice(end, index)) column += blank === '\t' ? TAB_COLUMNS - (column % TAB_COLUMNS) : 1;
    const indent = column * LETTER_WIDTH;
    [column, end] = [column + text.length, index + text.length];
    return { runs: [{ text, size: ORDINARY_SIZE, isBold: false }], indent };
  });
  return { ...GAP, cells };
}

/** Text that has no styles, laid out as a typewriter would. */
export function plainLines(text: string): Line[] {
  return plainCharacters(text).split('\n').map(lineOf);
}
