/** Where the vectors that search by meaning looks through are kept: on this computer, or in an outside store. */

import { randomBytes } from 'node:crypto';
import { checked } from '../../common/checked.ts';
import type { Context } from './context.ts';
import { secretFor, setSecretFor } from './secrets.ts';
import { VectorService } from './settings.ts';

/** One workspace's part of an outside store: a collection in Chroma, a namespace in Pinecone. */
export interface VectorSpace extends VectorService {
  name: string;
}

/** What the window may know. */
export interface VectorStatus {
  service: VectorService | null;
  /** The environment names the store, and overrules the settings. */
  fromEnvironment: boolean;
}

/** With no `key`, the saved one stays, so long as the address leads to the same server. */
export type VectorChange = VectorService & { key?: string };

export interface VectorSettings {
  status(): VectorStatus;
  spaceIn(service: VectorService): VectorSpace;
  keyFor(service: VectorService): string | null;
  /** The service and key that a change would give. Nothing is saved. */
  trial(change: VectorChange): { service: VectorService; key: string | null };
  /** Null goes back to the built-in store, and removes the key. */
  change(change: VectorChange | null): void;
}

/** Pinecone's console shows an index's host without a scheme. */
const HAS_SCHEME = /^[a-z]+:\/\//i;

function serviceOf({ kind, address }: Record<keyof VectorService, string>, where = ''): VectorService {
  const typed = address.trim();
  const full = kind === 'pinecone' && !HAS_SCHEME.test(typed) ? `https://${typed}` : typed;
  const service = checked(VectorService, { kind, address: full }, where);
  return { ...service, address: new URL(service.address).origin };
}

export function createVectorSettings(context: Pick<Context, 'settings' | 'secrets' | 'environment'>): VectorSettings {
  const { settings, secrets, environment } = context;
  const variable = (name: string): string | null => environment[name]?.trim() || null;

  function namedByEnvironment(): VectorService | null {
    const [kind, address] = [variable('PLAINSIFT_VECTOR_STORE'), variable('PLAINSIFT_VECTOR_URL')];
    const where = 'PLAINSIFT_VECTOR_STORE and PLAINSIFT_VECTOR_URL cannot be used. ';
    return kind ? serviceOf({ kind: kind.toLowerCase(), address: address ?? '' }, where) : null;
  }

  function keyFor({ kind, address }: VectorService): string | null {
    if (namedByEnvironment()?.address !== address) return secretFor(secrets, 'vector_key', address);
    return variable('PLAINSIFT_VECTOR_KEY') ?? variable(`${kind.toUpperCase()}_API_KEY`);
  }

  function trial({ key, ...given }: VectorChange): ReturnType<VectorSettings['trial']> {
    const service = serviceOf(given);
    return { service, key: key?.trim() || keyFor(service) };
  }

  function newName(): string | null {
    const name = `plainsift-${randomBytes(6).toString('hex')}`;
    return settings.update(({ vector_space }) => ({ vector_space: vector_space ?? name })).vector_space;
  }

  return {
    status() {
      const named = namedByEnvironment();
      const saved = settings.read().vector_store;
      return { service: named ?? (saved && serviceOf(saved)), fromEnvironment: named !== null };
    },
    spaceIn: ({ kind, address }) => ({ kind, address, name: settings.read().vector_space ?? newName() ?? '' }),
    keyFor,
    trial,
    change(change) {
      const next = change && trial(change);
      setSecretFor(secrets, 'vector_key', next?.key ? { address: next.service.address, secret: next.key } : null);
      settings.update(() => ({ vector_store: next?.service ?? null }));
    },
  };
}
