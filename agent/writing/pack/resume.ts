/**
 * A resume, set again from its masked text. Nothing of the original file is copied, so what the mask took out is gone,
 * and with it photographs, links behind words, hidden text and the file's properties.
 */
import { type Block, LETTER_WIDTH, type Span, type TextDocument } from '../../../common/document.ts';
import { spellingOf, wordsOf } from '../../../common/identity/names.ts';
import { overlaps, passage, trim } from '../../matching/document/spans.ts';
import { BULLET_SIGN } from '../../matching/language/writing.ts';
import { isWhollyHeading } from '../../matching/masking/lines.ts';
import { BLOCK } from '../../matching/masking/resume-mask.ts';
import type { Profile } from '../../matching/resume/profile.ts';
import { restOf } from './gaps.ts';
import { type Paragraph, type Part, type Run, type StyleName, sharesOf, type Table, textOf } from './parts.ts';

interface Source extends TextDocument {
  profile: Profile;
}

/** What is printed of one line of the resume. */
interface Line {
  block: Block;
  style: StyleName;
  cells: Run[][];
  /** The margin ended the line before it. */
  isWrapped: boolean;
}

/** A number or a letter before an item stays, since the text may refer to it. */
const MARKER = new RegExp(`^(?:(?:${BULLET_SIGN.source}|(?!█)\\p{So})\\s*)+|^[-–—*+>o§]\\s+|^-(?=\\p{L})`, 'u');
const MARKDOWN = /^#{1,6} |\*\*/g;
/** Underlining and leaders, typed by hand. */
const RULING = /[_=*~…]{4,}|[-.]{5,}/g;
const SAYS_SOMETHING = /[\p{L}\p{N}]/u;
/** "Page 2 of 3", and the title that the pack gives anyway. */
const FURNITURE =
  /^\W*(?:page ?\d+(?: ?(?:of|\/) ?\d+)?|\d ?\| ?p ?a ?g ?e|curricul[au]m[ -]vitae?|r[eé]sum[eé]|c\.?v\.?|bio[ -]?data)\W*$/i;
const LONGEST_HEADING = 45;
const LONGEST_POST = 120;
/** More cells than this are words that were spread out, and no table. */
const MOST_COLUMNS = 7;
const SHORT_LABEL = 32;
/** In letters. */
const COLUMN = { least: 9, most: 48 };

function runsOf(masked: string, cell: Span, bold: Span[]): Run[] {
  const text = masked.slice(cell.start, cell.end);
  const clean = (words: string): string => words.replace(MARKDOWN, '').replace(RULING, ' ');
  if (text.includes(BLOCK)) return [{ text: restOf(clean(text)), strong: overlaps(bold, cell) || undefined }];
  const edges = bold.flatMap(({ start, end }) => [start, end]).filter((at) => at > cell.start && at < cell.end);
  return [cell.start, ...edges].map((start, at) => {
    const span = { start, end: edges[at] ?? cell.end };
    return { text: clean(masked.slice(span.start, span.end)), strong: overlaps(bold, span) || undefined };
  });
}

function isHeading({ text, profile }: Source, block: Block): boolean {
  const words = text.slice(block.start, block.end).replace(RULING, '').trim();
  if (words.length > LONGEST_HEADING || /[:\t].*[\p{L}\d]|\d/u.test(words)) return false;
  const opensSection = profile.sections.some(
    ({ kind, start }) => kind !== 'header' && start >= block.start && start < block.end,
  );
  return (
    (opensSection || (!block.isListItem && isWhollyHeading({ ...block, text: words }))) &&
    /^\P{L}*\p{Lu}/u.test(words) &&
    !words.endsWith('.')
  );
}

/** The first line of a role, or a short one that its writer set in bold. */
function leadsIn({ profile }: Source, block: Block): boolean {
  const length = block.end - block.start;
  const opensRole = profile.roles.some(({ heading }) => heading.start >= block.start && heading.start < block.end);
  const isBold = block.bold.some(({ start, end }) => end - start >= length - 1);
  return opensRole ? length < LONGEST_POST : isBold && block.cells.length === 1 && length < LONGEST_HEADING;
}

