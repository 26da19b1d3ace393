import { GAP, isFilled, type Line, textOfLines, withoutOuterGaps } from '../layout/line.ts';
import type { PrintedLine } from './lines.ts';
import type { Box } from './words.ts';

export interface PrintedPage {
  lines: PrintedLine[];
  bounds: Box;
}

/** `Page 2 of 3`, `2 / 3`, `- 2 -`, `2 | P a g e` or a bare `2`. */
const PAGE_NUMBER = /^(?:page ?\|? ?)?(?:- )?\d{1,2}(?: ?(?:of|\/) ?\d{1,2})?(?: -| ?\| ?p ?a ?g ?e)?$/i;

/** What a browser adds when it prints: `12/26/26, 4:45 AM`, then the title; and the address, then `1/2`. */
const PRINT_STAMP = /^\d{1,4}[/.-]\d\d?[/.-]\d{1,4},? \d\d?:\d\d(?: [AP]M)?(?:\t.*)?$|^(?:file|https?):\S+\t\d+\/\d+$/;

/** A page's number is among so many lines at the start or end of its text. */
const MARGIN_LINES = 2;
/** A running header or footer lies within this share of the page's height from its edge. */
const MARGIN_SHARE = 0.13;

function withoutPageNumber({ lines, bounds }: PrintedPage): PrintedLine[] {
  const filled = lines.filter(isFilled);
  const named = filled.filter((line) => marginOf(line, bounds) !== 'body' && /page/i.test(textOfLines([line])));
  const outer = [...named, ...filled.slice(0, MARGIN_LINES), ...filled.slice(-MARGIN_LINES)];
  const numbers = outer.filter((line) => [PAGE_NUMBER, PRINT_STAMP].some((kind) => kind.test(textOfLines([line]))));
  return lines.filter((line) => !numbers.includes(line));
}

function marginOf({ baseline }: PrintedLine, { top, bottom }: Box): Line['area'] {
  if (baseline === undefined) return 'body';
  const height = (baseline - bottom) / (top - bottom);
  return height > 1 - MARGIN_SHARE ? 'header' : height < MARGIN_SHARE ? 'footer' : 'body';
}

/** The same for a line that is repeated in the same place, whatever page's number it holds. */
function keyOf(line: PrintedLine): string {
  return `${Math.round(line.baseline ?? 0)} ${textOfLines([line]).replace(/\b\d\d?\b/g, '')}`;
}

/** The lines in a margin that all pages have, or all but the first. */
function runningLines(pages: PrintedPage[]): Set<string> {
  const counts = new Map<string, number>();
  for (const { lines, bounds } of pages) {
    const keys = new Set(lines.filter((line) => marginOf(line, bounds) !== 'body').map(keyOf));
    for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return new Set([...counts].filter(([, count]) => count >= Math.max(2, pages.length - 1)).map(([key]) => key));
}

/** Pages as one run of lines. A running header comes once, first, and a footer last, so that neither lands inside a job. */
export function joinPages(printed: PrintedPage[]): Line[] {
  const pages = printed.map((page) => ({ ...page, lines: withoutPageNumber(page) }));
  const running = runningLines(pages);
  const margins = new Map<string, Line>();
  const body = pages.flatMap(({ lines, bounds }, page) => {
    const own = lines.filter((line) => {
      const area = marginOf(line, bounds);
      if (area === 'body' || !running.has(keyOf(line))) return true;
      if (!margins.has(keyOf(line))) margins.set(keyOf(line), { ...line, page, area });
      return false;
    });
    return withoutOuterGaps(own).map((line) => ({ ...line, page }));
  });
  const inMargin = (wanted: Line['area']): Line[] => [...margins.values()].filter(({ area }) => area === wanted);
  return [...inMargin('header'), ...body, GAP, ...inMargin('footer')];
}
