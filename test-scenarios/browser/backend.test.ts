/** Who may talk to the backend. Every route is taken from the app itself, so a new one cannot be forgotten. */
import { readdirSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { packagePath } from '../../common/package.ts';
import { createApp } from '../../main/backend/app.ts';
import { windowRouter } from '../../main/backend/router.ts';
import { serve } from '../support/backend.ts';
import { scratchFolder, temporaryFolder } from '../support/scratch.ts';

const [asset] = readdirSync(packagePath('out', 'renderer', 'assets'));
const OPEN = ['GET /', 'GET /health', `GET /assets/${asset}`];
const ROUTES = createApp({}, 1, '')
  .routes.filter(({ method }) => method !== 'ALL')
  .flatMap(({ method, path }) =>
    path === '/trpc/*'
      ? Object.keys(windowRouter._def.procedures).map((name) => `${method} /trpc/${name}`)
      : `${method} ${path.replace('*', asset)}`,
  );

let backend: Awaited<ReturnType<typeof serve>>;
beforeAll(async () => {
  const workspace = temporaryFolder();
  backend = await serve(workspace);
  return () => rmSync(workspace, { recursive: true, force: true, maxRetries: 5 });
});
afterAll(() => backend?.stop());

/** `fetch` would not let a test set the Host header. */
function send(route, headers, body = '') {
  const [method, path] = route.split(' ');
  return new Promise((resolve, reject) => {
    const outgoing = request(backend.origin + path, { method, headers, agent: false }, (reply) =>
      resolve(reply.resume()),
    );
    outgoing.on('error', reject).end(body);
  });
}

async function notRefused(routes, headers, status) {
  const replies = await Promise.all(routes.map((route) => send(route, headers)));
  return routes.filter((_, index) => replies[index].statusCode !== status);
}

const withToken = (more = {}) => ({
  authorization: `Bearer ${backend.token}`,
  'content-type': 'application/json',
  ...more,
});

describe('the backend', () => {
  it.each([
    ['no token', {}],
    ['a wrong token', { authorization: 'Bearer wrong' }],
  ])('gives only the empty page to %s', async (_, headers) => {
    expect(ROUTES).toEqual(expect.arrayContaining(['POST /trpc/people.get', 'PUT /imports']));
    expect((await notRefused(ROUTES, headers, 401)).sort()).toEqual(OPEN.toSorted());
  });

  it.each([
    ['another site’s name for this computer', { host: 'example.com' }],
    ['another site’s page', { origin: 'https://example.com' }],
    ['a page on another port', { origin: 'http://127.0.0.1:1' }],
    ['a sandboxed page', { origin: 'null' }],
  ])('refuses %s on every route, even with the token', async (_, headers) => {
    expect(await notRefused(ROUTES, withToken(headers), 403)).toEqual([]);
  });

  it('answers its own page, and lets nothing be cached', async () => {
    const reply = await send('POST /trpc/jobs.list', withToken({ origin: backend.origin }));
    expect([reply.statusCode, reply.headers['cache-control']]).toEqual([200, 'no-store']);
  });

  it('refuses an outsized request before it is sent', async () => {
    const reply = await send('POST /trpc/screening.start', withToken({ 'content-length': 50_000_000 }));
    expect(reply.statusCode).toBe(413);
  });

  it('serves nothing from outside the page’s own folder', async () => {
    expect((await send('GET /assets/..%2f..%2f..%2fpackage.json', withToken())).statusCode).toBe(404);
  });

  it('says so when its port is taken', async () => {
    const { port } = new URL(backend.origin);
    await expect(serve(scratchFolder(), ['--port', port])).rejects.toThrow(`Port ${port} of 127.0.0.1 cannot be used`);
  });
});
