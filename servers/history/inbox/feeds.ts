import { UserError } from '../../../common/errors.ts';
import { type Feed, FeedSource } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { type Input, rowOf } from '../store/ids.ts';

export async function readFeeds({ db }: Transaction): Promise<Feed[]> {
  const rows = await db
    .selectFrom('feeds')
    .leftJoin('listings', (join) => join.onRef('feed_id', '=', 'id').on('vanished_at', 'is', null))
    .selectAll('feeds')
    .select(({ fn }) => fn.count<number>('posting_id').distinct().as('listed'))
    .groupBy('id')
    .orderBy('id')
    .execute();
  return rows.map((row) => ({ ...row, id: `F-${row.id}`, source: FeedSource.parse(JSON.parse(row.source)) }));
}

export async function requireFeed(tx: Transaction, id: string): Promise<Feed> {
  const feed = (await readFeeds(tx)).find((each) => each.id === id);
  if (!feed) throw new UserError('NOT_FOUND', `There is no feed ${id}.`);
  return feed;
}

export async function saveFeed(tx: Transaction, source: FeedSource): Promise<Feed> {
  const json = JSON.stringify(source);
  const known = await tx.db.selectFrom('feeds').select('id').where('source', '=', json).executeTakeFirst();
  const insert = tx.db.insertInto('feeds').values({ source: json }).returning('id');
  const { id } = known ?? (await insert.executeTakeFirstOrThrow());
  return requireFeed(tx, `F-${id}`);
}

export async function updateFeed(tx: Transaction, { feed_id, ...change }: Input<'update_feed'>): Promise<void> {
  const { problem, run } = { ...(await requireFeed(tx, feed_id)), ...change };
  await tx.db.updateTable('feeds').set({ problem, run }).where('id', '=', rowOf(feed_id)).execute();
}

export async function removeFeed(tx: Transaction, id: string): Promise<void> {
  await requireFeed(tx, id);
  await tx.db.deleteFrom('feeds').where('id', '=', rowOf(id)).execute();
}