function lineOf(source: Source, masked: string, block: Block): Line {
  const { text, profile } = source;
  const marker = MARKER.exec(text.slice(block.start, block.end))?.[0] ?? '';
  const start = block.start + marker.length;
  const cells = block.cells
    .map((cell) =>
      trim(passage(masked, Math.max(cell.start, start), cell.end), block.cells.length > 1 ? /[\s|:]/ : /[\s|]/),
    )
    .map((cell) => runsOf(masked, cell, block.bold))
    .filter((runs) => SAYS_SOMETHING.test(textOf(runs)));
  const rest = cells.map(textOf).join(' ');
  // "Mobile", with its number gone from the next cell.
  const isBareLabel =
    cells.length === 1 && rest.length < SHORT_LABEL && /\t[\s:–-]*\w?█/.test(masked.slice(start, block.end));
  const isName = spellingOf(wordsOf(rest)) === spellingOf(wordsOf(profile.name ?? ''));
  const style = isHeading(source, block) ? 'heading' : marker ? 'bullet' : leadsIn(source, block) ? 'post' : 'body';
  const isWrapped = !marker && profile.sentences.some((one) => one.start < block.start && one.end > block.start);
  return { block, style, cells: isBareLabel || isName ? [] : cells, isWrapped };
}

/** Not the running heads and feet of the original's pages. */
function isContent({ text }: Source, block: Block): boolean {
  const words = text.slice(block.start, block.end);
  return block.area !== 'footer' && !(block.area === 'header' && block.page > 0) && !FURNITURE.test(words);
}

/** More of a bullet, indented to its words. */
function hangsUnder(above: Line, { block, style }: Line): boolean {
  const [under = 0, indent = 0] = [above.block.cells[0]?.indent, block.cells[0]?.indent];
  const isFull = above.block.end - above.block.start > LONGEST_HEADING;
  return above.style === 'bullet' && style !== 'bullet' && isFull && indent > under + LETTER_WIDTH / 2;
}

function unwrapped(lines: Line[]): Line[] {
  const whole: Line[] = [];
  for (const line of lines) {
    const above = whole.at(-1);
    const [only, other] = line.cells;
    const goesOn =
      above && above.style !== 'heading' && line.style !== 'heading' && (line.isWrapped || hangsUnder(above, line));
    if (goesOn && only && !other) above.cells.at(-1)?.push({ text: ' ' }, ...only);
    else whole.push(line.style === 'post' && above?.style === 'post' ? { ...line, style: 'body' } : line);
  }
  return whole;
}

function isLabelled({ cells }: Line): boolean {
  return cells.length === 2 && textOf(cells[0] ?? []).length < SHORT_LABEL;
}

function tableOf(lines: Line[]): Table {
  const rows = lines.map(({ cells }) => cells.map((runs) => ({ runs })));
  const look = (rows[0]?.length ?? 0) > 2 ? 'ruled' : 'plain';
  return { look, shares: lines.every(isLabelled) ? [0.33, 0.67] : sharesOf(rows, COLUMN), rows };
}

function paragraphOf({ style, cells }: Line): Paragraph {
  const runs = cells.flatMap((cell, at) => (at === 0 ? cell : [{ text: '  ·  ' }, ...cell]));
  return { style, runs: style === 'heading' ? [{ text: textOf(runs).replace(/[\s:;–-]+$/, '') }] : runs };
}

/** Lines of as many cells make a table. One by itself is a table only if it is a label and its value. */
function partsOf(lines: Line[]): Part[] {
  const groups: Line[][] = [];
  const columnsOf = ({ cells, style }: Line): number =>
    style === 'heading' || style === 'bullet' || cells.length > MOST_COLUMNS ? 1 : cells.length;
  for (const line of lines) {
    const group = groups.at(-1);
    if (group?.[0] && columnsOf(line) > 1 && columnsOf(group[0]) === columnsOf(line)) group.push(line);
    else groups.push([line]);
  }
  return groups.flatMap((group): Part[] => {
    const [first, second] = group;
    return second || (first?.style === 'body' && isLabelled(first)) ? [tableOf(group)] : group.map(paragraphOf);
  });
}

/** `masked` is the text with bars in it. */
export function resumeParts(source: Source, masked: string): Part[] {
  const lines = source.blocks
    .filter((block) => isContent(source, block))
    .map((block) => lineOf(source, masked, block))
    .filter(({ cells }) => cells.length > 0);
  // A heading goes with the last of what stood under it.
  const headsNothing = ({ style }: Line, at: number): boolean =>
    style === 'heading' && (lines[at + 1]?.style ?? 'heading') === 'heading';
  return partsOf(unwrapped(lines.filter((line, at) => !headsNothing(line, at))));
}
