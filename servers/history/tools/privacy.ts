import { UserError } from '../../../common/errors.ts';
import { type Caller, defineTool, type Tool } from '../../kit/tool.ts';
import { historyContract } from '../contract.ts';
import type { History } from '../database/history.ts';
import { backUp, restore } from '../store/backups.ts';
import { barDocuments } from '../store/erased.ts';
import { beginErasures, finishErasures, readErasures } from '../store/erasure.ts';
import { identifiersOf } from '../store/identifiers.ts';
import { requireOwners, requirePerson } from '../store/people.ts';
import { listInactive, readPersonalData } from '../store/personal-data.ts';
import { raiseRevisions } from '../store/revisions.ts';
import { transactionalTools } from './transactional.ts';

/** Backups are files on the server, and a restore takes back everybody's work. */
function refuseMember({ member }: Caller): void {
  if (member === null) return;
  throw new UserError(
    'PERMISSION_DENIED',
    'Whoever runs the server backs it up and restores it, with "plainsift team".',
  );
}

export function privacyTools(history: History): Tool[] {
  const tool = transactionalTools(history);
  return [
    tool('export_candidate', async (tx, { candidate_id }) => ({
      candidate: await readPersonalData(tx, await requirePerson(tx, candidate_id)),
    })),
    tool('get_identifiers', (tx, { subjects }) => identifiersOf(tx, subjects)),
    tool('list_inactive', listInactive),
    tool('begin_erasure', async (tx, { candidate_ids }) => {
      const owners = await requireOwners(tx, candidate_ids);
      await beginErasures(tx, owners);
      return { erasures: await readErasures(tx, owners) };
    }),
    tool('bar_documents', async (tx, { hashes }) => {
      await barDocuments(tx, hashes);
      await raiseRevisions(tx, 'people');
      return {};
    }),
    tool('list_erasures', async (tx) => ({ erasures: await readErasures(tx) })),
    defineTool(historyContract, 'finish_erasure', async ({ candidate_ids }) => {
      await finishErasures(history, candidate_ids);
      return {};
    }),
    defineTool(historyContract, 'back_up_history', async (_input, _signal, caller) => {
      refuseMember(caller);
      return { file: await backUp(history, 'on-request') };
    }),
    defineTool(historyContract, 'restore_history', ({ file }, _signal, caller) => {
      refuseMember(caller);
      return restore(history, file);
    }),
  ];
}
