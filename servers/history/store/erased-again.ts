/** After a restore, erases again whoever was erased since the backup, and nobody who was filed with them at the time. */
import type { Transaction } from '../database/history.ts';
import { groupBy, lastIdOf } from '../database/queries.ts';
import { barredHashes, ofErasedPeople } from './erased.ts';
import { beginErasures } from './erasure.ts';
import { applyMerges } from './merges.ts';
import { addPeople, moveDocuments } from './placement.ts';
import { readResumes, type StoredResume } from './resumes.ts';

/** What a history holds. Taken before a restore, it shows who was not erased. */
export interface Holdings {
  people: Set<number>;
  hashes: Set<string>;
}

export async function readHoldings({ db }: Transaction): Promise<Holdings> {
  const people = await db.selectFrom('people').select('id').execute();
  const documents = await db.selectFrom('documents').select('hash').execute();
  return { people: new Set(people.map(({ id }) => id)), hashes: new Set(documents.map(({ hash }) => hash)) };
}

/** Gives an owner's erased resumes to people who have no others, and returns those people. */
async function partErased(tx: Transaction, owner: number, erased: Set<string>, before: Holdings): Promise<number[]> {
  const resumes = await readResumes(tx, 'owner_id', [owner]);
  if (resumes.every(({ hash }) => erased.has(hash))) return [owner];

  const going: number[] = [];
  const staying = new Set<number>();
  for (const [person, theirs] of groupBy(resumes, ({ personId }) => personId)) {
    const hashes = theirs.map(({ hash }) => hash);
    const [barred, spared] = [hashes.filter((hash) => erased.has(hash)), hashes.filter((hash) => !erased.has(hash))];
    if (barred.length === 0) staying.add(person);
    else if (spared.length === 0) going.push(person);
    else {
      // The id went, and the other resumes stayed: the user had said that the decisions were the erased person's.
      const wasIdErased = !before.people.has(person) && spared.some((hash) => before.hashes.has(hash));
      const other = (await lastIdOf(tx.db, 'people')) + 1;
      await addPeople(tx, [other]);
      await moveDocuments(tx, wasIdErased ? spared : barred, owner, other);
      going.push(wasIdErased ? person : other);
      staying.add(wasIdErased ? other : person);
    }
  }
  await applyMerges(tx, [owner], (person) => staying.has(person));
  return going;
}

/** A resume that outlived the erasure is somebody else's, however like the erased person's it is. */
async function erasedAmong(tx: Transaction, resumes: StoredResume[], before: Holdings): Promise<Set<string>> {
  const unseen = resumes.filter(({ hash }) => !before.hashes.has(hash));
  const barred = await barredHashes(
    tx,
    resumes.map(({ hash }) => hash),
  );
  return new Set([...barred, ...(await ofErasedPeople(tx, unseen)).map(({ hash }) => hash)]);
}

/** Returns how many people's erasures it began. */
export async function eraseAgain(tx: Transaction, before: Holdings): Promise<number> {
  const resumes = await readResumes(tx, 'hash', (await readHoldings(tx)).hashes);
  const erased = await erasedAmong(tx, resumes, before);
  const owners = new Set(resumes.filter(({ hash }) => erased.has(hash)).map(({ ownerId }) => ownerId));
  const people: number[] = [];
  for (const owner of owners) people.push(...(await partErased(tx, owner, erased, before)));
  await beginErasures(tx, people);
  return people.length;
}
