import { createTRPCClient, type TRPCClient } from '@trpc/client';
import type { Download } from '../../main/backend/downloads.ts';
import type { WindowRouter } from '../../main/backend/router.ts';
import { linksTo } from './links.ts';

export interface Connection {
  client: TRPCClient<WindowRouter>;
  /** Copies a file to a path inside the workspace's `imports` folder. */
  upload(path: string, file: File, signal?: AbortSignal): Promise<void>;
  download(request: Download): Promise<File>;
  original(hash: string, signal?: AbortSignal): Promise<ArrayBuffer>;
}

const TOKEN_FRAGMENT = '#token=';

/** Moves the token from the address to this origin's storage, where a reload or another tab finds it. */
export function takeToken(): boolean {
  if (!location.hash.startsWith(TOKEN_FRAGMENT)) return false;
  localStorage.setItem('token', location.hash.slice(TOKEN_FRAGMENT.length));
  history.replaceState(null, '', '/');
  return true;
}

async function send(address: RequestInfo | URL, request?: RequestInit): Promise<Response> {
  const headers = new Headers(request?.headers);
  headers.set('authorization', `Bearer ${localStorage.getItem('token')}`);
  const reply = await fetch(address, { ...request, headers }).catch((error: unknown) => {
    throw request?.signal?.aborted ? error : new Error('Plainsift did not answer. Try again when it is back.');
  });
  if (reply.status === 401) throw new Error('Open the address that Plainsift printed when it last started.');
  // A failure in JSON is tRPC's, which reads it itself.
  if (!reply.ok && !reply.headers.get('content-type')?.includes('json')) throw new Error(await reply.text());
  return reply;
}

export function connect(): Connection {
  return {
    client: createTRPCClient({ links: linksTo({ url: '/trpc', fetch: send }) }),
    async upload(path, file, signal) {
      const query = new URLSearchParams({ path, modified: String(file.lastModified) });
      await send(`/imports?${query}`, { method: 'PUT', body: file, signal });
    },
    async download(request) {
      const reply = await send('/downloads', { method: 'POST', body: JSON.stringify(request) });
      return new File([await reply.blob()], decodeURIComponent(reply.headers.get('x-file-name') ?? ''));
    },
    original: async (hash, signal) => (await send(`/originals/${hash}`, { signal })).arrayBuffer(),
  };
}
