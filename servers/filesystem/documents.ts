import type { Document } from './extract/document.ts';
import { NeedsOcr } from './extract/failures.ts';
import type { Limits } from './limits.ts';
import { statFile, versionOf } from './original.ts';
import type { Pool } from './pool/pool.ts';

interface DocumentOptions {
  password?: string | undefined;
  /** Left out, OCR is used when the file has no usable text. */
  ocr?: boolean | undefined;
}

export interface Documents {
  read(path: string, options: DocumentOptions, signal?: AbortSignal): Promise<Document>;
}

/** Room for about a thousand resumes: far more than can be read between two pages of one. */
const CACHED_CHARACTERS = 8_000_000;

/** Reads files through the pool, and remembers the latest so that paging and searching extract nothing twice. */
export function createDocuments(pool: Pool, limits: Limits): Documents {
  const cache = new Map<string, Document>();
  let characters = 0;

  function remember(key: string, document: Document): Document {
    if (!cache.delete(key)) characters += document.text.length;
    for (const [oldest, { text }] of cache) {
      if (characters <= CACHED_CHARACTERS) break;
      cache.delete(oldest);
      characters -= text.length;
    }
    cache.set(key, document);
    return document;
  }

  return {
    async read(path, { password, ocr }, signal) {
      const version = versionOf(statFile(path));
      const keyOf = (withOcr: boolean): string => JSON.stringify([path, version, password, withOcr]);
      async function extract(withOcr: boolean): Promise<Document> {
        const key = keyOf(withOcr);
        return remember(key, cache.get(key) ?? (await pool.read({ path, password, ocr: withOcr, limits }, signal)));
      }

      if (ocr !== undefined) return extract(ocr);
      try {
        return await extract(cache.has(keyOf(true)) && !cache.has(keyOf(false)));
      } catch (error) {
        if (error instanceof NeedsOcr) return extract(true);
        throw error;
      }
    },
  };
}
