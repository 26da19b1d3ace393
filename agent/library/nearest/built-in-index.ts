/** The vector index that needs no server. It keeps only each dimension's sign: 48 bytes for a vector of 384. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { mapPolitely } from '../../../common/sequences.ts';
import { type Database, watchOtherWriters } from '../../../common/sqlite.ts';
import type { VectorIndex } from '../../clients/vectors/vector-index.ts';
import type { Vector } from '../../matching/evidence/meaning/vector.ts';

interface Row {
  id: string;
  signs: Uint8Array;
}

/** Entries whose signs lie one after another. */
interface Block {
  ids: string[];
  ends: number[];
  signs: Uint8Array;
}

const ROWS_IN_A_BLOCK = 1000;
const BITS = 8;
const BYTE_VALUES = 2 ** BITS;

function signsOf(vector: Vector): Uint8Array {
  const signs = new Uint8Array(vector.length / BITS);
  vector.forEach((value, at) => {
    if (value > 0) signs[at >> 3] = (signs[at >> 3] ?? 0) | (1 << (at % BITS));
  });
  return signs;
}

function blockOf(rows: Row[]): Block {
  let end = 0;
  const ends = rows.map(({ signs }) => {
    end += signs.length;
    return end;
  });
  return { ids: rows.map(({ id }) => id), ends, signs: Buffer.concat(rows.map(({ signs }) => signs)) };
}

/** For each byte of signs and each value that it can have, the product of those eight with the vector's own values. */
function productsOf(vector: Vector): Int16Array {
  return Int16Array.from({ length: (vector.length / BITS) * BYTE_VALUES }, (_, at) => {
    const first = Math.floor(at / BYTE_VALUES) * BITS;
    let sum = 0;
    for (let bit = 0; bit < BITS; bit++) sum += ((at >> bit) & 1 ? 1 : -1) * (vector[first + bit] ?? 0);
    return sum;
  });
}

/** The best product among the vectors whose signs lie from `start` to `end`. */
function bestProduct(products: Int16Array, signs: Uint8Array, start: number, end: number): number {
  let best = Number.NEGATIVE_INFINITY;
  for (let at = start; at < end; ) {
    let sum = 0;
    for (let row = 0; row < products.length; row += BYTE_VALUES) sum += products[row + (signs[at++] ?? 0)] ?? 0;
    if (sum > best) best = sum;
  }
  return best;
}

export function openBuiltInIndex(database: Database): VectorIndex {
  database.exec(`
    CREATE TABLE IF NOT EXISTS vector_signs (id TEXT PRIMARY KEY, vectors INTEGER NOT NULL, signs BLOB NOT NULL) STRICT`);
  const insert = database.prepare('REPLACE INTO vector_signs VALUES (?, ?, ?)');
  const remove = database.prepare('DELETE FROM vector_signs WHERE id IN (SELECT value FROM json_each(?))');
  const selectAfter = database.prepare<[number], Row & { rowid: number }>(
    `SELECT rowid, id, signs FROM vector_signs WHERE rowid > ? ORDER BY rowid LIMIT ${ROWS_IN_A_BLOCK}`,
  );
  const total = database.prepare<[], number>('SELECT total(vectors) FROM vector_signs').pluck();
  const haveOthersWritten = watchOtherWriters(database);
  let loaded: { lastRow: number; blocks: Block[] } | null = null;

  /** New rows come last in the table, so only they are read. */
  async function currentBlocks(): Promise<Block[]> {
    for (;;) {
      if (haveOthersWritten() || !loaded) loaded = { lastRow: 0, blocks: [] };
      const rows = selectAfter.all(loaded.lastRow);
      loaded.lastRow = rows.at(-1)?.rowid ?? loaded.lastRow;
      if (rows.length > 0) loaded.blocks.push(blockOf(rows));
      if (rows.length < ROWS_IN_A_BLOCK) return [...loaded.blocks];
      await nextTurn();
    }
  }

  return {
    delayMs: 0,
    async add(entries) {
      database.transaction(() => {
        for (const { id, vectors } of entries) insert.run(id, vectors.length, Buffer.concat(vectors.map(signsOf)));
      })();
    },
    async remove(ids) {
      remove.run(JSON.stringify(ids));
      loaded = null;
    },
    async nearest(vector, most, among) {
      const products = productsOf(vector);
      const wanted = among && new Set(among);
      let leaders: { id: string; product: number }[] = [];
      await mapPolitely(await currentBlocks(), ({ ids, ends, signs }) => {
        const least = leaders[most - 1]?.product ?? Number.NEGATIVE_INFINITY;
        ids.forEach((id, at) => {
          if (wanted && !wanted.has(id)) return;
          const product = bestProduct(products, signs, ends[at - 1] ?? 0, ends[at] ?? 0);
          if (product > least) leaders.push({ id, product });
        });
        leaders = leaders.sort((a, b) => b.product - a.product).slice(0, most);
      });
      return [...new Set(leaders.map(({ id }) => id))];
    },
    count: async () => total.get() ?? 0,
    async clear() {
      database.exec('DELETE FROM vector_signs');
      loaded = null;
    },
  };
}
