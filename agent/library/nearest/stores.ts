/** The vector stores of a workspace: the one in use, and any that still has something to delete. */
import { z } from 'zod';
import { UserError } from '../../../common/errors.ts';
import type { Database } from '../../../common/sqlite.ts';
import { describeSpace, openOutsideIndex } from '../../clients/vectors/outside-index.ts';
import type { VectorIndex } from '../../clients/vectors/vector-index.ts';
import type { Context } from '../../workspace/context.ts';
import { VectorService } from '../../workspace/settings.ts';
import { createVectorSettings, type VectorChange, type VectorStatus } from '../../workspace/vector-settings.ts';
import { openBuiltInIndex } from './built-in-index.ts';
import { type Ledger, openLedger, storesWithForgotten } from './ledger.ts';

export interface OpenStore {
  name: string;
  index: VectorIndex;
  ledger: Ledger;
}

export interface VectorStores {
  inUse(): Promise<OpenStore>;
  /** Deletes what has been forgotten from every store. Gives a sentence for each that has yet to do so. */
  removeForgotten(): Promise<string[]>;
  /** The same, and whatever the store in use has from an index that was lost. */
  erase(): Promise<string[]>;
  status(): VectorStatus;
  /** Tries the new store and empties the old one. Gives a sentence if the old one could not be emptied. */
  change(change: VectorChange | null): Promise<string | null>;
}

/** The ledger's name for it. That of an outside store is its space, as JSON. */
const BUILT_IN = 'built-in';
const Space = VectorService.extend({ name: z.string() });

export function createVectorStores(context: Context, database: Database): VectorStores {
  const settings = createVectorSettings(context);
  const builtIn = openBuiltInIndex(database);
  const spaceOf = (store: string): z.infer<typeof Space> => Space.parse(JSON.parse(store));
  const storeOf = (service: VectorService | null): string =>
    service ? JSON.stringify(settings.spaceIn(service)) : BUILT_IN;
  const storeInUse = (): string => storeOf(settings.status().service);

  async function open(store: string): Promise<OpenStore> {
    const space = store === BUILT_IN ? null : spaceOf(store);
    const index = space ? await openOutsideIndex(space, settings.keyFor(space)) : builtIn;
    return { name: store, index, ledger: openLedger(database, store) };
  }

  /** Gives what kept the work from being done, in place of throwing it. */
  async function attempt(work: () => Promise<void>): Promise<string[]> {
    try {
      await work();
      return [];
    } catch (error) {
      if (error instanceof UserError) return [error.message];
      throw error;
    }
  }

  async function removeFrom(store: string): Promise<void> {
    const { index, ledger } = await open(store);
    const ids = ledger.forgotten();
    await index.remove(ids);
    ledger.remove(ids);
  }

  async function empty(store: string): Promise<void> {
    const { index, ledger } = await open(store);
    await index.clear();
    ledger.clear();
  }

  async function removeForgotten(): Promise<string[]> {
    const stores = storesWithForgotten(database);
    return (await Promise.all(stores.map((store) => attempt(() => removeFrom(store))))).flat();
  }

  async function emptyIfUnknown(): Promise<void> {
    if (openLedger(database, storeInUse()).isEmpty()) await empty(storeInUse());
  }

  return {
    inUse: async () => open(storeInUse()),
    removeForgotten,
    erase: async () => [...(await attempt(emptyIfUnknown)), ...(await removeForgotten())],
    status: settings.status,
    async change(change) {
      if (settings.status().fromEnvironment)
        throw new UserError('INVALID_ARGUMENT', 'PLAINSIFT_VECTOR_STORE names the vector store. Change it there.');
      const next = change && settings.trial(change);
      if (next) await (await openOutsideIndex(settings.spaceIn(next.service), next.key)).count();
      const old = storeInUse();
      const isLeft = old !== BUILT_IN && old !== storeOf(next?.service ?? null);
      const failures = isLeft ? await attempt(() => empty(old)) : [];
      settings.change(change);
      if (failures.length === 0) return null;
      openLedger(database, old).clear();
      const space = spaceOf(old);
      return `${describeSpace(space)} could not be emptied. Delete ${space.name} there, once you can reach it.`;
    },
  };
}
