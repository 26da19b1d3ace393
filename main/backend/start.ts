import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { z } from 'zod';
import { systemCodeOf, UserError } from '../../common/errors.ts';
import { openWorkspace } from '../workspace.ts';
import { createApp } from './app.ts';
import { LOOPBACK } from './guard.ts';

export const Serving = z.object({
  /** The workspace. */
  folder: z.string(),
  /** 0 for any that is free. */
  port: z.int(),
  token: z.string(),
});
export type Serving = z.infer<typeof Serving>;

async function listen(server: Server, port: number): Promise<number> {
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
    throw new UserError('INVALID_ARGUMENT', `Port ${port} cannot be used (${systemCodeOf(error)}). Choose another.`);
  });
  const address = server.address();
  return typeof address === 'object' && address ? address.port : port;
}

/** Serves a workspace to the window. */
export async function startBackend({
  folder,
  port,
  token,
}: Serving): Promise<{ port: number; close(): Promise<void> }> {
  const workspace = await openWorkspace(folder);
  const server = createServer();
  async function close(): Promise<void> {
    server.close().closeAllConnections();
    await workspace.close();
  }
  try {
    const bound = await listen(server, port);
    const { fetch } = createApp(workspace, bound, token);
    // The agent shares this process, and must keep the real `Request` and `Response`.
    server.on('request', getRequestListener(fetch, { overrideGlobalObjects: false }));
    workspace.agent.stayCurrent();
    return { port: bound, close };
  } catch (error) {
    await close();
    throw error;
  }
}
