/** Keeps the vector store in step with the library, and finds the resumes that are nearest in meaning to a text. */
import { UserError } from '../../../common/errors.ts';
import { chunksOf, mapPolitely } from '../../../common/sequences.ts';
import type { Vector } from '../../matching/evidence/meaning/vector.ts';
import { type Closeness, closenessOf, saysSomething, topicsOf } from '../../matching/query/topics.ts';
import type { Pace } from '../../models/process.ts';
import type { Context } from '../../workspace/context.ts';
import type { Library } from '../library.ts';
import type { DocumentStore } from '../store/document-store.ts';
import type { Inventory } from '../store/inventory.ts';
import type { Embedder } from '../vectors/embedder.ts';
import type { Meaning } from '../vectors/meaning.ts';
import type { MeaningOptions } from '../vectors/request.ts';
import type { OpenStore, VectorStores } from './stores.ts';

export interface Nearest {
  /** Embeds and stores the newest resume of everybody who lacks it. Work that was cut off goes on where it stopped. */
  catchUp(pace: Pace): Promise<void>;
  /** How many people cannot be found by meaning yet. */
  waiting(): Promise<number>;
  /** By hash, the nearest first. With `among`, only of those. */
  find(text: string, among: string[] | null): Promise<Map<string, Closeness>>;
  /** The same for a few, without asking the store. */
  compare(text: string, hashes: string[]): Promise<Map<string, Closeness>>;
}

interface NearestParts {
  library: Library;
  documents: DocumentStore;
  meaning: Meaning;
  stores: VectorStores;
}

/** So many are taken from the store and compared passage by passage, which costs 20 KB from the disk for each. */
export const MOST_NEAREST = 500;
/** Of those that the store may not show yet. */
const MOST_JUST_SENT = 2000;
/** A few seconds of embedding, after which they can be found. */
const RESUMES_IN_A_BATCH = 16;

