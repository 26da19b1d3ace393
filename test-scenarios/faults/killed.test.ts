/** Each process is killed at seeded moments of reading, ranking and deciding. FAULT_SEEDS=20 tries more moments. */
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { createDice } from '../bench/dice.ts';
import { familyOf, processes } from '../support/family.ts';
import { scratchFolder } from '../support/scratch.ts';
import { insist, openJob, welders } from './open-job.ts';

const PEOPLE = 150;
const SEEDS = Array.from({ length: Number(process.env.FAULT_SEEDS ?? 1) }, (_, seed) => seed);

/** Kills in each phase. A backend that dies a fourth time within a minute is not started again. */
const VICTIMS = [
  { script: 'history-server.js', reading: 3, ranking: 3, deciding: 3 },
  { script: 'filesystem-server.js', reading: 3, ranking: 3, deciding: 1 },
  { script: 'file-reader.js', reading: 1, ranking: 0, deciding: 0 },
  { script: 'backend.js', reading: 1, ranking: 1, deciding: 1 },
];

describe.skipIf(process.platform === 'win32').each(SEEDS)('with seed %i', (seed) => {
  it.each(VICTIMS)('nothing is lost, doubled or left running when $script is killed', async ({ script, ...kills }) => {
    const dice = createDice(`${script} ${seed}`);
    const { client, post, ranked, rootPid, stop } = await openJob();
    const seen = new Set();

    async function find() {
      const family = await familyOf(rootPid);
      for (const { pid } of family) seen.add(pid);
      return family.find(({ command }) => command.includes(script));
    }

    /** Starts the work so many times, and each time kills the victim in the middle of it. */
    async function underFire(times, work) {
      for (let kill = 0; kill < times; kill++) {
        await insist(() => client.library.status.query());
        await expect.poll(find, { interval: 10 }).toBeDefined();
        const { pid } = await find();
        const working = work();
        await sleep(dice.between(0, 60));
        process.kill(pid, 'SIGKILL');
        await working;
        await expect.poll(async () => (await find())?.pid).not.toBe(pid);
      }
    }

    const view = await post(scratchFolder(welders(PEOPLE)));
    await underFire(kills.reading, () => {});
    const first = await ranked(view);
    expect((await insist(() => client.library.status.query())).files).toMatchObject({ read: PEOPLE, problems: [] });
    expect(first).toHaveLength(PEOPLE);

    const { criteria } = await insist(() => client.jobs.get.query(view));
    const save = (kept) => insist(() => client.screening.saveCriteria.mutate({ ...view, criteria: kept }));
    let edits = 0;
    await underFire(kills.ranking, () => save(criteria.slice(edits++ % 2)));
    await save(criteria);
    const scores = (rows) => rows.map(({ id, score }) => [id, score]);
    expect(scores(await ranked(view))).toEqual(scores(first));

    const confirmed = [];
    const waiting = first.map(({ id }) => id);
    async function decideOnSome() {
      for (const id of waiting.splice(0, 8)) {
        const made = client.decisions.decide.mutate({ ...view, candidateIds: [id], decision: 'maybe', reason: null });
        await made.then(
          () => confirmed.push(id),
          // Only the backend's own death may leave the window without a confirmation.
          () => expect(script).toBe('backend.js'),
        );
      }
    }
    await underFire(kills.deciding, decideOnSome);
    await insist(() => client.jobs.list.query());
    await decideOnSome();
    expect(confirmed.length).toBeGreaterThanOrEqual(8);
    for (const candidateId of confirmed) {
      const { events } = await client.people.get.query({ candidateId });
      expect(events.filter(({ detail }) => detail.kind === 'decision')).toHaveLength(1);
    }

    await find();
    await stop();
    await expect.poll(async () => (await processes()).filter(({ pid }) => seen.has(pid))).toEqual([]);
  });
});
