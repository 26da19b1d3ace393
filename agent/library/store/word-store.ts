import { setImmediate as nextTurn } from 'node:timers/promises';
import PQueue from 'p-queue';
import { mapPolitely } from '../../../common/sequences.ts';
import type { Database } from '../../../common/sqlite.ts';
import type { Tokeniser } from '../../matching/language/tokeniser.ts';

/**
 * The library's words, for completing a prefix: a packed resume holds only their hashes.
 * Each is counted, so that a word goes with the last text that has it, and an erased name with its person.
 */
export interface WordStore {
  /** Counts the texts that have come since the last time. Reading leaves that for later, as ranking needs none of it. */
  catchUp(signal?: AbortSignal): Promise<void>;
  /** Before the text is emptied. */
  remove(hash: string): void;
  startingWith(prefix: string): string[];
}

/** Texts are only appended, so those up to some row have been counted. */
export const WORD_TABLES = `
  DROP TABLE IF EXISTS words;
  DROP TABLE IF EXISTS words_counted;
  CREATE TABLE words (word TEXT PRIMARY KEY, texts INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE words_counted (last_row INTEGER NOT NULL);
  INSERT INTO words_counted VALUES (0);`;

const LAST_CHARACTER = '\u{10FFFF}';
const TEXTS_AT_ONCE = 50;
const NEXT_TEXTS = `FROM texts WHERE rowid > (SELECT last_row FROM words_counted) AND hash NOT NULL
  ORDER BY rowid LIMIT ${TEXTS_AT_ONCE}`;

export function createWordStore(database: Database, tokeniser: () => Tokeniser): WordStore {
  const selectNext = database.prepare<[], { row: number; text: string }>(`SELECT rowid AS row, text ${NEXT_TEXTS}`);
  const selectNextRows = database.prepare<[], number>(`SELECT rowid ${NEXT_TEXTS}`).pluck();
  const selectCounted = database
    .prepare<[string], string>('SELECT text FROM texts, words_counted WHERE hash = ? AND texts.rowid <= last_row')
    .pluck();
  const markCounted = database.prepare('UPDATE words_counted SET last_row = ?');
  const change = database.prepare(
    'INSERT INTO words VALUES (?, ?) ON CONFLICT DO UPDATE SET texts = texts + excluded.texts',
  );
  const removeIfUnused = database.prepare('DELETE FROM words WHERE word = ? AND texts <= 0');
  const between = database
    .prepare<[string, string], string>('SELECT word FROM words WHERE word BETWEEN ? AND ?')
    .pluck();
  const queue = new PQueue({ concurrency: 1 });

  /** Saves nothing if one of the texts has meanwhile been erased, or counted by another process. */
  const save = database.transaction((rows: number[], counts: Map<string, number>) => {
    const due = selectNextRows.all();
    if (rows.some((row, at) => row !== due[at])) return;
    for (const [word, count] of counts) change.run(word, count);
    markCounted.run(rows.at(-1));
  }).immediate;

  /** Returns whether there were any. */
  async function countNext(): Promise<boolean> {
    const texts = selectNext.all();
    if (texts.length === 0) return false;
    const counts = new Map<string, number>();
    await nextTurn();
    const rows = await mapPolitely(texts, ({ row, text }) => {
      for (const word of tokeniser().wordsOf(text)) counts.set(word, (counts.get(word) ?? 0) + 1);
      return row;
    });
    save(rows, counts);
    return true;
  }

  return {
    async catchUp(signal) {
      while (await queue.add(countNext)) signal?.throwIfAborted();
    },
    remove(hash) {
      for (const word of tokeniser().wordsOf(selectCounted.get(hash) ?? '')) {
        change.run(word, -1);
        removeIfUnused.run(word);
      }
    },
    startingWith: (prefix) => between.all(prefix, prefix + LAST_CHARACTER),
  };
}
