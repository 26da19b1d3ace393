/** An `.mbox` file: messages one after another. It may be far larger than the memory. */
import { createReadStream } from 'node:fs';

/** `From ana@example.com Tue Dec  1 09:12:00 2026` or Thunderbird's `From - …`, with a header under it. */
const SEPARATOR = /(?<=^|\n)From (?:\S* +\w{3},? [^\n]{0,40}\d:\d\d[^\n]{0,40}|-? ?\r?)\n(?=[\w-]{1,80}:)/g;
/** More than a separator takes, so that one is found even where two chunks meet. */
const OVERLAP = 1024;
/** A line of a message that begins with "From " is saved with a ">" before it. */
const ESCAPED_FROM = /^>(>*From )/gm;

/** Each message, or null for one of more than `longest` bytes. */
export async function* messagesIn(source: Buffer | string, longest: number): AsyncGenerator<Buffer | null> {
  const chunks: AsyncIterable<string> | string[] =
    typeof source === 'string' ? createReadStream(source, 'latin1') : [source.toString('latin1')];
  let parts: string[] = [];
  let [size, rest] = [0, ''];

  function add(part: string): void {
    size += part.length;
    if (size <= longest) parts.push(part);
  }

  function* finish(): Generator<Buffer | null> {
    if (size > 0) yield size > longest ? null : Buffer.from(parts.join('').replace(ESCAPED_FROM, '$1'), 'latin1');
    [parts, size] = [[], 0];
  }

  for await (const chunk of chunks) {
    const text = rest + chunk;
    let start = 0;
    for (const { 0: separator, index } of text.matchAll(SEPARATOR)) {
      add(text.slice(start, index));
      yield* finish();
      start = index + separator.length;
    }
    const kept = Math.max(start, text.length - OVERLAP);
    add(text.slice(start, kept));
    rest = text.slice(kept);
  }
  add(rest);
  yield* finish();
}
