import { join } from 'node:path';
import { ERASED } from '../../common/identity/placeholders.ts';
import type { Erasure } from '../../servers/history/contract.ts';
import { listFolder, readBytes } from '../clients/filesystem.ts';
import { withoutPeople } from '../recruiting/reports/text.ts';
import type { Context } from '../workspace/context.ts';
import type { Mentions } from './mentions.ts';

/** Every report is looked at, since one that never ranked a person can still list their cover letter. */
export async function eraseFromReports(
  { filesystem, workspace }: Context,
  erasures: Erasure[],
  mentions: Mentions,
): Promise<void> {
  const ids = new Set(erasures.flatMap(({ candidate_id, merged_ids }) => [candidate_id, ...merged_ids]));
  const { files } = await listFolder(filesystem, join(workspace, 'reports'));
  for (const { path: filepath } of files.filter(({ path }) => path.endsWith('.txt'))) {
    const saved = (await readBytes(filesystem, filepath)).toString();
    const content = mentions.removeFrom(withoutPeople(saved, ids, ERASED));
    if (content !== saved) await filesystem.call('write_file', { filepath, content });
  }
}
