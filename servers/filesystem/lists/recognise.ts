import { decode } from '../extract/text.ts';
import { groupOf } from './headings.ts';
import { topOf } from './sheets.ts';

/** For text that is not named as a list. A resume can have a table too, but not as the whole of it. */
export function readsLikeList(head: Buffer): boolean {
  const rows = topOf(decode(head)).rows.filter((row) => row.some(Boolean));
  const at = rows.findIndex(
    (row) => row.filter(groupOf).length > 2 && row.some((cell) => groupOf(cell)?.endsWith('name')),
  );
  // The head may end in the middle of a row.
  const below = rows.slice(at + 1, Math.max(at + 3, rows.length - 1));
  return at >= 0 && at <= below.length && below.length > 1 && below.every((row) => row.length === rows[at]?.length);
}
