import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../../../common/errors.ts';
import type { Database } from '../../../common/sqlite.ts';
import { briefTexts, TEXTS_VERSION } from '../../matching/evidence/meaning/texts.ts';
import type { Vector } from '../../matching/evidence/meaning/vector.ts';
import { PROFILE_VERSION } from '../../matching/resume/version.ts';
import type { Brief, Nearness } from '../../matching/score/assessment.ts';
import { EMBEDDING, ENTAILMENT, isAtHand, type ModelSource, obtainModel } from '../../models/model.ts';
import { createPool, type EntailmentPool, type Pool } from '../../models/pool.ts';
import { embedMissing } from './backlog.ts';
import { type BriefNearness, compare } from './comparison.ts';
import { withAnswers } from './doubts.ts';
import { createEmbedder, type Embedder, type EmbedderParts } from './embedder.ts';
import type { MeaningDocument, MeaningOptions } from './request.ts';
import { createVectorTable, deleteVectors, openVectorStore, transientStore, type VectorStore } from './store.ts';

/** `refine`, `tryOut`, `embed` and `embedder` fetch the model if need be, and throw MISSING_DEPENDENCY when it cannot be had. */
export interface Meaning {
  /** How near each document is to the brief, by hash. Only what is not stored yet is embedded. */
  refine(brief: Brief, documents: readonly MeaningDocument[], options?: MeaningOptions): Promise<Map<string, Nearness>>;
  /** The same for texts that are in no library, of which nothing is kept. */
  tryOut(brief: Brief, documents: readonly MeaningDocument[]): Promise<Map<string, Nearness>>;
  embed(texts: readonly string[], options?: MeaningOptions): Promise<Vector[]>;
  embedder(load: EmbedderParts['load'], options?: MeaningOptions): Promise<Embedder>;
  /** Whether using the model would start no download. */
  isAtHand(): boolean;
  /** How many of these documents the model has never read: all of them, when it cannot be had. */
  unread(hashes: readonly string[]): Promise<number>;
  /** Also keeps a `refine` that is under way from storing them. The database's owner truncates its log. */
  forget(hashes: readonly string[]): void;
  close(): Promise<void>;
}

/** All that belongs to one model. Its processes stop by themselves once it is no longer used. */
interface Engine {
  id: string;
  pool: Pool;
  background: Pool;
  store: VectorStore;
  latest: BriefNearness | null;
  entailer?: EntailmentPool;
}

const REFINING_POLL_MS = 250;

/** `source` is asked at every use, so that naming another folder takes effect at once. */
export function createMeaning({ database, source }: { database: Database; source(): ModelSource }): Meaning {
  createVectorTable(database);
  const closing = new AbortController();
  const underWay = new Set<Map<string, MeaningDocument>>();
  const engines = new Map<ModelSource['folder'], Engine>();

  function required({ signal, onProgress = () => {} }: MeaningOptions): Required<MeaningOptions> {
    return { signal: AbortSignal.any(signal ? [signal, closing.signal] : [closing.signal]), onProgress };
  }

  /** A failure is not remembered: the next call may find the computer online. */
  async function prepare({ signal, onProgress }: Required<MeaningOptions>): Promise<Engine> {
    signal.throwIfAborted();
    const from = source();
    const known = engines.get(from.folder);
    if (known) return known;
    const onBytes = (done: number, total: number): void => onProgress({ step: 'download', done, total });
    const model = await obtainModel(EMBEDDING, from, { signal, onBytes });
    signal.throwIfAborted();
    const id = model.id.slice(0, 16);
    const engine = engines.get(from.folder) ?? {
      id,
      pool: createPool(model),
      background: createPool(model, 'background'),
      store: openVectorStore(database, id, TEXTS_VERSION),
      latest: null,
    };
    engines.set(from.folder, engine);
    return engine;
  }

  /** Without this model the other still works, and finds related work, though it proves none. */
  async function entailerOf(
    engine: Engine,
    { signal, onProgress }: Required<MeaningOptions>,
  ): Promise<EntailmentPool | null> {
    const onBytes = (done: number, total: number): void => onProgress({ step: 'download', done, total });
    try {
      const model = engine.entailer ? null : await obtainModel(ENTAILMENT, source(), { signal, onBytes });
      signal.throwIfAborted();
      if (model) engine.entailer ??= createPool(model);
      return engine.entailer ?? null;
    } catch (error) {
      if (error instanceof UserError) return null;
      throw error;
    }
  }

  return {
    async refine(brief, documents, given = {}) {
      const options = required(given);
      const wanted = new Map(documents.map((document) => [document.hash, document]));
      underWay.add(wanted);
      try {
        const engine = await prepare(options);
        for (const hash of await embedMissing(wanted, engine, options)) engine.latest?.nearness.delete(hash);
        const comparison = await compare(
          briefTexts(brief),
          wanted,
          { ...engine, earlier: engine.latest },
          options.signal,
        );
        engine.latest = comparison;
        return await withAnswers(comparison, wanted, { ...engine, poolOf: () => entailerOf(engine, options) }, options);
      } finally {
        underWay.delete(wanted);
      }
    },
    async tryOut(brief, documents) {
      const options = required({});
      const wanted = new Map(documents.map((document) => [document.hash, document]));
      const engine = await prepare(options);
      const parts = {
        pool: engine.pool,
        store: transientStore(),
        earlier: null,
        poolOf: () => entailerOf(engine, options),
      };
      await embedMissing(wanted, parts, options);
      return withAnswers(await compare(briefTexts(brief), wanted, parts, options.signal), wanted, parts, options);
    },
    async embed(texts, options = {}) {
      const { pool } = await prepare(required(options));
      return pool.run(texts);
    },
    async embedder(load, given = {}) {
      const options = required(given);
      const engine = await prepare(options);
      return createEmbedder({
        stamp: [engine.id, TEXTS_VERSION, PROFILE_VERSION].join('.'),
        store: engine.store,
        pools: { foreground: engine.pool, background: engine.background },
        load,
        async afterRefining() {
          while (underWay.size > 0) await sleep(REFINING_POLL_MS);
        },
        onEmbedded: (hash) => engine.latest?.nearness.delete(hash),
        signal: options.signal,
      });
    },
    isAtHand: () => isAtHand(EMBEDDING, source()),
    async unread(hashes) {
      try {
        const { store } = await prepare(required({}));
        return hashes.filter((hash) => !store.has(hash, 'outline')).length;
      } catch (error) {
        if (error instanceof UserError) return hashes.length;
        throw error;
      }
    },
    forget(hashes) {
      deleteVectors(database, hashes);
      for (const hash of hashes) {
        for (const { latest } of engines.values()) latest?.nearness.delete(hash);
        for (const wanted of underWay) wanted.delete(hash);
      }
    },
    async close() {
      closing.abort();
      await Promise.all(
        [...engines.values()].flatMap(({ pool, background, entailer }) => [
          pool.close(),
          background.close(),
          entailer?.close(),
        ]),
      );
    },
  };
}
