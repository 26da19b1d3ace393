/**
 * A document's blocks as one short string, for messages and for the index. The text itself shows where blocks and cells
 * begin and end, so an entry says only what else is known of a block: `p1 header s1.2 t i0,120 b0,5` is on the second
 * page, in its header, larger than usual, a table's row, with cells 0 and 120 points in and five bold characters.
 */
import { type Block, plainDocument, type Span, type TextDocument } from './document.ts';
import { integerOf } from './integer.ts';

const AREAS: Block['area'][] = ['header', 'footer', 'box'];

/** Enough for some fifty pages. It bounds a message, and lines past it are taken as plain text. */
const MOST_CHARACTERS = 25_000;

function boldOf({ start, end, bold }: Block): string {
  const isWhole = bold[0]?.start === start && bold[0].end === end;
  return isWhole ? 'b' : `b${bold.map((span) => `${span.start - start},${span.end - start}`)}`;
}

function entryOf(block: Block, previous: Block | undefined): string {
  const indents = block.cells.map(({ indent }) => indent).join();
  const fields = [
    block.page !== (previous?.page ?? 0) && `p${block.page}`,
    block.area !== 'body' && block.area,
    block.size !== 1 && `s${block.size}`,
    block.isInTable && 't',
    indents !== '0' && `i${indents}`,
    block.bold.length > 0 && boldOf(block),
  ];
  return fields.filter(Boolean).join(' ');
}

function entriesOf({ blocks }: TextDocument): string[] {
  return blocks.map((block, at) => entryOf(block, blocks[at - 1]));
}

export function layoutOf(document: TextDocument): string {
  const layout = entriesOf(document).join(';');
  return layout.length > MOST_CHARACTERS ? layout.slice(0, layout.lastIndexOf(';', MOST_CHARACTERS) + 1) : layout;
}

function boldSpans({ start, end }: Block, bounds: number[]): Span[] {
  if (bounds.length === 0) return [{ start, end }];
  const spans: Span[] = [];
  for (let at = 0; at < bounds.length; at += 2) {
    spans.push({ start: start + (bounds[at] ?? 0), end: Math.min(end, start + (bounds[at + 1] ?? 0)) });
  }
  return spans.filter((span) => span.start < span.end);
}

function apply(field: string, block: Block): void {
  const area = AREAS.find((name) => name === field);
  const numbers = field.length > 1 ? field.slice(1).split(',').map(integerOf) : [];
  if (area) block.area = area;
  else if (field[0] === 'p') block.page = numbers[0] ?? 0;
  else if (field[0] === 's') block.size = Number(field.slice(1));
  else if (field[0] === 't') block.isInTable = true;
  else if (field[0] === 'b') block.bold = boldSpans(block, numbers);
  else if (field[0] === 'i') for (const [at, cell] of block.cells.entries()) cell.indent = numbers[at] ?? cell.indent;
}

function withEntries(text: string, entries: string[]): TextDocument {
  const document = plainDocument(text);
  document.blocks.forEach((block, at) => {
    block.page = document.blocks[at - 1]?.page ?? 0;
    const entry = entries[at];
    if (entry) for (const field of entry.split(' ')) apply(field, block);
  });
  return document;
}

/** The reverse of `layoutOf`. With no layout it gives what the text alone shows. */
export function withLayout(text: string, layout = ''): TextDocument {
  return withEntries(text, layout.split(';'));
}

/** The same layout over a text in which some words were changed, or lines were added in one place. */
export function withText(original: TextDocument, text: string): TextDocument {
  const linesOf = (document: TextDocument): string[] =>
    document.blocks.map(({ start, end }) => document.text.slice(start, end));
  const [before, after] = [linesOf(original), linesOf(plainDocument(text))];
  const place = after.findIndex((line, at) => line !== before[at]);
  const added = after.slice(before.length).map(() => '');
  return withEntries(text, entriesOf(original).toSpliced(Math.max(0, place), 0, ...added));
}
