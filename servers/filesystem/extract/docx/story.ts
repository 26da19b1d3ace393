import { addRun, GAP, inArea, type Line, type Run, textOfRuns } from '../layout/line.ts';
import { ORDINARY_SIZE, paragraphLines } from '../layout/paragraph.ts';
import { rowLines } from '../layout/table.ts';
import type { RunFormat, VisibleText } from '../visibility.ts';
import { allNamed, childOf, elementsIn, textIn, type XmlElement } from '../xml.ts';
import { columnsOf, formatOf, gridOf, offsetOf, type Page, pointsOf } from './measures.ts';
import type { Numbering } from './numbering.ts';
import { isOn, type Styles } from './styles.ts';

/** What all the parts of one file share. */
export interface WordFile {
  page: Page;
  paper: RunFormat;
  styles: Styles;
  numbering: Numbering;
  visible: VisibleText;
}

/** A paragraph's content. Text boxes wait for the end of the paragraph that they are anchored in, so as not to split it. */
interface Content {
  runs: Run[];
  boxes: Line[][];
}

const CHARACTERS = new Map([
  ['tab', '\t'],
  ['ptab', '\t'],
  ['br', '\n'],
  ['cr', '\n'],
  ['noBreakHyphen', '-'],
]);

/** The dashes of the Symbol font. Any other inserted symbol is an ornament between words. */
const SYMBOL_DASH = /^F0(?:2D|BE)$/i;

/** Formatting, tracked deletions, the codes of fields, and the second copy of a text box that is kept for old programs. */
const UNREAD = /Pr$|^(?:del|moveFrom|instrText|Fallback)$/;

/** In points. Less space than this before a paragraph is not seen as a gap. */
const GAP_BEFORE = 6;

function charactersOf(element: XmlElement): string | undefined {
  if (element.name === 't') return textIn(element);
  if (element.name === 'sym') return SYMBOL_DASH.test(element.attributes.char ?? '') ? '–' : ' • ';
  return CHARACTERS.get(element.name);
}

function shifted(lines: Line[], offset: number): Line[] {
  return lines.map((line) => ({
    ...line,
    cells: line.cells.map((cell) => ({ ...cell, indent: cell.indent + offset })),
  }));
}

/** The lines of one part of a Word file: its body, a header, a footer or its notes. */
export function storyLines(story: XmlElement, { page, paper, styles, numbering, visible }: WordFile): Line[] {
  // Word notes where each page began when it last saved. Other programs leave only the breaks that were typed.
  let [renderedBreaks, typedBreaks] = [0, 0];

  function lookInside(element: XmlElement, outer: RunFormat): RunFormat {
    return styles.lookWith(childOf(element, `${element.name}Pr`), outer);
  }

  function gather(parent: XmlElement, look: RunFormat, content: Content, offset = 0): void {
    for (const element of elementsIn(parent)) {
      const { name, attributes } = element;
      if (name === 'lastRenderedPageBreak') renderedBreaks++;
      if (name === 'br' && attributes.type === 'page') typedBreaks++;
      const characters = charactersOf(element);
      if (characters !== undefined) {
        const shown = visible.sift(characters, look);
        const style = { size: look.size ?? ORDINARY_SIZE, isBold: look.isBold ?? false };
        addRun(content.runs, look.isInCapitals ? shown.toUpperCase() : shown, style);
      } else if (name === 'txbxContent') {
        const lines = linesIn(element, { ...paper, background: null }, page.width);
        content.boxes.push([GAP, ...inArea('box', shifted(lines, offset)), GAP]);
      } else if (name === 'p' || name === 'tbl') {
        // Some resume builders nest what may not be nested.
        content.boxes.push(linesOf(element, look, page.width));
      } else if (!UNREAD.test(name)) {
        gather(element, lookInside(element, look), content, name === 'anchor' ? offsetOf(element, page) : offset);
      }
    }
  }

  function paragraph(element: XmlElement, outer: RunFormat, width: number): Line[] {
    const layers = styles.layersOf(childOf(element, 'pPr'));
    const property = (name: string): XmlElement | undefined =>
      layers.map((layer) => childOf(layer, name)).find((found) => found);
    const look = lookInside(element, styles.ordinaryLook(element, outer));
    const content: Content = { runs: [], boxes: [] };
    gather(element, look, content);
    visible.sift('\n', look);

    const { runs, boxes } = content;
    const isListed = isOn(childOf(property('numPr'), 'numId')) && textOfRuns(runs).trim() !== '';
    const item = isListed ? numbering(property('numPr')) : null;
    if (item?.marker && !(item.marker === '•' && property('outlineLvl'))) {
      runs.unshift({ text: `${item.marker} `, size: runs[0]?.size ?? ORDINARY_SIZE, isBold: runs[0]?.isBold ?? false });
    }
    const format = formatOf(item?.properties ? layers.toSpliced(1, 0, item.properties) : layers, width);
    const lines = paragraphLines(runs, format).map((line) => ({
      ...line,
      page: Math.max(renderedBreaks, typedBreaks),
    }));
    const hasGap = !isListed && (pointsOf(property('spacing'), 'before') ?? 0) >= GAP_BEFORE;
    return [...(hasGap ? [GAP] : []), ...lines, ...boxes.flat()];
  }

  function table(element: XmlElement, look: RunFormat): Line[] {
    const rows = allNamed(element, 'tr').filter((row) => !childOf(row, 'trPr', 'del'));
    const grid = gridOf(element);
    return rows.flatMap((row) => {
      const cells = allNamed(row, 'tc');
      const columns = columnsOf(grid, row, cells);
      return rowLines(
        cells.map((cell, at) => {
          const { left = 0, width = page.width } = columns[at] ?? {};
          return { left, lines: linesIn(cell, lookInside(cell, look), width) };
        }),
      );
    });
  }

  function linesOf(element: XmlElement, look: RunFormat, width: number): Line[] {
    if (element.name === 'p') return paragraph(element, look, width);
    if (element.name === 'tbl') return table(element, lookInside(element, look));
    return UNREAD.test(element.name) ? [] : linesIn(element, look, width);
  }

  function linesIn(parent: XmlElement, look: RunFormat, width: number): Line[] {
    return elementsIn(parent).flatMap((element) => linesOf(element, look, width));
  }

  return linesIn(story, paper, page.width);
}
