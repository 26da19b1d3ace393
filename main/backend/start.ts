import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { systemCodeOf, UserError } from '../../common/errors.ts';
import { openWorkspace } from '../workspace.ts';
import { createApp } from './app.ts';
import { LOOPBACK } from './guard.ts';

interface Serving {
  /** By default any that is free. */
  port?: number;
  /** The address holds the token in its fragment, which a browser never sends anywhere. */
  onReady(address: string): void;
  /** Beside an interrupt, a hang-up or a request to terminate. */
  until?: Promise<unknown>;
}

async function listen(server: Server, port: number): Promise<number> {
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
    throw new UserError('INVALID_ARGUMENT', `Port ${port} cannot be used (${systemCodeOf(error)}). Choose another.`);
  });
  const address = server.address();
  return typeof address === 'object' && address ? address.port : port;
}

/** Serves a workspace to the window, and resolves when it has been told to stop and everything is closed. */
export async function runBackend(folder: string, { port = 0, onReady, until }: Serving): Promise<void> {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => once(process, signal));
  const workspace = await openWorkspace(folder);
  const server = createServer();
  try {
    const bound = await listen(server, port);
    const token = randomBytes(32).toString('base64url');
    const { fetch } = createApp(workspace, bound, token);
    // The agent shares this process, and must keep the real `Request` and `Response`.
    server.on('request', getRequestListener(fetch, { overrideGlobalObjects: false }));
    workspace.agent.stayCurrent();
    onReady(`http://${LOOPBACK}:${bound}/#token=${token}`);
    await Promise.race(until ? [...signals, until] : signals);
  } finally {
    server.close().closeAllConnections();
    await workspace.close();
  }
}
