/** Streamable HTTP, without sessions: each request stands alone, so a client carries on after the server restarts. */
import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import { Hono } from 'hono';
import { bearerToken, listen } from '../../common/http.ts';
import { createServer, type ServerDefinition } from './serve.ts';

export interface Listening {
  host: string;
  port: number;
  token: string;
}

const PATH = '/mcp';

/** The same as a message over stdio. */
const MAX_BODY_BYTES = 10 * 1024 ** 2;

async function answer(definition: ServerDefinition, request: Request): Promise<Response> {
  const server = createServer(definition);
  const transport = new WebStandardStreamableHTTPServerTransport({
    enableJsonResponse: true,
    maxRequestBodySize: MAX_BODY_BYTES,
  });
  await server.connect(transport);
  return transport.handleRequest(request).finally(() => server.close());
}

function routesOf(definition: ServerDefinition, token: string): Hono {
  return new Hono()
    .use(async (context, next) =>
      context.req.header('origin') ? context.text('This server does not answer web pages.', 403) : next(),
    )
    .use(bearerToken(token))
    .post(PATH, (context) => answer(definition, context.req.raw))
    .all(PATH, (context) => context.text('This server opens no stream of its own.', 405, { allow: 'POST' }));
}

/** Serves until the process is asked to stop, then releases what the server holds. */
export async function serveOverHttp(
  definition: ServerDefinition,
  { host, port, token }: Listening,
  onReady: (address: string) => void,
): Promise<void> {
  const http = createHttpServer(
    getRequestListener(routesOf(definition, token).fetch, { overrideGlobalObjects: false }),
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
