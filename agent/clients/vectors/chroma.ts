import {
  ChromaClient,
  ChromaConnectionError,
  ChromaForbiddenError,
  ChromaRateLimitError,
  ChromaServerError,
  ChromaUnauthorizedError,
  type Collection,
} from 'chromadb';
import type { VectorSpace } from '../../workspace/vector-settings.ts';
import type { Limits, Service } from './service.ts';

/** Chroma Cloud's quotas, which are tighter than any server of one's own. A filter's values become SQLite's variables. */
const LIMITS: Limits = { upsert: 300, delete: 300, results: 300, filterValues: 10_000 };

export function chromaService({ address, name }: VectorSpace, key: string | null): Service {
  const { hostname, port, protocol } = new URL(address);
  const ssl = protocol === 'https:';

  /** A client takes its signal when it is made, so each call has its own. */
  function clientFor(signal: AbortSignal): ChromaClient {
    // Given no tenant and database, the client asks which ones the key is for.
    const account = key ? { headers: { 'x-chroma-token': key }, tenant: '', database: '' } : {};
    const server = { host: hostname, port: Number(port || (ssl ? 443 : 80)), ssl };
    return new ChromaClient({ ...server, ...account, fetchOptions: { signal, redirect: 'error' } });
  }

  function collectionFor(signal: AbortSignal): Promise<Collection> {
    const configuration = { hnsw: { space: 'cosine' as const } };
    return clientFor(signal).getOrCreateCollection({ name, configuration, embeddingFunction: null });
  }

  return {
    limits: LIMITS,
    delayMs: 0,
    async upsert(records, signal) {
      await (await collectionFor(signal)).upsert({
        ids: records.map(({ id }) => id),
        embeddings: records.map(({ values }) => values),
        metadatas: records.map(({ entry }) => ({ entry })),
      });
    },
    async delete(ids, signal) {
      await (await collectionFor(signal)).delete({ ids });
    },
    async query(values, most, filter, signal) {
      const { ids, distances } = await (await collectionFor(signal)).query({
        queryEmbeddings: [values],
        nResults: most,
        where: filter ? { entry: filter } : undefined,
        include: ['distances'],
      });
      return (ids[0] ?? []).map((id, at) => ({ id, score: 1 - (distances[0]?.[at] ?? 1) }));
    },
    count: async (signal) => (await collectionFor(signal)).count(),
    async clear(signal) {
      // Deleting one that is not there is an error.
      await collectionFor(signal);
      await clientFor(signal).deleteCollection({ name });
    },
    troubleOf(error) {
      if (error instanceof ChromaConnectionError) return 'unreachable';
      if (error instanceof ChromaRateLimitError || error instanceof ChromaServerError) return 'busy';
      return error instanceof ChromaUnauthorizedError || error instanceof ChromaForbiddenError ? 'key' : 'refused';
    },
  };
}
