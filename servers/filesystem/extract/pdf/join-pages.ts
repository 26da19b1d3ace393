/** `Page 2 of 3`, `2 / 3`, `- 2 -` or a bare `2`. */
const PAGE_NUMBER = /^(?:page )?(?:- )?\d{1,2}(?: ?(?:of|\/) ?\d{1,2})?(?: -)?$/i;

/** What a browser adds when it prints: `12/26/26, 4:45 AM`, then the title; and the address, then `1/2`. */
const PRINT_STAMP = /^\d{1,4}[/.-]\d\d?[/.-]\d{1,4},? \d\d?:\d\d(?: [AP]M)?(?:\t.*)?$|^(?:file|https?):\S+\t\d+\/\d+$/;

/** A header or footer is among so many lines at the start or end of a page's text. */
const MARGIN_LINES = 2;

function marginOf(lines: string[]): Set<number> {
  const filled = [...lines.keys()].filter((at) => lines[at] !== '');
  return new Set([...filled.slice(0, MARGIN_LINES), ...filled.slice(-MARGIN_LINES)]);
}

/** Pages as one text, without the page numbers and repeated first line that would otherwise land inside a job. */
export function joinPages(pages: string[]): string {
  const [header] = pages[0]?.split('\n', 1) ?? [];
  const bodies = pages.map((page, number) => {
    const lines = page.split('\n');
    const margin = marginOf(lines);
    const isFurniture = (line: string, at: number): boolean =>
      margin.has(at) &&
      (PAGE_NUMBER.test(line) || PRINT_STAMP.test(line) || (number > 0 && at === 0 && line === header));
    return lines
      .filter((line, at) => !isFurniture(line, at))
      .join('\n')
      .trim();
  });
  return bodies.join('\n');
}
