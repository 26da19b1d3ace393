/** What the user has typed and not saved. Each launch has a new address, so the browser's own storage would lose it. */
import { z } from 'zod';
import type { Database } from '../../common/sqlite.ts';

export const Draft = z.object({
  key: z.string().min(1).max(2000),
  /** Whom it is about, so that it is exported and erased with them. */
  candidateId: z.string().nullable(),
  text: z.string().max(1_000_000),
});
export type Draft = z.infer<typeof Draft>;

export interface Drafts {
  all(): Draft[];
  /** An empty text forgets it. */
  keep(draft: Draft): void;
}

export function createDrafts(database: Database): Drafts {
  database.exec(
    'CREATE TABLE IF NOT EXISTS drafts (key TEXT PRIMARY KEY, candidate_id TEXT, text TEXT NOT NULL) STRICT',
  );
  return {
    all: () =>
      z.array(Draft).parse(database.prepare('SELECT key, candidate_id AS candidateId, text FROM drafts').all()),
    keep({ key, candidateId, text }) {
      if (text === '') database.prepare('DELETE FROM drafts WHERE key = ?').run(key);
      else database.prepare('REPLACE INTO drafts VALUES (?, ?, ?)').run(key, candidateId, text);
    },
  };
}
