/** What an outside store's own client has to do. A record is one vector of an entry. */

export interface VectorRecord {
  id: string;
  values: number[];
  /** The entry's id, to filter by. */
  entry: string;
}

export type EntryFilter = { $in: string[] } | { $nin: string[] };

export interface Match {
  id: string;
  /** Higher is nearer. */
  score: number;
}

/** As the service's documentation states them, for one request. */
export interface Limits {
  upsert: number;
  delete: number;
  results: number;
  filterValues: number;
}

/** `busy` passes by itself, so it is worth another try. */
export type Trouble = 'unreachable' | 'busy' | 'key' | 'refused';

export interface Service {
  limits: Limits;
  delayMs: number;
  upsert(records: VectorRecord[], signal: AbortSignal): Promise<void>;
  delete(ids: string[], signal: AbortSignal): Promise<void>;
  query(values: number[], most: number, filter: EntryFilter | null, signal: AbortSignal): Promise<Match[]>;
  count(signal: AbortSignal): Promise<number>;
  clear(signal: AbortSignal): Promise<void>;
  troubleOf(error: unknown): Trouble;
}
