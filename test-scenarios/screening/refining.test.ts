import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { resumeOf, WELDER_AD, WELDERS } from '../support/applicants.ts';
import { modelForTests } from '../support/model.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openAgent } from '../support/workspace.ts';

const model = await modelForTests();

it.skipIf(!model)('shows many new arrivals on words at once after a restart, and refines them afterwards', async () => {
  const folder = scratchFolder(WELDERS);
  const before = await openAgent(scratchFolder({ 'settings.json': '{}' }));
  const request = { text: WELDER_AD, folders: [folder], must: [], embeddings: true };
  const view = { jobId: (await before.agent.screening.match(request)).ranking.job.id };
  await before.close();

  const { agent } = await openAgent(before.folder);
  const state = async () => (await agent.rankings.news(view)).refinement.state;
  async function receive(...numbers) {
    for (const at of numbers) {
      writeFileSync(join(folder, `${at}.txt`), resumeOf('Sam Example', { email: `sam${at}@example.com` }));
    }
    await agent.library.read();
  }

  await receive(1, 2, 3, 4, 5, 6);
  expect((await agent.rankings.table(view)).rows).toHaveLength(10);
  expect(await state()).toBe('working');
  await expect.poll(state).toBe('ready');
  await agent.screening.update(view.jobId);
  expect(await state()).toBe('applied');

  await receive(7);
  await agent.screening.update(view.jobId);
  expect(await state()).toBe('applied');

  await receive(8, 9, 10, 11, 12, 13);
  await agent.screening.update(view.jobId);
  expect(await state()).toBe('working');
});

it.skipIf(!model)(
  'keeps a correction that is made while the ranking is being refined, and the refinement afterwards',
  async () => {
    const { agent, rank } = await openAgent(scratchFolder({ 'settings.json': '{}' }));
    const folder = scratchFolder(WELDERS);
    const { jobId, idOf } = await rank(WELDER_AD, folder);
    const candidateId = idOf('Barnaby Oyelowo');
    const correction = { jobId, candidateId, criterion: 'TIG welding', status: 'met', note: null };
    let correcting: Promise<string> | undefined;
    agent.subscribe((event) => {
      if (event.step === 'embed') correcting ??= agent.decisions.correctStatus(correction);
    });

    await agent.screening.match({ text: WELDER_AD, folders: [folder], must: [], embeddings: true });
    await correcting;
    expect((await agent.rankings.review({ jobId }, candidateId)).evidence[1]).toMatchObject({ via: 'user' });

    // An edit is previewed with meaning too, and pasting the ad again does not go back to words.
    const { criteria } = await agent.jobs.get(jobId);
    const edited = [agent.jobs.draft(criteria, 'Baking bread and pastries', 'must'), ...criteria.slice(2)];
    const { moves } = await agent.rankings.preview({ jobId }, edited);
    await agent.screening.saveCriteria(jobId, edited);
    await agent.screening.start(WELDER_AD, []);
    await agent.screening.nextRound(jobId, [candidateId]);
    const { rows, embeddings } = await agent.rankings.table({ jobId });
    expect([embeddings, moves.length > 0]).toEqual([true, true]);
    for (const { id, after } of moves) expect(rows.find((row) => row.id === id)).toMatchObject(after);
  },
);
