import { UserError } from '../../../common/errors.ts';
import type { Tool } from '../../kit/tool.ts';
import type { History, Transaction } from '../database/history.ts';
import { listDocuments } from '../store/documents.ts';
import { keepApart, suggestDuplicates } from '../store/duplicates.ts';
import { actionId, type Input, type Output } from '../store/ids.ts';
import { findByName } from '../store/lookup.ts';
import { correctProfile, mergePeople } from '../store/merges.ts';
import { confirmJoin, listDoubtfulJoins, partDocument } from '../store/partings.ts';
import { candidateOf, contactsOf, readPeople, requireOwner, requirePerson } from '../store/people.ts';
import { registerDocuments } from '../store/registration.ts';
import { raiseRevisions, readRevisions } from '../store/revisions.ts';
import { joinRows } from '../store/rows.ts';
import { readSuppliedTexts, supplyText } from '../store/supplied-texts.ts';
import { readHistory } from '../store/timeline.ts';
import { withdrawDocument, withdrawText } from '../store/withdrawal.ts';
import { withoutContacts } from '../store/withholding.ts';
import { transactionalTools } from './transactional.ts';

async function whoIsMeant(
  tx: Transaction,
  { name, candidate_id }: Input<'get_candidate_history'>,
): ReturnType<typeof findByName> {
  if (candidate_id !== undefined) return { owners: [await requireOwner(tx, candidate_id)], suggestions: [] };
  if (name !== undefined) return findByName(tx, name);
  throw new UserError('INVALID_ARGUMENT', 'Give a name or a candidate id.');
}

async function histories(
  tx: Transaction,
  input: Input<'get_candidate_history'>,
): Promise<Output<'get_candidate_history'>> {
  const { owners, suggestions } = await whoIsMeant(tx, input);
  const people = await readPeople(tx, owners);
  const candidates = await Promise.all(
    people.map(async (person) => withoutContacts(person, await readHistory(tx, person))),
  );
  return { candidates, suggestions };
}

export function peopleTools(history: History): Tool[] {
  const tool = transactionalTools(history);
  return [
    tool('get_candidate_history', histories),
    tool('get_candidate', async (tx, { candidate_id }) => {
      const person = await requirePerson(tx, candidate_id);
      return { candidate: withoutContacts(person, candidateOf(person)) };
    }),
    tool('get_contact', async (tx, { candidate_id }) => contactsOf(await requirePerson(tx, candidate_id))),
    tool('register_documents', async (tx, { documents }) => ({ documents: await registerDocuments(tx, documents) })),
    tool('list_documents', (tx, { cursor }) => listDocuments(tx, cursor)),
    tool('get_revision', readRevisions),
    tool('supply_text', async (tx, input) => {
      await supplyText(tx, input);
      return {};
    }),
    tool('withdraw_text', async (tx, input) => {
      await withdrawText(tx, input);
      return {};
    }),
    tool('withdraw_document', async (tx, input) => {
      await withdrawDocument(tx, input);
      return {};
    }),
    tool('join_rows', async (tx, input) => {
      await joinRows(tx, input);
      return {};
    }),
    tool('get_supplied_texts', async (tx, { hashes }) => ({ texts: await readSuppliedTexts(tx, hashes) })),
    tool('suggest_duplicates', async (tx) => ({ pairs: await suggestDuplicates(tx) })),
    tool('merge_candidates', async (tx, input) => ({ action_id: actionId(await mergePeople(tx, input)) })),
    tool('keep_apart', async (tx, input) => {
      await keepApart(tx, input);
      await raiseRevisions(tx, 'jobs');
      return {};
    }),
    tool('list_doubtful_joins', async (tx, input) => ({ joins: await listDoubtfulJoins(tx, input) })),
    tool('confirm_join', async (tx, input) => {
      await confirmJoin(tx, input);
      await raiseRevisions(tx, 'jobs');
      return {};
    }),
    tool('part_document', partDocument),
    tool('correct_profile', async (tx, input) => ({ action_id: actionId(await correctProfile(tx, input)) })),
  ];
}
