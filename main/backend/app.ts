import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { messageOf, UserError } from '../../common/errors.ts';
import { bearerToken } from '../../common/http.ts';
import { VERSION } from '../../common/package.ts';
import type { Workspace } from '../workspace.ts';
import { chatRoutes } from './chat.ts';
import { downloadRoutes } from './downloads.ts';
import { fileRoutes } from './files.ts';
import { sameOrigin, strictHeaders } from './guard.ts';
import { pageRoutes } from './page.ts';
import { windowRouter } from './router.ts';

/** Room for a pasted resume, or a decision on a whole library. */
const MAX_BODY_BYTES = 4 * 1024 ** 2;

/** The order is the policy: a route is under every guard that stands above it. */
export function createApp(workspace: Workspace, port: number, token: string): Hono {
  return new Hono()
    .use(strictHeaders(), sameOrigin(port))
    .get('/health', (context) => context.json({ status: 'ok', version: VERSION, pid: process.pid }))
    .route('/', pageRoutes())
    .use(bearerToken(token))
    .use((context, next) => {
      // What follows holds personal data, which must not stay in a browser's cache.
      context.header('cache-control', 'no-store');
      return next();
    })
    .route('/', fileRoutes(workspace))
    .use(bodyLimit({ maxSize: MAX_BODY_BYTES }))
    .route('/', downloadRoutes(workspace.agent))
    .route('/', chatRoutes(workspace.agent))
    .post('/trpc/*', async (context) => {
      const reply = await fetchRequestHandler({
        endpoint: '/trpc',
        req: context.req.raw,
        router: windowRouter,
        createContext: () => workspace,
        // Questions are posted too, which keeps names out of addresses.
        allowMethodOverride: true,
        onError: ({ error }) => workspace.notice(error),
      });
      return context.newResponse(reply.body, reply);
    })
    .onError((error, context) => {
      if ('getResponse' in error) return error.getResponse();
      workspace.notice(error);
      return context.text(messageOf(error), error instanceof UserError ? 400 : 500);
    });
}
