/** Streamable HTTP, without sessions: each request stands alone, so a client carries on after the server restarts. */
import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { Hono } from 'hono';
import { bearerTokenOf, isSameToken, listen, refuseToken } from '../../common/http.ts';
import { createServer, type ServerDefinition } from './serve.ts';
import { ANONYMOUS, type Caller } from './tool.ts';

/** Whose a bearer token is, or null if it opens nothing. It is asked at every request. */
export type Identify = (token: string) => Promise<Caller | null>;

/** One token for every client. */
export function sharedToken(expected: string): Identify {
  return async (token) => (isSameToken(token, expected) ? ANONYMOUS : null);
}

export interface Listening {
  host: string;
  port: number;
  identify: Identify;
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
    .use(async (context, next) => {
      const caller = await identify(bearerTokenOf(context));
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
  { host, port, identify }: Listening,
  onReady: (address: string) => void,
): Promise<void> {
  const http = createHttpServer(
    getRequestListener(routesOf(definition, identify).fetch, { overrideGlobalObjects: false }),
  );
  const stopped = Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal)));
  try {
    onReady(`http://${isIPv6(host) ? `[${host}]` : host}:${await listen(http, port, host)}${PATH}`);
    await stopped;
  } finally {
    http.close().closeAllConnections();
    await definition.close();
  }
}
