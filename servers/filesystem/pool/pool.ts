import { UserError } from '../../../common/errors.ts';
import type { Document } from '../extract/document.ts';
import { NeedsOcr } from '../extract/failures.ts';
import type { ReadReply, ReadRequest } from './protocol.ts';
import { type ReaderProcess, startReader } from './reader-process.ts';

export interface Pool {
  read(request: ReadRequest, signal?: AbortSignal): Promise<Document>;
  close(): Promise<void>;
}

interface Job {
  request: ReadRequest;
  signal: AbortSignal | undefined;
  /** Its reader died once. An earlier file or the system may have been the cause, so it is given a fresh one. */
  retried?: true;
  resolve(document: Document): void;
  reject(error: unknown): void;
}

/** Readers hold a hundred megabytes each, which an open window should not keep for hours. */
const IDLE_MS = 30_000;

function cancelled(): UserError {
  return new UserError('TIMEOUT', 'Reading was cancelled. Try again.');
}

function documentOf(reply: ReadReply): Document {
  if ('document' in reply) return reply.document;
  throw reply.needsOcr ? new NeedsOcr() : new UserError(reply.code, reply.message);
}

/** Up to `size` reader processes, started when there is work for them. OCR waits behind all ordinary reading. */
export function createPool(script: string, size: number): Pool {
  const ordinary: Job[] = [];
  const recognition: Job[] = [];
  const idle: ReaderProcess[] = [];
  const busy = new Set<ReaderProcess>();
  let closed = false;
  const retirement = setTimeout(() => void stopAll(idle.splice(0)), IDLE_MS).unref();

  function queueFor({ ocr }: ReadRequest): Job[] {
    return ocr ? recognition : ordinary;
  }

  async function stopAll(readers: ReaderProcess[]): Promise<void> {
    await Promise.all(readers.map((reader) => reader.stop()));
  }

  async function run(job: Job): Promise<void> {
    const { ocr, limits } = job.request;
    const used = idle.pop();
    if (job.retried) void used?.stop();
    const reader = used?.isAlive() && !job.retried ? used : startReader(script);
    // Ordinary reading ends sooner than a new process would start, but OCR is worth interrupting.
    const interrupt = (): void => void reader.stop();
    if (ocr) job.signal?.addEventListener('abort', interrupt);
    busy.add(reader);
    try {
      job.resolve(documentOf(await reader.read(job.request, ocr ? limits.ocrSeconds : limits.readSeconds)));
    } catch (error) {
      const crashed = !reader.isAlive() && error instanceof UserError && error.code !== 'TIMEOUT';
      if (closed || job.signal?.aborted) job.reject(cancelled());
      else if (crashed && !job.retried) queueFor(job.request).unshift({ ...job, retried: true });
      else job.reject(error);
    }
    job.signal?.removeEventListener('abort', interrupt);
    busy.delete(reader);
    if (reader.isAlive()) idle.push(reader);
    retirement.refresh();
    advance();
  }

  function advance(): void {
    while (busy.size < size) {
      const job = ordinary.shift() ?? recognition.shift();
      if (!job) return;
      if (closed || job.signal?.aborted) job.reject(cancelled());
      else run(job).catch(job.reject);
    }
  }

  return {
    read: (request, signal) =>
      new Promise((resolve, reject) => {
        queueFor(request).push({ request, signal, resolve, reject });
        advance();
      }),
    close() {
      closed = true;
      clearTimeout(retirement);
      return stopAll([...idle, ...busy]);
    },
  };
}
