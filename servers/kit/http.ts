/** Streamable HTTP, without sessions: each request stands alone, so a client carries on after the server restarts. */
import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { createServer as createHttpsServer } from 'node:https';
import { isIPv6 } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { Hono } from 'hono';
import { bearerTokenOf, listen, refuseToken } from '../../common/http.ts';
import { createServer, type ServerDefinition } from './serve.ts';
import type { Caller } from './tool.ts';

/** Whose a bearer token is, or null if it opens nothing. It is asked at every request. */
export type Identify = (token: string) => Promise<Caller | null>;

export interface Certificate {
  cert: Buffer;
  key: Buffer;
}

export interface Listening {
  host: string;
  port: number;
  identify: Identify;
  /** Null for plain HTTP. */
  certificate: Certificate | null;
}

const PATH = '/mcp';

/** The same as a message over stdio. */
const MAX_BODY_BYTES = 10 * 1024 ** 2;

function answer(definition: ServerDefinition, caller: Caller, request: Request): Promise<Response> {
  const handler = createMcpHandler(() => createServer(definition, caller), { maxRequestBodySize: MAX_BODY_BYTES });
  return handler.fetch(request);
}

export function routesOf(definition: ServerDefinition, identify: Identify) {
  return new Hono<{ Variables: { caller: Caller } }>()
    .use(async (context, next) =>
      context.req.header('origin') ? context.text('This server does not answer web pages.', 403) : next(),
    )
    .get('/health', async (context) => {
      try {
        await definition.checkHealth?.();
        return context.json({ status: 'ok' });
      } catch {
        // Anybody may ask, so the reason is not given.
        return context.json({ status: 'unavailable' }, 503);
      }
    })
    .use(async (context, next) => {
      const caller = await identify(bearerTokenOf(context)).catch(() => undefined);
      if (caller === undefined) return context.text('This server cannot reach its database.', 503);
      if (!caller) return refuseToken(context);
      context.set('caller', caller);
      return next();
    })
    .post(PATH, (context) => answer(definition, context.var.caller, context.req.raw))
    .all(PATH, (context) => context.text('This server opens no stream of its own.', 405, { allow: 'POST' }));
}

/** Serves until the process is asked to stop, then releases what the server holds. */
export async function serveOverHttp(
  definition: ServerDefinition,
  { host, port, identify, certificate }: Listening,
  onReady: (address: string) => void | Promise<void>,
): Promise<void> {
  const listener = getRequestListener(routesOf(definition, identify).fetch, { overrideGlobalObjects: false });
  const http = certificate ? createHttpsServer(certificate, listener) : createHttpServer(listener);
  const origin = `${certificate ? 'https' : 'http'}://${isIPv6(host) ? `[${host}]` : host}`;
  const stopped = Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal)));
  try {
    await onReady(`${origin}:${await listen(http, port, host)}${PATH}`);
    await stopped;
  } finally {
    http.close().closeAllConnections();
    await definition.close();
  }
}
