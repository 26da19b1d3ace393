import { Hono } from 'hono';
import { z } from 'zod';
import { UserError } from '../../common/errors.ts';
import type { Workspace } from '../workspace.ts';
import { saveUpload } from './imports.ts';

const UploadQuery = z.object({ path: z.string(), modified: z.coerce.number().pipe(z.coerce.date()) });

/** Whole files, which JSON would only slow down. An upload is capped as it streams, so it is never held in memory. */
export function fileRoutes({ agent, imports }: Workspace): Hono {
  return new Hono()
    .put('/imports', async (context) => {
      const { data } = UploadQuery.safeParse(context.req.query());
      if (!data) throw new UserError('INVALID_ARGUMENT', 'An upload needs its path and the time it was modified.');
      await saveUpload(imports, { ...data, content: context.req.raw.body ?? [] });
      return context.body(null, 204);
    })
    .get('/originals/:hash', async (context) => {
      const bytes = await agent.library.original(context.req.param('hash'));
      return context.body(new Uint8Array(bytes), 200, { 'content-type': 'application/octet-stream' });
    });
}
