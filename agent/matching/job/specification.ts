/** Sets a person specification's table out as lists under "Essential" and "Desirable", as any other ad has them. */
import specification from '../../../data/job/specification.txt?raw';
import { anyEntry, wordList } from '../language/word-list.ts';
import { columnHeadedBy } from './columns.ts';
import { exactHeading } from './headings.ts';
import { CONNECTIVE } from './lost-breaks.ts';
import { type Cell, type Row, rowsOf } from './table-rows.ts';
import { assembled, type Part, type Rewrite, rewritten, type TracedText } from './traced-text.ts';

type Wish = 'must' | 'nice';

interface Item {
  wish: Wish;
  /** More than one where the words wrapped. */
  lines: Cell[];
}

const HEADINGS: Record<Wish, string> = { must: 'Essential', nice: 'Desirable' };

const METHOD = anyEntry(wordList(specification, 'methods'));
/** "A/I", "(AF, T)", "Application form and interview" */
const METHODS = `\\(?${METHOD}(?:(?: ?[/,&+] ?| and | )${METHOD}){0,4}\\)?`;
const ONLY_METHODS = new RegExp(`^${METHODS}$`, 'i');
const ENDING_METHODS = new RegExp(`(?: | - |/)${METHODS}$`, 'i');
const TICK = /^(?:[x✓✔☑✅√•●*üP\uf0fc]\ufe0f?|yes|y)$/i;
/** "E = Essential", "Key: A - application form" */
const LEGEND = /^(?:key\W+)?\(?[A-Z]{1,3}\)? ?(?:=|[-–:] (?=essential|desirable|application|interview))/i;
/** "3", "2.1", "E4", or a rule of dashes. */
const ROW_NUMBER = /^(?:[A-Z]?\d[\d.]*\)?|[-:=+ ]+|n\/a|none)$/i;

/** An item of a list keeps its place in that list, whatever follows it. */
const BULLETED = /^[-*•] /;

/** A table that lost its columns: "AAT Level 3 E A/I", or each of those cells on a line of its own. */
const LOOSE_MARK = new RegExp(`(?<=[^\\s|=])(?: |\\n{1,2})\\(?[ED]\\)?(?:(?: |\\n{1,2})${METHODS})? {0,3}$`, 'gim');
const PART_LOOSE_MARK: Rewrite = [LOOSE_MARK, (ending) => `\t${/[ED]/i.exec(ending)?.[0]}`];
/** "E1. AAT Level 3" */
const PART_NUMBERED_MARK: Rewrite = [/(?<=^[ED]\d{1,2}[.):]?) /gm, '\t'];
/** Fewer such lines are "Vitamin D" and "Schedule E". */
const FEWEST_LOOSE_MARKS = 3;

/** "E", "D2", "Desirable", "E (A/I)", or a tick in the column of either. */
function markIn({ text, column }: Cell): Wish | null {
  const said = TICK.test(text)
    ? column
    : columnHeadedBy(text.replace(ENDING_METHODS, '').replace(/^\(?([ED])\d{0,2}[.):]?$/i, '$1'));
  return said === 'must' || said === 'nice' ? said : null;
}

function isWording({ text, column }: Cell): boolean {
  const isLabel = exactHeading(text) !== null && !CONNECTIVE.test(text);
  // Under "Essential", "C" is a language.
  const isMethod = column === 'assessment' || (column !== 'must' && column !== 'nice' && ONLY_METHODS.test(text));
  return !isLabel && !isMethod && !TICK.test(text) && !ROW_NUMBER.test(text);
}

/** A cell of a web page may hold several paragraphs. */
function paragraphsOf(cell: Cell): Cell[] {
  return [...cell.text.matchAll(/[^\v•\s][^\v]*/g)].map(({ 0: text, index }) => {
    const start = cell.start + index;
    return { ...cell, text, start, end: start + text.length };
  });
}

function itemsAmong(wordings: Cell[], mark: Wish | null): Item[] {
  // Beside a marked row's requirement may stand its category, or a note.
  const [longest] = wordings.toSorted((a, b) => b.text.length - a.text.length);
  const isRow = mark && longest && (longest.column !== null || wordings.length === 1);
  return (isRow ? [longest] : wordings).flatMap((cell) => {
    const wish = isRow ? mark : cell.column;
    return wish === 'must' || wish === 'nice' ? paragraphsOf(cell).map((line) => ({ wish, lines: [line] })) : [];
  });
}

/** Whether a cell goes on with the words above it. */
function wraps({ lines }: Item, cell: Cell): boolean {
  const opensInCapitals = /^\P{L}*\p{Lu}/u.test(lines[0]?.text ?? '');
  return (
    CONNECTIVE.test(lines.at(-1)?.text.slice(-12) ?? '') || (opensInCapitals && /^(?:[a-z]+\b|\()/.test(cell.text))
  );
}

function listed({ wish, lines }: Item): Part[] {
  const start = lines[0]?.start ?? 0;
  const added = (text: string): Part => ({ start, end: start + 1, text });
  const words = lines
    .flatMap(({ start, end }) => [
      { start: end - 1, end, text: ' ' },
      { start, end },
    ])
    .slice(1);
  return [added(`${HEADINGS[wish]}\n• `), ...words, added('\n')];
}

export function withSpecificationListed(ad: TracedText): TracedText {
  const loose = [PART_LOOSE_MARK, PART_NUMBERED_MARK].filter(
    ([mark]) => (ad.text.match(mark)?.length ?? 0) >= FEWEST_LOOSE_MARKS,
  );
  const table = loose.reduce(rewritten, ad);
  const entries: (Item | Row)[] = [];
  const lastIn = new Map<Cell['column'], Item>();
  for (const row of rowsOf(table.text)) {
    if (row.isHeader || LEGEND.test(row.cells[0]?.text ?? '')) continue;
    const isInTable = Boolean(row.cells[0]?.column);
    const cells = isInTable || (row.cells.length > 1 && !BULLETED.test(row.cells[0]?.text ?? '')) ? row.cells : [];
    const mark = cells.map(markIn).find(Boolean) ?? null;
    const wordings: Cell[] = [];
    for (const cell of cells) {
      const above = isInTable && !mark ? lastIn.get(cell.column) : undefined;
      if (above && wraps(above, cell)) above.lines.push(cell);
      else if (isWording(cell) && !markIn(cell)) wordings.push(cell);
    }
    const items = itemsAmong(wordings, mark);
    for (const item of items) lastIn.set(item.lines[0]?.column ?? null, item);
    const isOrdinaryLine = items.length === 0 && (!isInTable || wordings.length > 0);
    entries.push(...(isOrdinaryLine ? [row] : items));
  }
  const lineOf = ({ start, end }: Row): Part[] => [{ start, end: Math.min(end + 1, table.text.length) }];
  return assembled(
    table,
    entries.flatMap((entry) => ('wish' in entry ? listed(entry) : lineOf(entry))),
  );
}
