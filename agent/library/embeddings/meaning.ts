import type { Database } from '../../../common/sqlite.ts';
import type { Brief, Nearness, Resume } from '../../matching/assessment.ts';
import { briefTexts, TEXTS_VERSION } from '../../matching/meaning/texts.ts';
import type { Vector } from '../../matching/meaning/vector.ts';
import { embedMissing } from './backlog.ts';
import { type Comparison, compare } from './comparison.ts';
import { type ModelSource, obtainModel } from './model.ts';
import { createPool, type Pool } from './pool.ts';
import { createVectorTable, deleteVectors, openVectorStore, type VectorStore } from './store.ts';

export interface MeaningDocument {
  hash: string;
  /** Its score on words alone. */
  quickScore: number;
  load(): Resume;
}

/** Counted in bytes while downloading, and in resumes while embedding. */
export interface MeaningProgress {
  step: 'download' | 'embed';
  done: number;
  total: number;
}

export interface Watch {
  signal?: AbortSignal;
  onProgress?(progress: MeaningProgress): void;
}

/** `refine` and `embed` fetch the model if need be, and throw MISSING_DEPENDENCY when it cannot be had. */
export interface Meaning {
  /** How near each document is to the brief, by hash. Only what is not stored yet is embedded. */
  refine(brief: Brief, documents: readonly MeaningDocument[], watch?: Watch): Promise<Map<string, Nearness>>;
  embed(texts: readonly string[], watch?: Watch): Promise<Vector[]>;
  /** Also keeps a `refine` that is under way from storing them. The database's owner truncates its log. */
  forget(hashes: readonly string[]): void;
  close(): Promise<void>;
}

export function createMeaning({ database, model: source }: { database: Database; model: ModelSource }): Meaning {
  createVectorTable(database);
  const closing = new AbortController();
  const underWay = new Set<Map<string, MeaningDocument>>();
  let ready: { pool: Pool; store: VectorStore } | null = null;
  let latest: Comparison | null = null;

  function required({ signal, onProgress = () => {} }: Watch): Required<Watch> {
    return { signal: AbortSignal.any(signal ? [signal, closing.signal] : [closing.signal]), onProgress };
  }

  /** A failure is not remembered: the next call may find the computer online. */
  async function prepare({ signal, onProgress }: Required<Watch>): Promise<NonNullable<typeof ready>> {
    signal.throwIfAborted();
    if (ready) return ready;
    const onBytes = (done: number, total: number): void => onProgress({ step: 'download', done, total });
    const model = await obtainModel(source, { signal, onBytes });
    signal.throwIfAborted();
    ready ??= { pool: createPool(model), store: openVectorStore(database, `${model.id.slice(0, 16)}/${TEXTS_VERSION}`) };
    return ready;
  }

  return {
    async refine(brief, documents, given = {}) {
      const watch = required(given);
      const wanted = new Map(documents.map((document) => [document.hash, document]));
      underWay.add(wanted);
      try {
        const parts = await prepare(watch);
        await embedMissing(wanted, parts, watch);
        latest = await compare(briefTexts(brief), wanted, { ...parts, earlier: latest }, watch.signal);
        return new Map(latest.nearness);
      } finally {
        underWay.delete(wanted);
      }
    },
    async embed(texts, watch = {}) {
      const { pool } = await prepare(required(watch));
      return pool.embed(texts);
    },
    forget(hashes) {
      deleteVectors(database, hashes);
      for (const hash of hashes) {
        latest?.nearness.delete(hash);
        for (const wanted of underWay) wanted.delete(hash);
      }
    },
    async close() {
      closing.abort();
      await ready?.pool.close();
    },
  };
}
