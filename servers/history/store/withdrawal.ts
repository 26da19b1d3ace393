/** Taking back a supplied text or a misread file, which is then nobody's resume. */
import type { Transaction } from '../database/history.ts';
import { removeSharedTexts } from '../team/shared-files.ts';
import { deletePeople } from './erasure.ts';
import type { Input } from './ids.ts';
import { refuseIfErasing } from './merges.ts';
import { idsOwnedBy } from './people.ts';
import { actedOn, readResumes } from './resumes.ts';
import { raiseRevisions } from './revisions.ts';

const NO_FILE = 'A text that was taken back';

/** Past rankings are frozen to all but an erasure, so this passes for one. It bars nothing: they may come again. */
async function removePerson(tx: Transaction, owner: number): Promise<void> {
  const { db } = tx;
  await db.insertInto('erasures').values({ person_id: owner, begun_at: tx.now, removing: 1 }).execute();
  await deletePeople(tx, await idsOwnedBy(tx, [owner]));
  await db.deleteFrom('erasures').where('person_id', '=', owner).execute();
}

export async function withdrawText(tx: Transaction, { hash }: Input<'withdraw_text'>): Promise<void> {
  const { db } = tx;
  const withdrawn = await db.deleteFrom('supplied_texts').where('hash', '=', hash).returning('hash').executeTakeFirst();
  if (!withdrawn) return;
  await withdraw(tx, hash);
}

/** What it gave as contacts may be other people's. */
export async function withdrawDocument(tx: Transaction, { hash }: Input<'withdraw_document'>): Promise<void> {
  const { db } = tx;
  const document = db.selectFrom('documents').select('id').where('hash', '=', hash);
  await db.deleteFrom('contacts').where('document_id', 'in', document).execute();
  await db.updateTable('documents').set({ emails: '[]', phones: '[]' }).where('hash', '=', hash).execute();
  await withdraw(tx, hash);
}

async function withdraw(tx: Transaction, hash: string): Promise<void> {
  const { db } = tx;
  await removeSharedTexts(tx, [hash]);
  await raiseRevisions(tx, 'people', 'jobs');
  const [resume] = await readResumes(tx, 'hash', [hash]);
  if (!resume) return;
  const { id, personId, ownerId } = resume;
  await refuseIfErasing(tx, [ownerId]);
  const others = (await readResumes(tx, 'owner_id', [ownerId])).filter((each) => each.id !== id);

  if (others.some((each) => each.personId === personId))
    await db.deleteFrom('documents').where('id', '=', id).execute();
  else if (others.length === 0 && (await actedOn(tx, [ownerId])).size === 0) await removePerson(tx, ownerId);
  else {
    // What was decided on them waits, under a resume that is in no file, until their text is pasted for the right one.
    await db
      .updateTable('documents')
      .set({ hash: `withdrawn-${id}`, file: NO_FILE })
      .where('id', '=', id)
      .execute();
  }
}
