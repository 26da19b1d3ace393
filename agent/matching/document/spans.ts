import type { Span } from '../../../common/document.ts';

/** A span together with its characters. */
export interface Passage extends Span {
  text: string;
}

export function passage(text: string, start: number, end: number): Passage {
  return { start, end, text: text.slice(start, end) };
}

/** The span alone, as the profile keeps it. */
export function spanOf({ start, end }: Span): Span {
  return { start, end };
}

/** Every match of a global pattern; `offset` is where `text` begins in the resume. */
export function passagesOf(text: string, pattern: RegExp, offset = 0): Passage[] {
  return matchesOf(text, pattern).map(({ index, 0: found }) => ({
    start: offset + index,
    end: offset + index + found.length,
    text: found,
  }));
}

/** Like `matchAll`, which copies its pattern at every call and is too slow to use line by line. */
export function matchesOf(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

/** Narrows a passage past the characters at either end that match `edge`. */
export function trim({ start, text }: Passage, edge: RegExp): Passage {
  let from = 0;
  let to = text.length;
  while (from < to && edge.test(text.charAt(from))) from++;
  while (to > from && edge.test(text.charAt(to - 1))) to--;
  return { start: start + from, end: start + to, text: text.slice(from, to) };
}

/** What lies between the matches of a global pattern, or between those of them that `holds` accepts. */
export function split({ start, text }: Passage, separator: RegExp, holds?: (gap: Passage) => boolean): Passage[] {
  const parts: Passage[] = [];
  let from = 0;
  for (const { index, 0: found } of matchesOf(text, separator)) {
    if (holds && !holds({ start: start + index, end: start + index + found.length, text: found })) continue;
    parts.push({ start: start + from, end: start + index, text: text.slice(from, index) });
    from = index + found.length;
  }
  parts.push({ start: start + from, end: start + text.length, text: text.slice(from) });
  return parts;
}

/** In order, with overlapping spans joined. */
export function merge(spans: readonly Span[]): Span[] {
  const merged: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else if (start < end) merged.push({ start, end });
  }
  return merged;
}

/** Replaces what the spans cover. */
export function rewrite(text: string, spans: readonly Span[], replace: (covered: string) => string): string {
  let result = '';
  let from = 0;
  for (const { start, end } of merge(spans)) {
    result += text.slice(from, start) + replace(text.slice(start, end));
    from = end;
  }
  return result + text.slice(from);
}

/** The same length and the same lines, with spaces where the spans were. */
export function blank(text: string, spans: readonly Span[]): string {
  return rewrite(text, spans, (covered) => covered.replace(/[^\r\n]/g, ' '));
}

/** Of spans that are in order, the index of the first that ends after `position`; their number if none does. */
export function indexAt(spans: readonly Span[], position: number): number {
  let low = 0;
  let high = spans.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle]?.end ?? 0) > position) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Whether any of `spans`, which are in order, shares a character with `span`. */
export function overlaps(spans: readonly Span[], { start, end }: Span): boolean {
  return (spans[indexAt(spans, start)]?.start ?? end) < end;
}

/** Of spans that are in order, those that end inside `span`. */
export function within<Found extends Span>(spans: readonly Found[], { start, end }: Span): Found[] {
  return spans.slice(indexAt(spans, start), indexAt(spans, end));
}
