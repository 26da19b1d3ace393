import type { Span } from '../../../common/document.ts';

/** A text of which each character remembers where it stood in the ad as given, so that a criterion can quote the ad. */
export interface TracedText {
  text: string;
  starts: number[];
  ends: number[];
}

/** A stretch to keep, or with `text`, to put other words in the place of. */
export interface Part extends Span {
  text?: string;
}

export type Rewrite = [written: RegExp, replacement: string | ((match: string) => string)];

export function traced(text: string): TracedText {
  const starts = Array.from({ length: text.length }, (_, index) => index);
  return { text, starts, ends: starts.map((start) => start + 1) };
}

/** Parts of a text, in any order. */
export function assembled(from: TracedText, parts: Part[]): TracedText {
  const result: TracedText = { text: '', starts: [], ends: [] };
  for (const { start, end, text } of parts) {
    const words = text ?? from.text.slice(start, end);
    result.text += words;
    for (let at = 0; at < words.length; at++) {
      result.starts.push(from.starts[text === undefined ? start + at : start] ?? 0);
      result.ends.push(from.ends[text === undefined ? start + at : end - 1] ?? 0);
    }
  }
  return result;
}

export function rewritten(from: TracedText, [written, replacement]: Rewrite): TracedText {
  const parts: Part[] = [];
  let read = 0;
  for (const { 0: match, index } of from.text.matchAll(written)) {
    const text = typeof replacement === 'string' ? replacement : replacement(match);
    parts.push({ start: read, end: index }, { start: index, end: index + match.length, text });
    read = index + match.length;
  }
  return parts.length === 0 ? from : assembled(from, [...parts, { start: read, end: from.text.length }]);
}
