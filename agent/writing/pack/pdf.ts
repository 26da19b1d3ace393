import { mapPolitely } from '../../../common/sequences.ts';
import { COLOURS } from '../../recruiting/reports/colours.ts';
import { fontsFor } from '../../recruiting/reports/pdf/fonts.ts';
import { type Cell, Paper } from '../../recruiting/reports/pdf/paper.ts';
import { PADDING, type Pack, type Paragraph, STYLES, TABLE_TYPE, type Table, type TableCell, textOf } from './parts.ts';

const BULLET_INDENT = 12;
const GUTTER = 10;
/** For a heading and the first lines under it. */
const ROOM_TO_LEAD = 64;

function writeParagraph(paper: Paper, { style, runs: text, opensPage }: Paragraph): void {
  const { before, after, leads, ...type } = STYLES[style];
  if (opensPage) paper.newPage();
  if (style === 'name') paper.bookmark(textOf(text));
  paper.skip(before);
  if (leads) paper.need(ROOM_TO_LEAD);
  const bullet = { ...type, text: '•', colour: COLOURS.muted, x: 2 };
  paper.row(style === 'bullet' ? [bullet, { ...type, text, x: BULLET_INDENT }] : [{ ...type, text }]);
  paper.skip(after);
}

function writeTable(paper: Paper, { look, shares, head, rows }: Table): void {
  const padding = PADDING[look];
  const inset = look === 'tinted' ? GUTTER : 0;
  const edgeOf = (column: number): number =>
    inset + shares.slice(0, column).reduce((sum, share) => sum + share, 0) * (paper.width - 2 * inset + GUTTER);
  const placed = (cells: TableCell[]): Cell[] =>
    cells.map(({ runs, ...cell }, at) => ({
      ...TABLE_TYPE,
      ...cell,
      text: runs,
      x: edgeOf(at),
      width: edgeOf(at + 1) - edgeOf(at) - GUTTER,
    }));
  const heightOf = (cells: Cell[]): number => paper.heightOf(cells) + 2 * padding;

  function writeRow(cells: Cell[]): void {
    if (look === 'tinted') paper.tint(heightOf(cells));
    paper.row(cells, padding);
    if (look === 'ruled') paper.rule();
  }

  for (const [at, cells] of rows.map(placed).entries()) {
    const opens = head !== undefined && at === 0;
    const hasTurned = paper.need(heightOf(cells) + (opens ? heightOf(placed(head)) : 0));
    if (head && (opens || hasTurned)) writeRow(placed(head));
    writeRow(cells);
  }
}

export async function renderPdf({ title, letterhead, parts }: Pack): Promise<Buffer> {
  const paper = new Paper(title, await fontsFor([title, letterhead?.name, parts]), letterhead);
  await mapPolitely(parts, (part) => ('rows' in part ? writeTable(paper, part) : writeParagraph(paper, part)));
  return paper.finish();
}
