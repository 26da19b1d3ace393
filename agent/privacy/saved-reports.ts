import { join, relative, sep } from 'node:path';
import { ERASED } from '../../common/identity/placeholders.ts';
import type { Erasure } from '../../servers/history/contract.ts';
import { listFolder, readBytes } from '../clients/filesystem.ts';
import { withoutPeople } from '../recruiting/reports/text.ts';
import type { Context } from '../workspace/context.ts';
import type { Mentions } from './mentions.ts';

/** A workspace keeps the reports of every history that it has used, and in another C-7 is somebody else. */
async function isOfThisHistory({ history, historyAddress, workspace }: Context, filepath: string): Promise<boolean> {
  const parts = relative(workspace, filepath).split(sep);
  const job_id = parts.find((part) => /^J-\d+$/.test(part));
  if (!historyAddress || !job_id) return true;
  const { jobs } = await history.call('search_jobs', {});
  const { runs = [] } = jobs.some(({ id }) => id === job_id) ? await history.call('get_job_history', { job_id }) : {};
  return runs.some(({ report }) => report === parts.join('/'));
}

/** Every report is looked at, since one that never ranked a person can still list their cover letter. */
export async function eraseFromReports(context: Context, erasures: Erasure[], mentions: Mentions): Promise<void> {
  const { filesystem, workspace } = context;
  const ids = new Set(erasures.flatMap(({ candidate_id, merged_ids }) => [candidate_id, ...merged_ids]));
  const { files } = await listFolder(filesystem, join(workspace, 'reports'));
  for (const { path: filepath } of files.filter(({ path }) => path.endsWith('.txt'))) {
    const saved = (await readBytes(filesystem, filepath)).toString();
    const blanked = withoutPeople(saved, ids, ERASED);
    const content = mentions.removeFrom(
      blanked !== saved && (await isOfThisHistory(context, filepath)) ? blanked : saved,
    );
    if (content !== saved) await filesystem.call('write_file', { filepath, content });
  }
}
