import { readFile } from 'node:fs/promises';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { packagePath } from '../../common/package.ts';

/** The built renderer. It holds no data, so it is served without the token, which a browser cannot send for it. */
export function pageRoutes(): Hono {
  const root = packagePath('out', 'renderer');
  return new Hono()
    .get('/', async (context) => {
      const page = await readFile(packagePath('out', 'renderer', 'index.html'), 'utf8');
      context.header('cache-control', 'no-store');
      return context.html(page.replace('{{nonce}}', context.get('secureHeadersNonce') ?? ''));
    })
    .get('/assets/*', serveStatic({ root }));
}
