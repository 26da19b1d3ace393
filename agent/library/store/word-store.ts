import type { Database } from '../../../common/sqlite.ts';
import type { Tokeniser } from '../../matching/language/tokeniser.ts';

/**
 * The library's words, for completing a prefix: a packed resume holds only their hashes.
 * Each is counted, so that a word goes with the last text that has it, and an erased name with its person.
 */
export interface WordStore {
  add(texts: string[]): void;
  remove(texts: string[]): void;
  startingWith(prefix: string): string[];
}

const LAST_CHARACTER = '\u{10FFFF}';

export function createWordStore(database: Database, tokeniser: () => Tokeniser): WordStore {
  const change = database.prepare(
    'INSERT INTO words VALUES (?, ?) ON CONFLICT DO UPDATE SET texts = texts + excluded.texts',
  );
  const removeIfUnused = database.prepare('DELETE FROM words WHERE word = ? AND texts <= 0');
  const between = database
    .prepare<[string, string], string>('SELECT word FROM words WHERE word BETWEEN ? AND ?')
    .pluck();

  function countsIn(texts: string[]): Map<string, number> {
    const counts = new Map<string, number>();
    for (const text of texts)
      for (const word of tokeniser().wordsOf(text)) counts.set(word, (counts.get(word) ?? 0) + 1);
    return counts;
  }

  return {
    add(texts) {
      for (const [word, count] of countsIn(texts)) change.run(word, count);
    },
    remove(texts) {
      for (const [word, count] of countsIn(texts)) {
        change.run(word, -count);
        removeIfUnused.run(word);
      }
    },
    startingWith: (prefix) => between.all(prefix, prefix + LAST_CHARACTER),
  };
}
