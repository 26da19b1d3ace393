import type { Vector } from '../../matching/evidence/meaning/vector.ts';

/** All that a vector store learns of a resume. */
export interface IndexEntry {
  /** Random, and never given to other vectors. */
  id: string;
  /** Up to `MOST_TOPICS`, none of them all zeros. */
  vectors: Vector[];
}

/** What the built-in store, Chroma and Pinecone have in common. Any call may be repeated. */
export interface VectorIndex {
  /** How long a write may take to show in reads. */
  delayMs: number;
  add(entries: IndexEntry[]): Promise<void>;
  remove(ids: string[]): Promise<void>;
  /** The entries that have a vector near this one, roughly the nearest first. With `among`, only of those. */
  nearest(vector: Vector, most: number, among: string[] | null): Promise<string[]>;
  /** Of vectors, not of entries. */
  count(): Promise<number>;
  clear(): Promise<void>;
}
