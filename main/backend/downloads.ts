import { type Context, Hono } from 'hono';
import { z } from 'zod';
import type { Agent } from '../../agent/agent.ts';
import { type ExportedFile, ExportFormat, PackFormat } from '../../agent/recruiting/reports/formats.ts';
import { UserError } from '../../common/errors.ts';
import { Listing } from './routers/rankings.ts';

const InPack = z.object({ jobId: z.string(), blind: z.boolean(), candidateIds: z.array(z.string()).optional() });

const Download = z.discriminatedUnion('of', [
  z.object({ of: z.literal('person'), candidateId: z.string() }),
  z.object({ of: z.literal('letter'), file: z.string() }),
  InPack.extend({ of: z.literal('pack'), format: PackFormat }),
  InPack.extend({ of: z.literal('feedback sheet') }),
  z.object({
    of: z.literal('ranking'),
    jobId: z.string(),
    blind: z.boolean().optional(),
    format: ExportFormat,
    candidateIds: z.array(z.string()).optional(),
    listing: Listing.extend({ blind: z.boolean() }).optional(),
    top: z.int().min(1).optional(),
  }),
]);
export type Download = z.infer<typeof Download>;

function fileReply(context: Context, { name, bytes }: ExportedFile): Response {
  const headers = { 'content-type': 'application/octet-stream', 'x-file-name': encodeURIComponent(name) };
  return context.body(new Uint8Array(bytes), 200, headers);
}

function fileFor(agent: Agent, download: Download): Promise<ExportedFile> {
  if (download.of === 'person') return agent.privacy.exportPerson(download.candidateId);
  if (download.of === 'pack') return agent.packs.write(download);
  if (download.of === 'feedback sheet') return agent.packs.sheet(download);
  return download.of === 'letter' ? agent.letters.saved(download.file) : agent.export(download);
}

/** Files for the user to save where they choose. */
export function downloadRoutes(agent: Agent): Hono {
  return new Hono().post('/downloads', async (context) => {
    const { data } = Download.safeParse(await context.req.json().catch(() => null));
    if (!data) throw new UserError('INVALID_ARGUMENT', 'A download needs a person, a letter, or a job and a format.');
    return fileReply(context, await fileFor(agent, data));
  });
}
