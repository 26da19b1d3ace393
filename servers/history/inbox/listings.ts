/** Ties what a feed lists to the postings that are kept, so that a job is one posting however often it is seen. */
import { sql } from 'kysely';
import type { NewPosting } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { among, insertRows } from '../database/queries.ts';
import { type Input, rowOf } from '../store/ids.ts';
import { hashOfAd } from '../store/jobs.ts';
import { requireFeed } from './feeds.ts';
import { insertPosting, withSameText } from './postings.ts';

/** As the database's `lower` gives it, which knows only A to Z. */
function folded(text: string | null): string | null {
  return text?.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) ?? null;
}

/** Within one feed these are not enough: a company can have two openings of one title in one town. */
async function fromAnotherSource({ db }: Transaction, feed: number, posting: NewPosting): Promise<number | undefined> {
  const { address, title, company, location } = posting;
  const row = await db
    .selectFrom('postings')
    .select('id')
    .where('id', 'not in', db.selectFrom('listings').select('posting_id').where('feed_id', '=', feed))
    .where(
      sql<boolean>`(address = ${address} OR (lower(title) = ${folded(title)} AND lower(company) = ${folded(company)}
        AND lower(location) IS NOT DISTINCT FROM ${folded(location)}))`,
    )
    .orderBy('id')
    .executeTakeFirst();
  return row?.id;
}

/** The text of a tracked posting stays as it was when the user applied. */
async function renew({ db }: Transaction, id: number, posting: NewPosting): Promise<void> {
  await db
    .updateTable('postings')
    .set({ ...posting, text_hash: hashOfAd(posting.text) })
    .where('id', '=', id)
    .where('job_id', 'is', null)
    .execute();
}

/** Returns how many postings were new. */
export async function recordListings(tx: Transaction, input: Input<'record_listings'>): Promise<number> {
  const feed_id = rowOf((await requireFeed(tx, input.feed_id)).id);
  const listed = tx.db.selectFrom('listings').select('posting_id').where('feed_id', '=', feed_id);
  let added = 0;
  for (const { key, ...posting } of input.listings) {
    const before = (await listed.where('key', '=', key).executeTakeFirst())?.posting_id;
    if (before) await renew(tx, before, posting);
    const known = before ?? (await withSameText(tx, posting)) ?? (await fromAnotherSource(tx, feed_id, posting));
    if (!known) added++;
    const posting_id = known ?? (await insertPosting(tx, posting));
    await insertRows(tx.db, 'listings', [{ feed_id, key, posting_id, vanished_at: null }], 'update');
  }
  return added;
}

/** Returns how many postings have vanished by it: those that no feed lists any more. */
export async function finishRefresh(tx: Transaction, { feed_id, keys }: Input<'finish_refresh'>): Promise<number> {
  const { db, now } = tx;
  const feed = rowOf((await requireFeed(tx, feed_id)).id);
  await db.updateTable('feeds').set({ refreshed_at: now, problem: null, run: null }).where('id', '=', feed).execute();
  const gone = await db
    .updateTable('listings')
    .set({ vanished_at: now })
    .where('feed_id', '=', feed)
    .where('vanished_at', 'is', null)
    .where('key', 'not in', among(keys))
    .returning('posting_id')
    .execute();
  const vanished = await db
    .selectFrom('postings')
    .select('id')
    .where('id', 'in', among(gone.map((listing) => listing.posting_id)))
    .where('id', 'not in', db.selectFrom('listings').select('posting_id').where('vanished_at', 'is', null))
    .execute();
  return vanished.length;
}
