/**
 * The index's bulky tables, which an erasure has no time to write again. It need not, as long as their rows are only
 * appended and emptied: deleting or replacing one makes SQLite move its neighbours, and leave copies of them behind.
 */
import { type Database, scrub } from '../../../common/sqlite.ts';

/** What is left of a row, which no lookup finds. */
const EMPTIED = {
  texts: `hash = NULL, source = '', saved_on = NULL, hidden_text = '', text = '', layout = ''`,
  profiles: `hash = NULL, profile = ''`,
  summaries: `hash = NULL, summary = ''`,
  packs: `hash = NULL, packed = x''`,
  segments: `is_full = 1, hashes = '', data = x''`,
  vectors: `hash = '', model = '', part = rowid, version = NULL, keys = '', places = '', bytes = x''`,
};

/** The statement that stands in for a `DELETE`. */
export function emptying(table: keyof typeof EMPTIED, condition: string): string {
  return `UPDATE ${table} SET ${EMPTIED[table]} WHERE ${condition}`;
}

/** Leaves no byte of what has been forgotten. */
export function scrubIndex(database: Database): void {
  // A segment's members are only hashes, as the bulky tables' own indexes are.
  scrub(database, [...Object.keys(EMPTIED), 'segment_members']);
}
