import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { resumeOf, WELDER_AD, WELDERS } from '../support/applicants.ts';
import { plainsift } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { filesHolding, openAgent } from '../support/workspace.ts';

async function screened() {
  const workspace = await openAgent();
  const dropped = join(workspace.imports, 'dropped');
  cpSync(scratchFolder(WELDERS), dropped, { recursive: true });
  workspace.agent.settings.change({ synonyms: [['TIG welding', 'MIG welding']] });
  const { jobId, idOf } = await workspace.rank(WELDER_AD, dropped);
  const candidateId = idOf('Perpetua Vandersloot');
  await workspace.agent.decisions.correctStatus({
    jobId,
    candidateId,
    criterion: 'Blueprint reading',
    status: 'met',
    note: null,
  });
  await workspace.agent.decisions.decide({ jobId, candidateIds: [candidateId], decision: 'advance', reason: null });
  return { ...workspace, jobId, idOf, candidateId };
}

async function stateOf({ rankings, people, jobs }, jobId, candidateId) {
  const { runs } = await jobs.past(jobId);
  const state = [
    (await rankings.table({ jobId })).rows,
    await people.get(candidateId),
    await jobs.savedReport(jobId, runs[0].id),
  ];
  // Paths follow the workspace to its new place.
  return JSON.parse(JSON.stringify(state).replaceAll(/plainsift-\w+/g, 'workspace'));
}

it('gives the same history and rankings in another place, from a backup made while in use', async () => {
  const { agent, folder, jobId, candidateId, close } = await screened();
  await agent.screening.update(jobId);
  const before = await stateOf(agent, jobId, candidateId);
  writeFileSync(join(folder, 'secrets.json'), '{"model_key":"not-for-backups"}');
  const [{ backup }] = (await plainsift(folder, ['backup', scratchFolder(), '--json'])).lines;
  expect(filesHolding(backup, 'not-for-backups')).toEqual([]);
  await close();
  rmSync(folder, { recursive: true });

  const elsewhere = scratchFolder();
  expect((await plainsift(elsewhere, ['restore', backup, '--yes'])).status).toBe(0);
  expect(await stateOf((await openAgent(elsewhere)).agent, jobId, candidateId)).toEqual(before);
});

it('can take a restore back, and keeps the erased erased', async () => {
  const { agent, backups, folder, jobId, idOf, candidateId } = await screened();
  const backup = await backups.make();
  await agent.decisions.note({ jobId, candidateId, text: 'After the backup' });
  await agent.privacy.erase([idOf('Ottoline Quarrington')]);
  const notes = async () => (await agent.decisions.applications(jobId)).flatMap((application) => application.notes);

  const { previous, erasedAgain } = await backups.restore(backup.path);
  expect([await notes(), erasedAgain, filesHolding(folder, 'quarrington')]).toEqual([[], 1, []]);
  expect((await backups.list()).map(({ path }) => path)).toEqual([previous.path, backup.path]);
  await backups.restore(previous.path);
  expect(await notes()).toEqual(['After the backup']);
});

it('changes nothing when the backup is damaged, or is none', async () => {
  const { agent, backups, jobId, candidateId } = await screened();
  const before = await stateOf(agent, jobId, candidateId);
  const { path } = await backups.make();
  writeFileSync(join(path, 'history.db'), 'not a database');
  await expect(backups.restore(path)).rejects.toThrow('damaged');
  await expect(backups.restore(scratchFolder())).rejects.toThrow('is not a backup');
  expect(await stateOf(agent, jobId, candidateId)).toEqual(before);
});

it('forgets text that was pasted, and facts that were remembered, after the backup', async () => {
  const { agent, backups, rank } = await openAgent();
  const { memory } = await agent.assistant();
  const { files } = await rank(WELDER_AD, scratchFolder({ ...WELDERS, 'torn.pdf': '%PDF-1.7 and no more' }));
  const backup = await backups.make();
  await agent.library.pasteText(files.problems[0].hash, resumeOf('Ines Harrowgate'));
  await memory.save({ path: 'facts.md', text: 'We pay more for nights.' });
  await memory.save({ path: 'skills/calls.md', text: 'Ask about notice.' });
  const state = async () => [
    (await agent.library.status()).files.problems.length,
    (await agent.people.find('Harrowgate')).candidates.length,
    (await memory.pages()).map(({ text }) => text),
  ];

  const { previous } = await backups.restore(backup.path);
  expect(await state()).toEqual([1, 0, ['']]);
  await backups.restore(previous.path);
  expect(await state()).toEqual([0, 1, ['We pay more for nights.', 'Ask about notice.']]);
});
