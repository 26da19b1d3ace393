import { UserError } from '../../../common/errors.ts';
import { type NewPosting, POSTINGS_AT_ONCE, type Posting } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { among, groupBy } from '../database/queries.ts';
import { type Input, jobId, numberIn, type Output, rowOf } from '../store/ids.ts';
import { hashOfAd } from '../store/jobs.ts';

const unknownPosting = (id: string): UserError => new UserError('NOT_FOUND', `There is no posting ${id}.`);

async function readFrom({ db }: Transaction, first: number, limit: number): Promise<Posting[]> {
  const rows = await db
    .selectFrom('postings')
    .selectAll()
    .where('id', '>=', first)
    .orderBy('id')
    .limit(limit)
    .execute();
  const ids = rows.map(({ id }) => id);
  const listings = groupBy(
    await db.selectFrom('listings').selectAll().where('posting_id', 'in', ids).orderBy('vanished_at').execute(),
    (listing) => listing.posting_id,
  );
  // A posting is tracked for as long as its application stands, so undoing that puts it back in the inbox.
  const logged = await db.selectFrom('standing_actions').select('job_id').where('kind', '=', 'logged').execute();
  const tracked = new Set(logged.map((action) => action.job_id));

  return rows.map(({ id, text_hash, dismissed, job_id, ...posting }) => {
    const ends = listings.get(id)?.map((listing) => listing.vanished_at) ?? [];
    const job = job_id !== null && tracked.has(job_id) ? jobId(job_id) : null;
    const untracked = dismissed ? 'dismissed' : 'inbox';
    return {
      ...posting,
      id: `P-${id}`,
      vanished_at: ends.includes(null) ? null : (ends.at(-1) ?? null),
      tray: job ? 'tracked' : untracked,
      job_id: job,
    };
  });
}

export async function listPostings(tx: Transaction, cursor = '0'): Promise<Output<'list_postings'>> {
  const postings = await readFrom(tx, numberIn(cursor), POSTINGS_AT_ONCE);
  const last = postings[POSTINGS_AT_ONCE - 1];
  return { postings, next_cursor: last && String(rowOf(last.id) + 1) };
}

export async function requirePosting(tx: Transaction, id: string): Promise<Posting> {
  const [posting] = await readFrom(tx, rowOf(id), 1);
  if (posting?.id !== id) throw unknownPosting(id);
  return posting;
}

export async function withSameText({ db }: Transaction, { text }: NewPosting): Promise<number | undefined> {
  const row = await db.selectFrom('postings').select('id').where('text_hash', '=', hashOfAd(text)).executeTakeFirst();
  return row?.id;
}

export async function insertPosting({ db, now }: Transaction, posting: NewPosting): Promise<number> {
  const { id } = await db
    .insertInto('postings')
    .values({ ...posting, text_hash: hashOfAd(posting.text), added_at: now, dismissed: 0 })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** Returns how many were new. */
export async function addPostings(tx: Transaction, postings: NewPosting[]): Promise<number> {
  let added = 0;
  for (const posting of postings) {
    if (await withSameText(tx, posting)) continue;
    await insertPosting(tx, posting);
    added++;
  }
  return added;
}

export async function triagePostings({ db }: Transaction, input: Input<'triage_postings'>): Promise<void> {
  const changed = await db
    .updateTable('postings')
    .set({ dismissed: Number(input.dismissed), job_id: input.job_id ? rowOf(input.job_id) : undefined })
    .where('id', 'in', among(input.posting_ids.map(rowOf)))
    .returning('id')
    .execute();
  const found = new Set(changed.map(({ id }) => id));
  const missing = input.posting_ids.find((id) => !found.has(rowOf(id)));
  if (missing) throw unknownPosting(missing);
}
