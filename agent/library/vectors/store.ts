import type { Database } from '../../../common/sqlite.ts';
import type { PlacedVectors } from '../../matching/evidence/meaning/nearness.ts';
import type { Vector } from '../../matching/evidence/meaning/vector.ts';

/** Everyone's outline (digest and titles) is embedded; the sentences only of those who earn it. */
export type Part = 'outline' | 'sentences';

/** The vectors that one model gave. */
export interface VectorStore {
  has(hash: string, part: Part): boolean;
  read(hash: string, part: Part): PlacedVectors | null;
  save(hash: string, part: Part, content: PlacedVectors): void;
}

export function createVectorTable(database: Database): void {
  database.exec(`
    CREATE TABLE IF NOT EXISTS vectors (
      hash TEXT NOT NULL,
      model TEXT NOT NULL,
      part TEXT NOT NULL,
      places TEXT NOT NULL,
      bytes BLOB NOT NULL,
      PRIMARY KEY (hash, model, part)
    ) STRICT`);
}

/** Whichever model gave them. */
export function deleteVectors(database: Database, hashes: readonly string[]): void {
  database.prepare('DELETE FROM vectors WHERE hash IN (SELECT value FROM json_each(?))').run(JSON.stringify(hashes));
}

function join(vectors: Vector[]): Buffer {
  return Buffer.concat(vectors.map((vector) => Buffer.from(vector.buffer, vector.byteOffset, vector.length)));
}

function split(bytes: Buffer, places: number[]): Vector[] {
  const width = bytes.length / places.length;
  return places.map((_, at) => new Int8Array(bytes.buffer, bytes.byteOffset + at * width, width));
}

export function openVectorStore(database: Database, model: string): VectorStore {
  const row = 'FROM vectors WHERE hash = ? AND model = ? AND part = ?';
  const exists = database.prepare(`SELECT 1 ${row}`);
  const select = database.prepare<string[], { places: string; bytes: Buffer }>(`SELECT places, bytes ${row}`);
  const insert = database.prepare('INSERT OR IGNORE INTO vectors VALUES (?, ?, ?, ?, ?)');
  return {
    has: (hash, part) => exists.get(hash, model, part) !== undefined,
    read(hash, part) {
      const found = select.get(hash, model, part);
      if (!found) return null;
      const places: number[] = JSON.parse(found.places);
      return { places, vectors: split(found.bytes, places) };
    },
    save(hash, part, { places, vectors }) {
      insert.run(hash, model, part, JSON.stringify(places), join(vectors));
    },
  };
}

/** One that is gone once nothing refers to it. */
export function transientStore(): VectorStore {
  const parts = new Map<string, PlacedVectors>();
  return {
    has: (hash, part) => parts.has(`${part} ${hash}`),
    read: (hash, part) => parts.get(`${part} ${hash}`) ?? null,
    save(hash, part, content) {
      parts.set(`${part} ${hash}`, content);
    },
  };
}
