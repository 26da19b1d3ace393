import { performance } from 'node:perf_hooks';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';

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
  const queue = new PQueue({ concurrency: width });
  const failures: unknown[] = [];
  function giveUp(error: unknown): void {
    failures.push(error);
    queue.clear();
  }
  for (const item of items) void queue.add(() => work(item).catch(giveUp));
  await queue.onIdle();
  if (failures.length > 0) throw failures[0];
}

/** An answer takes several turns, one for each call to a server, and waits this long before each. */
const LONGEST_TURN_MS = 4;

/**
 * Reading the clock can cost more than an item does. After so many `looks` in a row that were under these `ms` apart,
 * it is read only once for so many `items`.
 */
const LIGHT = { looks: 64, ms: 0.1, items: 8 };

/** Other work is over when it has used less than this `share` of so many `ms`. It is given way to so many `times` in a row. */
const LULL = { ms: 30, share: 0.2, times: 8 };

/** A pause for work that may have nobody waiting for it. If other work has turned up, it lasts until there is a lull. */
export async function giveWay(): Promise<void> {
  const paused = performance.now();
  await nextTurn();
  let isBusy = performance.now() - paused > 1;
  for (let times = 0; isBusy && times < LULL.times; times++) {
    const before = performance.eventLoopUtilization();
    await sleep(LULL.ms);
    isBusy = performance.eventLoopUtilization(before).utilization > LULL.share;
  }
}

/** `Array.map` for long work: it pauses often enough for the window's requests to be answered meanwhile. */
export async function mapPolitely<Item, Result>(
  items: readonly Item[],
  work: (item: Item, index: number) => Result,
  pause: () => Promise<void> = nextTurn,
): Promise<Result[]> {
  const results: Result[] = [];
  let turnStarted = performance.now();
  let [lookedAt, lightLooks] = [turnStarted, 0];
  for (const item of items) {
    results.push(work(item, results.length));
    if (lightLooks > LIGHT.looks && results.length % LIGHT.items !== 0) continue;
    const now = performance.now();
    lightLooks = now - lookedAt < LIGHT.ms ? lightLooks + 1 : 0;
    lookedAt = now;
    if (now - turnStarted > LONGEST_TURN_MS) {
      await pause();
      lookedAt = turnStarted = performance.now();
    }
  }
  return results;
}

/** Keeps the first few of the items that it is offered, without sorting the rest. */
export class FirstFew<Item> {
  private kept: Item[] = [];
  /** Nothing that comes after it is kept. Undefined until enough have been offered. */
  last: Item | undefined;

  constructor(
    private readonly count: number,
    private readonly compare: (a: Item, b: Item) => number,
  ) {}

  offer(item: Item): void {
    if (this.last !== undefined && this.compare(item, this.last) > 0) return;
    if (this.kept.push(item) > 2 * this.count) this.last = this.sorted().at(-1);
  }

  sorted(): Item[] {
    this.kept = this.kept.sort(this.compare).slice(0, this.count);
    return this.kept;
  }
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
