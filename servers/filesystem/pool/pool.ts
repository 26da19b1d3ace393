import PQueue from 'p-queue';
import { UserError } from '../../../common/errors.ts';
import type { Contents, OpenRequest, SheetsRequest } from '../contents.ts';
import type { Document } from '../extract/document.ts';
import { NeedsOcr } from '../extract/failures.ts';
import type { Sheet } from '../lists/sheets.ts';
import type { ReadRequest, Reply, Request } from './protocol.ts';
import { type ReaderProcess, startReader } from './reader-process.ts';

export interface Pool {
  read(request: ReadRequest, signal?: AbortSignal): Promise<Document>;
  open(request: OpenRequest, signal?: AbortSignal): Promise<Contents>;
  sheetsOf(request: SheetsRequest, signal?: AbortSignal): Promise<Sheet[]>;
  close(): Promise<void>;
}

/** Readers hold a hundred megabytes each, which an open window should not keep for hours. */
const IDLE_MS = 30_000;

function cancelled(): UserError {
  return new UserError('TIMEOUT', 'Reading was cancelled. Try again.');
}

function failureIn(reply: Reply): Error {
  if (!('code' in reply)) return new Error('The reader answered another request.');
  return reply.needsOcr ? new NeedsOcr() : new UserError(reply.code, reply.message);
}

/** Up to `size` reader processes, started when there is work for them. OCR waits behind all ordinary reading. */
export function createPool(script: string, size: number): Pool {
  const queue = new PQueue({ concurrency: size });
  const idle: ReaderProcess[] = [];
  const busy = new Set<ReaderProcess>();
  let closed = false;
  const retirement = setTimeout(() => void stopAll(idle.splice(0)), IDLE_MS).unref();

  async function stopAll(readers: ReaderProcess[]): Promise<void> {
    await Promise.all(readers.map((reader) => reader.stop()));
  }

  /** When a reader dies, an earlier file or the system may have been the cause, so the file is given a fresh one. */
  async function run(request: Request, signal: AbortSignal | undefined, isRetry = false): Promise<Reply> {
    if (closed || signal?.aborted) throw cancelled();
    const { limits } = request;
    const ocr = 'ocr' in request && request.ocr;
    const used = idle.pop();
    if (isRetry) void used?.stop();
    const reader = used?.isAlive() && !isRetry ? used : startReader(script);
    // Ordinary reading ends sooner than a new process would start, but OCR is worth interrupting.
    const interrupt = (): void => void reader.stop();
    if (ocr) signal?.addEventListener('abort', interrupt);
    busy.add(reader);
    try {
      return await reader.read(request, ocr ? limits.ocrSeconds : limits.readSeconds);
    } catch (error) {
      if (closed || signal?.aborted) throw cancelled();
      const crashed = !reader.isAlive() && error instanceof UserError && error.code !== 'TIMEOUT';
      if (!crashed || isRetry) throw error;
    } finally {
      signal?.removeEventListener('abort', interrupt);
      busy.delete(reader);
      if (reader.isAlive()) idle.push(reader);
      retirement.refresh();
    }
    return run(request, signal, true);
  }

  return {
    async read(request, signal) {
      const reply = await queue.add(() => run(request, signal), { priority: request.ocr ? 0 : 1 });
      if ('document' in reply) return reply.document;
      throw failureIn(reply);
    },
    async open(request, signal) {
      const reply = await queue.add(() => run(request, signal), { priority: 1 });
      if ('contents' in reply) return reply.contents;
      throw failureIn(reply);
    },
    async sheetsOf(request, signal) {
      const reply = await queue.add(() => run(request, signal), { priority: 1 });
      if ('sheets' in reply) return reply.sheets;
      throw failureIn(reply);
    },
    close() {
      closed = true;
      clearTimeout(retirement);
      return stopAll([...idle, ...busy]);
    },
  };
}
