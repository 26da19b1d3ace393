import { randomUUID } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { putInPlace } from '../../common/files.ts';

interface Order {
  bytes: number;
  sha256: string;
  signal: AbortSignal;
  /** How long the server may stay silent. A slow line that keeps delivering is never cut off. */
  patienceMs: number;
  onBytes(done: number): void;
}

async function receive(url: string, { bytes, signal, patienceMs, onBytes }: Order): Promise<Buffer<ArrayBuffer>> {
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(new Error('the server stopped answering')), patienceMs);
  try {
    const response = await fetch(url, { signal: AbortSignal.any([signal, silence.signal]) }).catch(() => {
      silence.signal.throwIfAborted();
      throw new Error(`${new URL(url).host} cannot be reached`);
    });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const chunks: Uint8Array[] = [];
    let done = 0;
    for await (const chunk of response.body) {
      done += chunk.length;
      if (done > bytes) throw new Error('the server sent a different file');
      chunks.push(chunk);
      timer.refresh();
      onBytes(done);
    }
    return Buffer.concat(chunks);
  } finally {
    clearTimeout(timer);
  }
}

/** Afterwards `target` is exactly the file that was ordered, or is as it was. */
export async function download(url: string, target: string, order: Order): Promise<void> {
  const content = await receive(url, order);
  const sha256 = Buffer.from(await crypto.subtle.digest('SHA-256', content)).toString('hex');
  if (sha256 !== order.sha256) throw new Error('the server sent a different file');
  // The window and the command line may both be downloading, so each writes under a name of its own.
  const draft = `${target}.${randomUUID()}.part`;
  await mkdir(dirname(target), { recursive: true });
  try {
    await writeFile(draft, content);
    putInPlace(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}
