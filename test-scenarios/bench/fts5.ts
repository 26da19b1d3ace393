/** The yardstick for a large library: SQLite's own full-text index over the same resumes, giving its best 20 by BM25. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openDatabase } from '../../common/sqlite.ts';

export interface Fts5 {
  /** In milliseconds, as is `timeAd`. */
  timeQuery(query: string): number;
  /** For any of the ad's first long words. */
  timeAd(ad: string): number;
  close(): void;
}

const WORDS_OF_AN_AD = 60;

/** Indexes the folder's text files, unless `path` has them already. */
export function openFts5(path: string, folder: string): Fts5 {
  const isNew = !existsSync(path);
  const database = openDatabase(path);
  if (isNew) {
    database.exec("CREATE VIRTUAL TABLE resumes USING fts5(text, tokenize=porter, content='')");
    const insert = database.prepare('INSERT INTO resumes VALUES (?)');
    database.transaction(() => {
      for (const name of readdirSync(folder)) insert.run(readFileSync(join(folder, name), 'utf8'));
    })();
  }
  const best = database.prepare('SELECT rowid FROM resumes(?) ORDER BY rank LIMIT 20');

  function timeQuery(query: string): number {
    const started = performance.now();
    best.all(query);
    return performance.now() - started;
  }

  return {
    timeQuery,
    timeAd(ad) {
      const words = [...new Set(ad.toLowerCase().match(/[a-z]{6,}/g))].slice(0, WORDS_OF_AN_AD);
      return timeQuery(words.map((word) => `"${word}"`).join(' OR '));
    },
    close: () => void database.close(),
  };
}
