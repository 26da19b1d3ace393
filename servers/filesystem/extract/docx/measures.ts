/** Where a Word file puts things, in points. The file itself counts in twentieths of a point. */
import { type Alignment, type ParagraphFormat, PLAIN_PARAGRAPH, type TabStop } from '../layout/paragraph.ts';
import { allNamed, childOf, elementsIn, textIn, type XmlElement } from '../xml.ts';

export interface Page {
  margin: number;
  /** Between the margins. */
  width: number;
}

const ALIGNMENTS: Record<string, Alignment | undefined> = { center: 'centre', right: 'right', end: 'right' };
/** Drawings are measured in English Metric Units. */
const UNITS_IN_A_POINT = 12_700;

export function pointsOf(element: XmlElement | undefined, ...names: string[]): number | undefined {
  const value = Number(names.map((name) => element?.attributes[name]).find((found) => found !== undefined));
  return Number.isFinite(value) ? value / 20 : undefined;
}

export function pageOf(body: XmlElement | undefined): Page {
  const section = childOf(body, 'document', 'body', 'sectPr');
  const [margin = 0, right = 0] = ['left', 'right'].map((side) => pointsOf(childOf(section, 'pgMar'), side));
  const paper = pointsOf(childOf(section, 'pgSz'), 'w');
  return { margin, width: paper ? paper - margin - right : PLAIN_PARAGRAPH.width };
}

function tabStopsOf(layers: XmlElement[]): TabStop[] {
  const tabs = layers.toReversed().flatMap((layer) => elementsIn(childOf(layer, 'tabs')));
  return [...new Map(tabs.map((tab) => [pointsOf(tab, 'pos') ?? 0, tab.attributes.val ?? '']))]
    .filter(([, kind]) => kind !== 'clear')
    .map(([position, kind]) => ({ position, alignment: ALIGNMENTS[kind] ?? 'left' }))
    .sort((a, b) => a.position - b.position);
}

/** `layers` are sets of paragraph properties, the strongest first. */
export function formatOf(layers: XmlElement[], width: number): ParagraphFormat {
  const indents = layers.flatMap((layer) => childOf(layer, 'ind') ?? []);
  const indent = indents.map((found) => pointsOf(found, 'left', 'start')).find((found) => found !== undefined) ?? 0;
  const first = indents.find((found) => pointsOf(found, 'hanging', 'firstLine') !== undefined);
  const alignment = layers.map((layer) => childOf(layer, 'jc')).find((found) => found)?.attributes.val;
  return {
    width: width - Math.min(0, pointsOf(indents[0], 'right', 'end') ?? 0),
    indent,
    firstIndent: indent + (-(pointsOf(first, 'hanging') ?? 0) || (pointsOf(first, 'firstLine') ?? 0)),
    alignment: ALIGNMENTS[alignment ?? ''] ?? 'left',
    tabStops: tabStopsOf(layers),
  };
}

export interface Grid {
  left: number;
  widths: number[];
}

export function gridOf(table: XmlElement): Grid {
  return {
    left: pointsOf(childOf(table, 'tblPr', 'tblInd'), 'w') ?? 0,
    widths: elementsIn(childOf(table, 'tblGrid')).map((column) => pointsOf(column, 'w') ?? 0),
  };
}

/** The left edge and width of each cell of a row. A cell may span several of its table's columns. */
export function columnsOf(grid: Grid, row: XmlElement, cells: XmlElement[]): { left: number; width: number }[] {
  const widthOf = (from: number, to: number): number =>
    grid.widths.slice(from, to).reduce((sum, width) => sum + width, 0);
  let column = Number(childOf(row, 'trPr', 'gridBefore')?.attributes.val) || 0;
  let left = grid.left + widthOf(0, column);
  return cells.map((cell) => {
    const span = Number(childOf(cell, 'tcPr', 'gridSpan')?.attributes.val) || 1;
    const width = widthOf(column, column + span) || PLAIN_PARAGRAPH.width / cells.length;
    [column, left] = [column + span, left + width];
    return { left: left - width, width };
  });
}

/** How far from the margin a floating drawing begins. */
export function offsetOf(anchor: XmlElement, { margin }: Page): number {
  const [position] = allNamed(anchor, 'positionH');
  const offset = Number(textIn(childOf(position, 'posOffset'))) / UNITS_IN_A_POINT || 0;
  return offset !== 0 && position?.attributes.relativeFrom === 'page' ? offset - margin : offset;
}