export function createNearest(context: Context, { library, documents, meaning, stores }: NearestParts): Nearest {
  const { settings, events, closing } = context;
  const now = (): number => context.now().getTime();
  /** What is left of the work in hand. Null when there is none. */
  let left: number | null = null;
  /** The store that has everybody of an inventory. Finding that out takes a look at each of them. */
  let complete = new WeakMap<Inventory, string>();

  function embedderFor(onProgress?: MeaningOptions['onProgress']): Promise<Embedder> {
    if (settings.read().embeddings) return meaning.embedder(documents.load, { signal: closing, onProgress });
    throw new UserError('MISSING_DEPENDENCY', 'Search by meaning needs the meaning model. Turn it on in Settings.');
  }

  const showProgress: MeaningOptions['onProgress'] = (progress) => events.emit({ type: 'progress', ...progress });

  /** The newest files first, since they are the likeliest to be looked for. */
  async function missingFrom({ ledger }: OpenStore, { candidates }: Inventory): Promise<string[]> {
    const missing = await mapPolitely(candidates, (candidate) =>
      ledger.idOf(candidate.document.hash) ? [] : candidate,
    );
    return missing
      .flat()
      .sort((a, b) => Number(a.modified < b.modified) - Number(a.modified > b.modified))
      .map(({ document }) => document.hash);
  }

  async function waiting(): Promise<number> {
    const [store, inventory] = await Promise.all([stores.inUse(), library.inventory()]);
    if (complete.get(inventory) === store.name) return 0;
    const { length } = await missingFrom(store, inventory);
    if (length === 0) complete.set(inventory, store.name);
    return length;
  }

  /** Somebody else may have emptied the store. */
  async function noticeLosses({ index, ledger }: OpenStore): Promise<void> {
    const expected = ledger.vectorsSentBefore(now() - index.delayMs);
    if ((await index.count()) >= expected) return;
    ledger.sendAllAgain();
    complete = new WeakMap();
    events.emit({ type: 'library' });
  }

  async function reconcile(store: OpenStore, stamp: string): Promise<void> {
    complete = new WeakMap();
    store.ledger.forgetOtherThan(stamp);
    // Whatever the store then has is from an index that was lost.
    if (store.ledger.isEmpty()) await store.index.clear();
    await noticeLosses(store);
    await stores.removeForgotten();
  }

  async function send(hashes: string[], { index, ledger }: OpenStore, embedder: Embedder): Promise<void> {
    const entries = hashes.flatMap((hash) => {
      const stored = embedder.vectorsOf(hash);
      const vectors = stored && topicsOf(stored);
      return vectors ? { id: ledger.begin(hash, vectors.length, embedder.stamp), vectors } : [];
    });
    let sentAt: number | null = null;
    try {
      await index.add(entries);
      sentAt = now();
    } finally {
      ledger.end(
        entries.map(({ id }) => id),
        sentAt,
      );
    }
  }

  /** The library, the store or the user's mind may change in the hours that a large library takes. */
  async function sendMissing(pace: Pace): Promise<'done' | 'outdated'> {
    const onProgress = pace === 'foreground' ? showProgress : undefined;
    const [embedder, store] = await Promise.all([embedderFor(onProgress), stores.inUse()]);
    await reconcile(store, embedder.stamp);
    const inventory = await library.inventory();
    const missing = await missingFrom(store, inventory);
    left = missing.length;
    for (const batch of chunksOf(missing, RESUMES_IN_A_BATCH)) {
      onProgress?.({ step: 'embed', done: missing.length - left, total: missing.length });
      await embedder.complete(batch, pace);
      if (!settings.read().embeddings) return 'done';
      if ((await stores.inUse()).name !== store.name) return 'outdated';
      await send(batch, store, embedder);
      left -= batch.length;
      await library.idle();
      if (pace === 'background' && (await library.inventory()) !== inventory) return 'outdated';
    }
    if (missing.length > 0) onProgress?.({ step: 'embed', done: missing.length, total: missing.length });
    return 'done';
  }

  async function catchUp(pace: Pace): Promise<void> {
    try {
      while ((await sendMissing(pace)) === 'outdated') closing.throwIfAborted();
    } finally {
      left = null;
    }
    await stores.removeForgotten();
  }

  async function closest(sought: Vector, hashes: string[], embedder: Embedder): Promise<Map<string, Closeness>> {
    // Sorted, so that equals come in the same order from every store.
    const compared = await mapPolitely([...new Set(hashes)].sort(), (hash): [string, Closeness][] => {
      const stored = embedder.vectorsOf(hash);
      return stored ? [[hash, closenessOf(sought, stored)]] : [];
    });
    const inOrder = compared.flat().sort(([, a], [, b]) => b.score - a.score);
    return new Map(inOrder.slice(0, MOST_NEAREST));
  }

  async function shortlist(sought: Vector, among: string[] | null): Promise<string[]> {
    const store = await stores.inUse();
    const { index, ledger } = store;
    const ids = among && (await mapPolitely(among, (hash) => ledger.idOf(hash) ?? [])).flat();
    const found = (await index.nearest(sought, MOST_NEAREST, ids)).flatMap((id) => ledger.hashOf(id) ?? []);
    if (found.length === 0) await noticeLosses(store);
    if (index.delayMs === 0) return found;
    const wanted = among && new Set(among);
    const justSent = ledger.sentSince(now() - index.delayMs, MOST_JUST_SENT);
    return [...found, ...justSent.filter((hash) => wanted?.has(hash) ?? true)];
  }

  async function compare(text: string, choose: (sought: Vector) => Promise<string[]>): Promise<Map<string, Closeness>> {
    const embedder = await embedderFor(showProgress);
    const [sought] = await meaning.embed([text]);
    return sought && saysSomething(sought) ? closest(sought, await choose(sought), embedder) : new Map();
  }

  return {
    catchUp,
    waiting: async () => left ?? waiting(),
    find: (text, among) => compare(text, (sought) => shortlist(sought, among)),
    compare: (text, hashes) => compare(text, async () => hashes),
  };
}
