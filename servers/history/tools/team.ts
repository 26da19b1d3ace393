import type { Tool } from '../../kit/tool.ts';
import type { History } from '../database/history.ts';
import { appendChange, listChanges } from '../team/changes.ts';
import { readSharedTexts, shareFiles, withdrawFiles } from '../team/shared-files.ts';
import { transactionalTools } from './transactional.ts';

export function teamTools(history: History): Tool[] {
  const tool = transactionalTools(history);
  return [
    tool('get_member', async ({ member }) => ({ member })),
    tool('list_changes', (tx, { cursor }) => listChanges(tx, cursor)),
    tool('share_files', async (tx, input) => ({ files: await shareFiles(tx, input) })),
    tool('withdraw_files', async (tx, { file_ids }) => {
      await withdrawFiles(tx, file_ids);
      return {};
    }),
    tool('share_synonyms', async (tx, { groups }) => {
      await appendChange(tx, { kind: 'synonyms', member: tx.member, groups });
      return {};
    }),
    tool('get_shared_texts', async (tx, { hashes }) => ({ texts: await readSharedTexts(tx, hashes) })),
  ];
}
