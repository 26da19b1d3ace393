/** Joins the rows of lists to their people. A list is somebody's record of who is who, so less proof will do than between resumes. */
import { win32 } from 'node:path';
import { agreementOf, wordsOf } from '../../../common/identity/names.ts';
import { formsOf } from '../../../common/identity/short-names.ts';
import { IN_NO_MONTH } from '../../../common/identity/versions.ts';
import type { Transaction } from '../database/history.ts';
import { among, groupBy } from '../database/queries.ts';
import { isNamedAfter } from '../identity/comparison.ts';
import type { Input } from './ids.ts';
import { placeResumes } from './placement.ts';
import { readResumes } from './resumes.ts';

/** An address that stands on more documents is an agency's. */
const MOST_HOLDERS = 20;

/** A row, and another document with its address. */
interface Sharing {
  contact: string;
  listed: string | null;
  listedIn: string;
  name: string | null;
  file: string;
  latest_month: string | null;
}

/** A family can share an address, and a surname with it. */
function couldBeOnePersons({ contact, listed, listedIn, name, file, latest_month }: Sharing): boolean {
  const [one, other] = [wordsOf(listed ?? ''), wordsOf(name ?? '')];
  const [agreement, isRow] = [agreementOf(one, other), latest_month === IN_NO_MONTH];
  // Whoever keeps a list gives one person one name. The rows of a list lie in one folder.
  if (isRow && win32.dirname(file) === win32.dirname(listedIn)) return agreement === 'fully';
  if (isRow && listed === null && name === null) return true;
  if (agreement === 'unknown') return isNamedAfter({ names: [one, other] }, contact);
  return formsOf(one).some((form) => agreementOf(form, other) !== 'not');
}

/** Pairs of a row and a document of the one other person who has its e-mail address. */
async function pairsByAddress({ db }: Transaction, hashes: string[]): Promise<[string, string][]> {
  const rows = db
    .selectFrom('documents as own')
    .innerJoin('contacts as given', 'given.document_id', 'own.id')
    .where('own.hash', 'in', among(hashes))
    .where('given.contact', 'like', '%@%');
  const uncommon = db
    .selectFrom('contacts')
    .select('contact')
    .where('contact', 'in', rows.select('given.contact'))
    .groupBy('contact')
    .having(({ fn }) => fn.countAll(), '<=', MOST_HOLDERS);
  const found = await rows
    .innerJoin('contacts as shared', 'shared.contact', 'given.contact')
    .innerJoin('documents as other', 'other.id', 'shared.document_id')
    .select(['own.hash as row', 'own.name as listed', 'own.file as listedIn', 'given.contact'])
    .select(['other.hash', 'other.name', 'other.file', 'other.latest_month', 'other.person_id'])
    .where('given.contact', 'in', uncommon)
    .whereRef('other.person_id', '!=', 'own.person_id')
    .orderBy('other.id')
    .execute();
  return [...groupBy(found, ({ row }) => row)].flatMap(([row, others]): [string, string][] => {
    const [first] = others;
    const fit = others.every((other) => other.person_id === first?.person_id && couldBeOnePersons(other));
    return first && fit ? [[row, first.hash]] : [];
  });
}

export async function joinRows(tx: Transaction, { rows }: Input<'join_rows'>): Promise<void> {
  const pairs = [
    ...rows.flatMap(({ hash, same_as }) => same_as.map((other): [string, string] => [hash, other])),
    ...(await pairsByAddress(
      tx,
      rows.map(({ hash }) => hash),
    )),
  ];
  const resumes = new Map((await readResumes(tx, 'hash', pairs.flat())).map((resume) => [resume.hash, resume]));
  const tied = new Set<string>();
  for (const pair of pairs) {
    const [row, other] = pair.map((hash) => resumes.get(hash));
    // Two people whom the user has acted on, or parted, are joined only by the user.
    if (!row || !other || (row.fixed && other.fixed) || row.sameAs === other.hash || other.sameAs === row.hash)
      continue;
    const [from, to] = row.sameAs === null ? [row, other] : [other, row];
    if (from.sameAs !== null) continue;
    from.sameAs = to.hash;
    await tx.db.updateTable('documents').set({ same_as: to.hash }).where('id', '=', from.id).execute();
    tied.add(from.hash).add(to.hash);
  }
  if (tied.size > 0)
    await placeResumes(
      tx,
      [...resumes.values()].filter(({ hash }) => tied.has(hash)),
    );
}
