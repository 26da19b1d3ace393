import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { z } from 'zod';
import { listen } from '../../common/http.ts';
import { openWorkspace, type Workspace } from '../workspace.ts';
import { createApp } from './app.ts';

export const Serving = z.object({
  /** The workspace. */
  folder: z.string(),
  /** 0 for any that is free. */
  port: z.int(),
  token: z.string(),
});
export type Serving = z.infer<typeof Serving>;

export interface Backend {
  port: number;
  damaged: Workspace['damaged'];
  /** Aborted when the user has joined or left a team. */
  switching: AbortSignal;
  close(): Promise<void>;
}

/** Serves a workspace to the window. */
export async function startBackend({ folder, port, token }: Serving): Promise<Backend> {
  const workspace = await openWorkspace(folder, { takesStock: true });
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
    return { port: bound, damaged: workspace.damaged, switching: workspace.historyServer.switching, close };
  } catch (error) {
    await close();
    throw error;
  }
}
