import { setImmediate as nextTurn } from 'node:timers/promises';

export function chunksOf<Item>(items: readonly Item[], size: number): Item[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}

/** Works through the items with at most `width` under way. After a failure it starts no more, and waits for the rest. */
export async function inParallel<Item>(
  items: Item[],
  width: number,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const queue = items.toReversed();
  async function lane(): Promise<void> {
    try {
      for (let item = queue.pop(); item !== undefined; item = queue.pop()) await work(item);
    } finally {
      queue.length = 0;
    }
  }
  const outcomes = await Promise.allSettled(Array.from({ length: width }, lane));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

const LONGEST_TURN_MS = 15;

/** `Array.map` for long work: it pauses often enough for the window's requests to be answered meanwhile. */
export async function mapPolitely<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let turnStarted = performance.now();
  for (const item of items) {
    results.push(work(item));
    if (performance.now() - turnStarted > LONGEST_TURN_MS) {
      await nextTurn();
      turnStarted = performance.now();
    }
  }
  return results;
}

/** Gathers every page of a listing. */
export async function allPages<Page extends { next_cursor?: string }>(
  fetchPage: (cursor: string | undefined) => Promise<Page>,
): Promise<Page[]> {
  const pages: Page[] = [];
  do pages.push(await fetchPage(pages.at(-1)?.next_cursor));
  while (pages.at(-1)?.next_cursor);
  return pages;
}
