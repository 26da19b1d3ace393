import { Errors, type Index, Pinecone } from '@pinecone-database/pinecone';
import type { VectorSpace } from '../../workspace/vector-settings.ts';
import type { Limits, Service } from './service.ts';

/** An upsert may have 1,000 records but only 2 MB, which so many could come to. */
const LIMITS: Limits = { upsert: 500, delete: 1000, results: 10_000, filterValues: 10_000 };
/** Its reads are eventually consistent. They usually catch up in seconds, but no bound is promised. */
const DELAY_MS = 120_000;
/** The client insists on one, though Pinecone's local server looks at none. */
const NO_KEY = 'none';
const TOO_MANY_REQUESTS = 429;

/** `address` is the index's own host, so nothing is asked of Pinecone's control plane. */
export function pineconeService({ address, name }: VectorSpace, key: string | null): Service {
  function indexFor(signal: AbortSignal): Index {
    async function fetchApi(url: string | URL | Request, init?: RequestInit): Promise<Response> {
      const response = await fetch(url, { ...init, signal, redirect: 'error' });
      // The client has no error of its own for a rate limit.
      if (response.status === TOO_MANY_REQUESTS)
        throw new Errors.PineconeUnavailableError({ status: response.status, message: await response.text() });
      return response;
    }
    // Retries are the caller's, and the same for every service.
    return new Pinecone({ apiKey: key ?? NO_KEY, maxRetries: 0, fetchApi }).index({ host: address, namespace: name });
  }

  async function count(signal: AbortSignal): Promise<number> {
    return (await indexFor(signal).describeIndexStats()).namespaces?.[name]?.recordCount ?? 0;
  }

  /** A namespace exists from its first record. Counting shows that it is not the index that was not found. */
  async function unlessEmpty(deletion: Promise<void>, signal: AbortSignal): Promise<void> {
    try {
      await deletion;
    } catch (error) {
      if (!(error instanceof Errors.PineconeNotFoundError)) throw error;
      await count(signal);
    }
  }

  return {
    limits: LIMITS,
    delayMs: DELAY_MS,
    upsert: (records, signal) =>
      indexFor(signal).upsert({
        records: records.map(({ id, values, entry }) => ({ id, values, metadata: { entry } })),
      }),
    delete: (ids, signal) => unlessEmpty(indexFor(signal).deleteMany({ ids }), signal),
    async query(vector, topK, filter, signal) {
      const { matches } = await indexFor(signal).query({ vector, topK, ...(filter && { filter: { entry: filter } }) });
      return matches.map(({ id, score = 0 }) => ({ id, score }));
    },
    count,
    clear: (signal) => unlessEmpty(indexFor(signal).deleteAll(), signal),
    troubleOf(error) {
      if (error instanceof Errors.PineconeConnectionError) return 'unreachable';
      // With no retries of its own, this is how the client reports every 5xx and 429.
      if (error instanceof Errors.PineconeMaxRetriesExceededError) return 'busy';
      return error instanceof Errors.PineconeAuthorizationError ? 'key' : 'refused';
    },
  };
}
