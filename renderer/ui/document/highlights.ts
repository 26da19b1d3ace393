import { type Locate, locator } from './locate.ts';

export interface Quote {
  criterionId: string;
  text: string;
  nth: number;
}

/** A range for each quote that can be found in the element, by criterion. It serves a PDF's text layer and plain text. */
export function rangesOf(element: Element, quotes: Quote[]): Map<string, Range> {
  const nodes: Node[] = [];
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) nodes.push(walker.currentNode);
  const locate: Locate = locator(nodes.map((node) => node.textContent ?? ''));

  const ranges = new Map<string, Range>();
  for (const { criterionId, text, nth } of quotes) {
    const found = locate(text, nth);
    const [first, last] = found ? [nodes[found.start.piece], nodes[found.end.piece]] : [];
    if (!found || !first || !last) continue;
    const range = new Range();
    range.setStart(first, found.start.offset);
    range.setEnd(last, found.end.offset);
    ranges.set(criterionId, range);
  }
  return ranges;
}

/** Paints through `::highlight()`, which changes no element. Returns the function that wipes it off. */
export function paint(name: 'quote' | 'chosen-quote', ranges: Range[]): () => void {
  const highlight = new Highlight(...ranges);
  highlight.priority = name === 'chosen-quote' ? 1 : 0;
  CSS.highlights.set(name, highlight);
  return () => void CSS.highlights.delete(name);
}

export function scrollToRange(scroller: Element, range: Range): void {
  const [frame, quote] = [scroller.getBoundingClientRect(), range.getBoundingClientRect()];
  if (quote.top > frame.top + 24 && quote.bottom < frame.bottom - 24) return;
  scroller.scrollBy({ top: quote.top - frame.top - frame.height / 3 });
}
