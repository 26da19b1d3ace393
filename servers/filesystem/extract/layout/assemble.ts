import { type Block, type Cell, isListItem, type Span, type TextDocument } from '../../../../common/document.ts';
import { tidy } from '../tidy.ts';
import { type Line, type LineCell, textOfRuns } from './line.ts';

interface TidyCell extends LineCell {
  text: string;
}

/** A list's bullet or number, which is no cell though a gap follows it: `•`, `o`, `2.` or `(b)`. */
const MARKER = /^(?:[^\p{L}\p{N}\s:]|o|\d{1,2}[.)]|\(?(?:[a-z]|[ivx]{2,4})\))$/u;
/** Any spacing but a single space. */
const ODD_SPACING = /\s{2,}|[^\S ]/g;
const COLON = /^:-?$/;
/** Anything with a letter or digit, but for an `o` that serves as a bullet. */
const WORDS = /^(?!o ?$).*?[\p{L}\p{N}]/su;
/** So few lines may stand out to the left of the margin. */
const OUTDENTED_SHARE = 0.03;

function isMarkerOf(marker: TidyCell, item: TidyCell): boolean {
  // A table's serial numbers have a column, and a heading over it.
  return MARKER.test(marker.text) && !(item.opensColumn && WORDS.test(marker.text));
}

/** Whether a gap follows a list's marker, or a label's colon, is an accident of typing. */
function tidyCells(cells: LineCell[]): TidyCell[] {
  const tidied: TidyCell[] = [];
  for (const { runs, indent, opensColumn = false } of cells) {
    const cell = { runs, indent, opensColumn, text: tidy(textOfRuns(runs)).replace(ODD_SPACING, ' ') };
    const last = tidied.at(-1);
    if (cell.text === '') continue;
    if (last && (COLON.test(last.text) || (tidied.length === 1 && isMarkerOf(last, cell)))) {
      const { indent } = COLON.test(last.text) ? cell : last;
      tidied.splice(-1, 1, { indent, runs: [...last.runs, ...cell.runs], text: `${last.text} ${cell.text}` });
    } else tidied.push(cell);
  }
  return tidied;
}

/** Tidying moves characters, so each run is sought in what it gave. A bold bullet or colon alone says nothing. */
function boldIn({ runs, text }: TidyCell, offset: number): Span[] {
  if (!runs.some(({ isBold, text }) => isBold && WORDS.test(text))) return [];
  if (runs.every(({ isBold, text }) => isBold || !WORDS.test(text)))
    return [{ start: offset, end: offset + text.length }];
  let from = 0;
  return runs.flatMap((run) => {
    const words = tidy(run.text);
    const start = text.indexOf(words, from);
    if (start < 0) return [];
    from = start + words.length;
    return run.isBold && WORDS.test(words) ? [{ start: offset + start, end: offset + from }] : [];
  });
}

/** Joins the spans that at most a space or a tab parts. */
function joined(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const span of spans) {
    const last = result.at(-1);
    if (last && span.start - last.end <= 1) last.end = span.end;
    else result.push(span);
  }
  return result;
}

function ordinarySize(lines: Line[]): number {
  const characters = new Map<number, number>();
  for (const { cells } of lines)
    for (const { runs } of cells)
      for (const { size, text } of runs) characters.set(size, (characters.get(size) ?? 0) + text.length);
  return [...characters].sort((a, b) => b[1] - a[1])[0]?.[0] || 1;
}

/** The size of a line's largest words. */
function sizeOf(cells: LineCell[]): number {
  let largest = 0;
  for (const { runs } of cells)
    for (const { size, text } of runs) if (size > largest && WORDS.test(text)) largest = size;
  return largest;
}

/** Taken from where the lines begin, since a PDF does not say, and the same page should give the same indents. */
function marginOf(lines: Line[]): number {
  const indents = lines.flatMap(({ cells }) => cells[0]?.indent ?? []).sort((a, b) => a - b);
  return indents[Math.floor(indents.length * OUTDENTED_SHARE)] ?? 0;
}

/** Lines as one tidy text, with a block over each. */
export function assemble(lines: Line[]): TextDocument {
  const ordinary = ordinarySize(lines);
  const margin = marginOf(lines);
  const blocks: Block[] = [];
  let text = '';
  let lineBreak = '';
  for (const { page, area, isInTable, cells: found } of lines) {
    const tidied = tidyCells(found);
    if (tidied.length === 0) {
      lineBreak &&= '\n\n';
      continue;
    }
    const start = text.length + lineBreak.length;
    const line = tidied.map((cell) => cell.text).join('\t');
    const cells: Cell[] = [];
    const bold = tidied.flatMap((cell) => {
      const offset = (cells.at(-1)?.end ?? start - 1) + 1;
      cells.push({
        start: offset,
        end: offset + cell.text.length,
        indent: Math.max(0, Math.round(cell.indent - margin)),
      });
      return boldIn(cell, offset);
    });
    text += lineBreak + line;
    lineBreak = '\n';
    const size = Math.round((100 * sizeOf(tidied)) / ordinary) / 100 || 1;
    blocks.push({
      start,
      end: text.length,
      page,
      area,
      size,
      bold: joined(bold),
      isListItem: isListItem(line),
      isInTable,
      cells,
    });
  }
  return { text, blocks };
}
