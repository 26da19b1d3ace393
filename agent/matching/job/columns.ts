/** The columns of a person specification: what heads them, and which one a cell stands in. */
import { LETTER_WIDTH } from '../../../common/document.ts';
import specification from '../../../data/job/specification.txt?raw';
import { anyEntry, wordList } from '../language/word-list.ts';

/** `mark` holds an E or a D for each row, and `assessment` how the row is tested. */
export type Column = 'must' | 'nice' | 'mark' | 'assessment' | 'other';

/** Words, and how far from the left margin they begin, in points. */
export interface Placed {
  text: string;
  indent: number;
}

/** Cells that begin further apart are in different columns. */
const NARROWEST_COLUMN = 40;

const MOST_COLUMNS = 8;
/** In characters. */
const LONGEST_HEAD = 70;

const entryOf = (group: string): string => anyEntry(wordList(specification, group));
/** "Essential criteria (E)" */
const named = (group: string): string => `${entryOf(group)}(?: ${entryOf('criteria')})?(?: ?\\(\\w{1,3}\\))?`;
const [MUST, NICE] = [named('must'), named('nice')];

const HEADS: [RegExp, Column][] = [
  [new RegExp(`^(?:${MUST}|e) ?(?:/|or|,|&)? ?(?:${NICE}|d)\\b|^${entryOf('mark')}$`, 'i'), 'mark'],
  [new RegExp(`^(?:${MUST}|e):?$`, 'i'), 'must'],
  [new RegExp(`^(?:${NICE}|d):?$`, 'i'), 'nice'],
  [new RegExp(`^(?:\\w+ ){0,2}${entryOf('assessment')}(?![a-z]).{0,30}$`, 'i'), 'assessment'],
];

export function columnHeadedBy(cell: string): Column {
  const words = cell.replaceAll('*', '').replace(/\s+/g, ' ').trim();
  return HEADS.find(([pattern]) => pattern.test(words))?.[1] ?? 'other';
}

export function isHeaderRow(cells: string[]): boolean {
  if (cells.length < 2 || cells.length > MOST_COLUMNS || cells.some((cell) => cell.length > LONGEST_HEAD)) return false;
  const columns = cells.map(columnHeadedBy);
  return columns.includes('mark') || (columns.includes('must') && columns.includes('nice'));
}

/**
 * Gives the number of the column at an indent. A heading may be centred, so a cell belongs to the first heading that ends
 * to the right of its start. The column of row labels often has no heading: it is -1.
 */
export function columnFinder(header: Placed[], body: Placed[]): (indent: number) => number {
  const under = (indent: number): number => {
    const column = header.findIndex((head) => indent < head.indent + head.text.length * LETTER_WIDTH);
    return column < 0 ? header.length - 1 : column;
  };
  const firsts = body.map(({ indent }) => indent).filter((indent) => under(indent) === 0);
  const edge = Math.min(header[0]?.indent ?? 0, Math.max(...firsts));
  return (indent) => (indent < edge - NARROWEST_COLUMN ? -1 : under(indent));
}
