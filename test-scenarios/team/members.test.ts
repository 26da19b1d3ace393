import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { reachHistory } from '../../main/launch.ts';
import { hear } from '../conversations/conversations.ts';
import { resumeOf, STRONG, WELDER_AD, WELDER_NAMES, WELDERS } from '../support/applicants.ts';
import { emlOf } from '../support/inbox.ts';
import { scratchFolder } from '../support/scratch.ts';
import { addMember, serveHistory } from '../support/team.ts';
import { AS_OF, filesHolding, openAgent } from '../support/workspace.ts';

const now = () => new Date(`${AS_OF}T12:00:00`);

async function teamOf(...names: string[]) {
  const there = scratchFolder();
  const tokens = new Map();
  for (const name of names) tokens.set(name, await addMember(there, name));
  const { address, whileSilent } = await serveHistory(there);
  const environmentOf = (name) => ({ PLAINSIFT_HISTORY_URL: address, PLAINSIFT_HISTORY_TOKEN: tokens.get(name) });
  return {
    there,
    whileSilent,
    clientOf(name) {
      const client = reachHistory({ address, token: tokens.get(name) });
      onTestFinished(client.close);
      return client;
    },
    open: (name, folder = scratchFolder()) => openAgent(folder, { environment: environmentOf(name), now }),
  };
}

const namesIn = async ({ agent }, jobId) => (await agent.rankings.table({ jobId })).rows.map(({ name }) => name);

test('a colleague without the folder ranks, reads and searches the same resumes, and follows its changes', async () => {
  const { there, open, whileSilent, clientOf } = await teamOf('Ana', 'Ben');
  const opening = whileSilent(() => Promise.all([open('Ana'), open('Ben')]));
  await expect(opening, 'a silent server keeps nobody out').resolves.toHaveLength(2);
  const [ana, ben] = await opening;
  const history = clientOf('Ben');
  const troubles = [];
  ben.agent.subscribe((event) => event.type === 'trouble' && troubles.push(event.message));
  const { 'lukasz.txt': zipped, 'ottoline.txt': attached, ...loose } = WELDERS;
  const mail = await emlOf({ from: 'Tam Reyes <tam@example.com>', attachments: { 'cv.txt': attached } });
  const pdf = readFileSync(new URL('../fixtures/formats/ward-sister.pdf', import.meta.url));
  const folder = scratchFolder({
    ...loose,
    'application.eml': mail,
    'more.zip': zipSync({ 'lukasz.txt': strToU8(zipped) }),
    'sister.pdf': pdf,
  });
  const { jobId, rows, idOf } = await ana.rank(WELDER_AD, folder);
  const { runs } = await ana.agent.jobs.past(jobId);

  // Ben has heard of the job, and has none of its resumes yet.
  await ben.agent.screening.update(jobId);
  expect(await namesIn(ben, jobId)).toEqual([]);
  expect((await ben.agent.jobs.past(jobId)).runs).toEqual(runs);
  expect(troubles.splice(0)).toEqual([expect.stringMatching(/not recorded.*still arriving/)]);

  ben.agent.stayCurrent();
  await expect.poll(async () => (await ben.agent.rankings.table({ jobId })).rows).toEqual(rows);
  for (const { id } of rows) {
    const review = await ana.agent.rankings.review({ jobId }, id);
    expect(await ben.agent.rankings.review({ jobId }, id)).toEqual({ ...review, hasPages: false });
  }
  const { rows: withFacts } = await ben.agent.rankings.factTable({ jobId });
  expect(withFacts[0].glance.source.text).toBe('E-mail, 1 Dec 2026');
  expect(filesHolding(there, 'Tam Reyes')).toEqual([]);
  const { hits } = await ben.agent.search.find({ query: 'dough' });
  expect(hits).toMatchObject([{ id: idOf('Barnaby Oyelowo') }]);
  await ben.agent.screening.update(jobId);
  expect((await ben.agent.jobs.past(jobId)).runs, 'the same ranking is not recorded twice').toEqual(runs);
  await expect(ben.agent.jobs.savedReport(jobId, runs[0].id)).rejects.toThrow('on the computer of the colleague');

  // Without a folder of his own, Ben still embeds: only that looks for the model.
  ben.agent.settings.change({ embeddings: true, model_folder: scratchFolder() });
  await expect.poll(() => troubles.join()).toMatch(/Search by meaning.*model folder/);
  ben.agent.settings.change({ embeddings: false });

  const marksOf = async ({ agent }) => (await agent.rankings.table({ jobId })).rows.map(({ statuses }) => statuses);
  const before = await marksOf(ana);
  ana.agent.settings.change({ synonyms: [['blueprint reading', 'laminated dough']] });
  await ana.agent.library.read();
  expect(await marksOf(ana)).not.toEqual(before);
  await expect.poll(() => marksOf(ben)).toEqual(await marksOf(ana));

  const people = async () => (await ben.agent.library.inventory()).candidates.map(({ document }) => document.name);
  writeFileSync(join(folder, 'ines.txt'), resumeOf('Ines Harrowgate', { work: STRONG }));
  rmSync(join(folder, 'perpetua.txt'));
  await ana.agent.library.read();
  await expect.poll(people).toContain('Ines Harrowgate');
  await expect.poll(people).not.toContain('Perpetua Vandersloot');
  const { changes } = await history.call('list_changes', { cursor: '' });
  expect(changes.slice(-2).map(({ kind }) => kind)).toEqual(['shared', 'withdrawn']);
  const hashes = changes.flatMap(({ files = [] }) => files.map(({ hash }) => hash));
  const { texts } = await history.call('get_shared_texts', { hashes: [hashes.at(-1), hashes[0]] });

  // A folder that is only unplugged stays shared. One that is removed does not.
  renameSync(folder, `${folder} unplugged`);
  await ana.agent.library.read().finally(() => renameSync(`${folder} unplugged`, folder));
  const second = await ben.rank('Pastry Chef\n\nRequirements:\n- Laminated dough\n');
  expect([second.rows[0].name, second.rows.length]).toEqual(['Barnaby Oyelowo', 5]);
  expect(ben.agent.settings.read().folders).toEqual([]);
  await ana.agent.library.removeFolder(folder);
  await expect.poll(people).toEqual([]);
  await ben.agent.screening.update(jobId);
  expect((await ben.agent.jobs.past(jobId)).runs).toEqual(runs);
  expect(troubles.at(-1)).toMatch(/not recorded.*nobody shares/);

  // A file that was saved over another has its plain name once that one is withdrawn.
  const paths = async () => (await ben.agent.library.inventory()).candidates.map(({ file }) => file);
  const place = { path: '/desk/cv.txt', modified: now().toISOString() };
  const versions = texts.map((text) => ({ ...text, ...place }));
  const { files } = await history.call('share_files', { folder: '/desk', sample: false, files: versions });
  await expect.poll(paths).toHaveLength(2);
  await history.call('withdraw_files', { file_ids: [files[0].id] });
  await expect.poll(paths).toEqual([place.path]);

  // A folder that nobody ever shared does not keep the others from being recorded.
  const { criteria } = await ben.agent.jobs.get(jobId);
  const posting = { text: 'Fitter', title: 'Fitter', company: null, criteria, folders: ['/desk', '/nobodys'] };
  const { job } = await history.call('save_job', posting);
  await ben.agent.library.idle();
  await ben.agent.screening.update(job.id);
  expect((await ben.agent.jobs.past(job.id)).runs).toHaveLength(1);
});

