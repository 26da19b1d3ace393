/** An outside store as a vector index: batches, retries and plain messages, around its maker's client. */
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, UserError } from '../../../common/errors.ts';
import { chunksOf } from '../../../common/sequences.ts';
import { MOST_TOPICS } from '../../matching/query/topics.ts';
import type { VectorSpace } from '../../workspace/vector-settings.ts';
import type { EntryFilter, Match, Service, Trouble } from './service.ts';
import type { VectorIndex } from './vector-index.ts';

const NAMES = { chroma: 'Chroma', pinecone: 'Pinecone' };
const ANSWER_WITHIN_MS = 15_000;
/** Both services ask for a wait that doubles. The third ends past the second that Pinecone's rates are counted in. */
const RETRY_AFTER_MS = [200, 400, 800, 1600];
const LONGEST_REASON = 200;

export function describeSpace({ kind, address }: VectorSpace): string {
  return `${NAMES[kind]} at ${address}`;
}

function failureOf(space: VectorSpace, trouble: Trouble, error: unknown): UserError {
  const store = `The vector store (${describeSpace(space)})`;
  const reason = messageOf(error).replace(/\s+/g, ' ').slice(0, LONGEST_REASON);
  switch (trouble) {
    case 'unreachable':
      return new UserError('TIMEOUT', `${store} cannot be reached. Check its address, and that it is running.`);
    case 'busy':
      return new UserError('TIMEOUT', `${store} is failing, or over its limits. Try again later.`);
    case 'key':
      return new UserError(
        'PERMISSION_DENIED',
        `${store} refused the key. Give it in Settings or PLAINSIFT_VECTOR_KEY.`,
      );
    case 'refused':
      return new UserError('INVALID_ARGUMENT', `${store} refused a request: ${reason}`);
  }
}

const recordId = (entry: string, topic: number): string => `${entry}-${topic}`;
const entryOf = ({ id }: Match): string => id.slice(0, id.lastIndexOf('-'));

/** The maker's client is loaded only now, so that a start does not pay for it. */
async function serviceFor(space: VectorSpace, key: string | null): Promise<Service> {
  if (space.kind === 'chroma') return (await import('./chroma.ts')).chromaService(space, key);
  return (await import('./pinecone.ts')).pineconeService(space, key);
}

export async function openOutsideIndex(space: VectorSpace, key: string | null): Promise<VectorIndex> {
  const service = await serviceFor(space, key);
  const { limits } = service;

  async function call<Result>(request: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    for (let tries = 0; ; tries++) {
      const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
      try {
        return await request(signal);
      } catch (error) {
        const trouble = signal.aborted ? 'unreachable' : service.troubleOf(error);
        const wait = RETRY_AFTER_MS[tries];
        if (trouble !== 'busy' || wait === undefined) throw failureOf(space, trouble, error);
        await sleep(wait);
      }
    }
  }

  /** One answer may hold too few entries, so the next request leaves out those that it has. */
  async function matchesAmong(values: number[], most: number, among: string[] | null): Promise<Match[]> {
    const size = Math.min(limits.results, most * MOST_TOPICS);
    const matches: Match[] = [];
    for (let found = new Set<string>(); found.size < most && found.size !== among?.length; ) {
      const others: EntryFilter | null = found.size > 0 ? { $nin: [...found] } : null;
      const filter = among ? { $in: among.filter((id) => !found.has(id)) } : others;
      const page = await call((signal) => service.query(values, size, filter, signal));
      matches.push(...page);
      const before = found.size;
      found = new Set(matches.map(entryOf));
      if (page.length < size || found.size === before) break;
    }
    return matches;
  }

  return {
    delayMs: service.delayMs,
    async add(entries) {
      const records = entries.flatMap(({ id, vectors }) =>
        vectors.map((vector, topic) => ({ id: recordId(id, topic), values: [...vector], entry: id })),
      );
      for (const batch of chunksOf(records, limits.upsert)) await call((signal) => service.upsert(batch, signal));
    },
    async remove(ids) {
      const records = ids.flatMap((id) => Array.from({ length: MOST_TOPICS }, (_, topic) => recordId(id, topic)));
      for (const batch of chunksOf(records, limits.delete)) await call((signal) => service.delete(batch, signal));
    },
    async nearest(vector, most, among) {
      const matches: Match[] = [];
      for (const part of among ? chunksOf(among, limits.filterValues) : [null])
        matches.push(...(await matchesAmong([...vector], most, part)));
      return [...new Set(matches.sort((a, b) => b.score - a.score).map(entryOf))].slice(0, most);
    },
    count: () => call(service.count),
    clear: () => call(service.clear),
  };
}
