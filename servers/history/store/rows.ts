/** Joins the rows of lists to their people. A list is somebody's record of who is who, so less proof will do than between resumes. */
import { agreementOf, wordsOf } from '../../../common/identity/names.ts';
import type { Transaction } from '../database/history.ts';
import { among, groupBy } from '../database/queries.ts';
import type { Input } from './ids.ts';
import { placeResumes } from './placement.ts';
import { readResumes } from './resumes.ts';

/** An address that stands on more documents is an agency's. */
const MOST_HOLDERS = 20;
/** The "kat" of Kate and Katherine. */
const LETTERS_OF_A_SHORT_FORM = 3;

/** A family can share an address, and a surname with it. */
function couldBeOnePersons(first: string | null, second: string | null): boolean {
  const [one = [], other = []] = [first, second].map((name) => wordsOf(name ?? ''));
  const shortened = (name: string[]): string[] => name.map((word) => word.slice(0, LETTERS_OF_A_SHORT_FORM));
  const isShortForm =
    one.some((word) => other.includes(word)) && agreementOf(shortened(one), shortened(other)) !== 'not';
  return isShortForm || agreementOf(one, other) !== 'not';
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
    .select(['own.hash as row', 'own.name as listed', 'other.hash', 'other.name', 'other.person_id'])
    .where('given.contact', 'in', uncommon)
    .whereRef('other.person_id', '!=', 'own.person_id')
    .orderBy('other.id')
    .execute();
  return [...groupBy(found, ({ row }) => row)].flatMap(([row, others]): [string, string][] => {
    const [first] = others;
    const fit = others.every(
      ({ listed, name, person_id }) => person_id === first?.person_id && couldBeOnePersons(listed, name),
    );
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