test('an erasure reaches a member who was away, spares their work from before the team, and so does leaving', async () => {
  const { there, open, clientOf } = await teamOf('Ana', 'Ben');
  const home = scratchFolder({ 'memory/facts.md': '- Barnaby Oyelowo wants nights.\n- Parking is free.\n' });
  // In Ben's own history, each of the first ids was somebody else's.
  const earlier = [1, 2, 3, 4].map((id) => `${id}. Tam Reyes [C-${id}]: 80.0, Go\n`).join('');
  mkdirSync(join(home, 'reports', 'J-1'), { recursive: true });
  writeFileSync(join(home, 'reports', 'J-1', 'earlier.txt'), earlier);
  const [ana, ben] = await Promise.all([open('Ana'), open('Ben', home)]);
  const { 'lukasz.txt': zipped, ...loose } = WELDERS;
  const folder = scratchFolder({ ...loose, 'more.zip': zipSync({ 'lukasz.txt': strToU8(zipped) }) });
  const { jobId, idOf } = await ana.rank(WELDER_AD, folder);

  await ben.agent.library.read();
  await ben.agent.screening.saveCriteria(jobId, (await ben.agent.jobs.get(jobId)).criteria.slice(1));
  const assistant = await ben.agent.assistant();
  await hear(assistant, 'chat', 'tell me about Ottoline');
  expect((await hear(assistant, 'chat', 'tell me about Barnaby')).answer).toContain('Pastry Chef');
  await ben.close();
  const traces = ['Oyelowo', 'Pastry Chef'];
  const places = new Set(traces.flatMap((trace) => filesHolding(home, trace)).map((file) => /^[a-z]+/.exec(file)[0]));
  expect(places).toEqual(new Set(['index', 'memory', 'reports', 'threads']));

  await ana.agent.privacy.erase([idOf('Barnaby Oyelowo')]);
  const back = await open('Ben', home);
  for (const trace of traces) {
    expect([home, there, ana.folder].flatMap((folder) => filesHolding(folder, trace))).toEqual([]);
  }
  expect((await (await back.agent.assistant()).thread('chat')).turns).toHaveLength(1);
  expect((await namesIn(back, jobId)).sort()).toEqual(WELDER_NAMES.slice(0, 3).sort());
  expect(readFileSync(join(home, 'reports', 'J-1', 'earlier.txt'), 'utf8')).toBe(earlier);
  expect(back.agent.privacy.takeNotice(), 'the file is not his').toBeNull();

  // Ana's decision keeps the score that she saw, whichever a colleague recorded last.
  const [{ id, score, verdict }] = (await ana.agent.rankings.table({ jobId })).rows;
  const { criteria_version } = await ana.agent.jobs.get(jobId);
  const scores = [{ candidate_id: id, score: 1, verdict }];
  await clientOf('Ben').call('record_scores', { job_id: jobId, criteria_version, scores });
  await ana.agent.decisions.decide({ jobId, candidateIds: [id], decision: 'advance', reason: null });
  expect((await ana.agent.people.get(id)).events[0].scored).toMatchObject({ score });

  await back.agent.privacy.erase([idOf('Łukasz Brändström')]);
  await ana.agent.privacy.finishInterrupted();
  expect(ana.agent.privacy.takeNotice()?.split('\n').slice(1)).toEqual([join(folder, 'more.zip')]);
  expect(ana.agent.privacy.takeNotice()).toBeNull();
  await back.close();

  const alone = await openAgent(home);
  expect(await alone.agent.library.status()).toMatchObject({ folders: [], people: 0 });
  await alone.close();
  expect(filesHolding(home, 'trailer frames').filter((file) => file.startsWith('index'))).toEqual([]);
});
