import { createHash } from 'node:crypto';
import type { Database } from '../../../common/sqlite.ts';
import type { PlacedVectors } from '../../matching/evidence/meaning/nearness.ts';
import type { Vector } from '../../matching/evidence/meaning/vector.ts';
import { createLedgerTable, forgetEntries } from '../nearest/ledger.ts';
import { emptying } from '../store/bulky.ts';

/** Everyone's outline (digest and titles) is embedded; the sentences only of those who earn it. */
export type Part = 'outline' | 'sentences';

/** `keys` tell which words each vector was made from. */
export interface StoredVectors extends PlacedVectors {
  keys: string[];
}

/** The vectors that one model gave. */
export interface VectorStore {
  /** Whether they were made for the resume as it is now read. */
  has(hash: string, part: Part): boolean;
  /** Also gives those that were made for an earlier reading. */
  read(hash: string, part: Part): StoredVectors | null;
  save(hash: string, part: Part, content: StoredVectors): void;
  /** What the entailment model said to a question about this resume. */
  answer(hash: string, question: string): number | null;
  saveAnswers(hash: string, answers: ReadonlyMap<string, number>): void;
}

export function keyOf(texts: string[]): string {
  return createHash('sha256').update(texts.join('\n')).digest('base64').slice(0, 10);
}

export function createVectorTable(database: Database): void {
  database.exec(`
    CREATE TABLE IF NOT EXISTS vectors (
      hash TEXT NOT NULL,
      model TEXT NOT NULL,
      part TEXT NOT NULL,
      version INTEGER,
      keys TEXT NOT NULL,
      places TEXT NOT NULL,
      bytes BLOB NOT NULL,
      PRIMARY KEY (hash, model, part)
    ) STRICT;
    CREATE TABLE IF NOT EXISTS entailments (
      hash TEXT NOT NULL,
      question TEXT NOT NULL,
      answer REAL NOT NULL,
      PRIMARY KEY (hash, question)
    ) STRICT, WITHOUT ROWID`);
  createLedgerTable(database);
}

/** Whichever model gave them. */
export function deleteVectors(database: Database, hashes: readonly string[]): void {
  const theirs = 'hash IN (SELECT value FROM json_each(?))';
  for (const removal of [emptying('vectors', theirs), `DELETE FROM entailments WHERE ${theirs}`]) {
    database.prepare(removal).run(JSON.stringify(hashes));
  }
  forgetEntries(database, hashes);
}

/** For resumes that were read again, whose sentences may have moved. Vectors of words that are still there will be used again. */
export function outdateVectors(database: Database, hashes: readonly string[]): void {
  database
    .prepare('UPDATE vectors SET version = NULL WHERE hash IN (SELECT value FROM json_each(?))')
    .run(JSON.stringify(hashes));
  forgetEntries(database, hashes);
}

function join(vectors: Vector[]): Buffer {
  return Buffer.concat(vectors.map((vector) => Buffer.from(vector.buffer, vector.byteOffset, vector.length)));
}

function split(bytes: Buffer, places: number[]): Vector[] {
  const width = bytes.length / places.length;
  return places.map((_, at) => new Int8Array(bytes.buffer, bytes.byteOffset + at * width, width));
}

export function openVectorStore(database: Database, model: string, version: number): VectorStore {
  const key = 'hash = ? AND model = ? AND part = ?';
  const row = `FROM vectors WHERE ${key}`;
  const exists = database.prepare(`SELECT 1 ${row} AND version = ?`);
  const select = database.prepare<string[], { keys: string; places: string; bytes: Buffer }>(
    `SELECT keys, places, bytes ${row}`,
  );
  const empty = database.prepare(emptying('vectors', key));
  const insert = database.prepare('INSERT INTO vectors VALUES (?, ?, ?, ?, ?, ?, ?)');
  const selectAnswer = database.prepare<string[], { answer: number }>(
    'SELECT answer FROM entailments WHERE hash = ? AND question = ?',
  );
  const insertAnswers = database.prepare('REPLACE INTO entailments SELECT ?, key, value FROM json_each(?)');
  return {
    answer: (hash, question) => selectAnswer.get(hash, question)?.answer ?? null,
    saveAnswers(hash, answers) {
      insertAnswers.run(hash, JSON.stringify(Object.fromEntries(answers)));
    },
    has: (hash, part) => exists.get(hash, model, part, version) !== undefined,
    read(hash, part) {
      const found = select.get(hash, model, part);
      if (!found) return null;
      const places: number[] = JSON.parse(found.places);
      return { keys: JSON.parse(found.keys), places, vectors: split(found.bytes, places) };
    },
    save: database.transaction((hash: string, part: Part, { keys, places, vectors }: StoredVectors) => {
      empty.run(hash, model, part);
      insert.run(hash, model, part, version, JSON.stringify(keys), JSON.stringify(places), join(vectors));
    }).immediate,
  };
}

/** One that is gone once nothing refers to it. */
export function transientStore(): VectorStore {
  const parts = new Map<string, StoredVectors>();
  return {
    answer: () => null,
    saveAnswers() {},
    has: (hash, part) => parts.has(`${part} ${hash}`),
    read: (hash, part) => parts.get(`${part} ${hash}`) ?? null,
    save(hash, part, content) {
      parts.set(`${part} ${hash}`, content);
    },
  };
}
