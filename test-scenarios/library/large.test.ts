import { writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { parse as parseCsv } from 'csv-parse/sync';
import { PDFParse } from 'pdf-parse';
import { expect, it } from 'vitest';
import { EVERYBODY } from '../../agent/recruiting/ranking/order.ts';
import { AS_RANKED } from '../../common/list/arrangement.ts';
import { openDatabase } from '../../common/sqlite.ts';
import { resumeOf, STRONG, WELDER_AD, WELDERS } from '../support/applicants.ts';
import { modelForTests } from '../support/model.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openAgent } from '../support/workspace.ts';

const model = await modelForTests();

const SIZE = 3010;
const KINDS = [
  { work: STRONG.slice(1) },
  { title: 'Welder', work: ['MIG welding of gates.'] },
  ...['Pastry Chef', 'Teacher', 'Driver', 'Cashier', 'Florist'].map((title) => ({ title, work: ['Came to work.'] })),
];

function crowd() {
  const resumes = Array.from({ length: SIZE - Object.keys(WELDERS).length }, (_, at) => {
    const person = { ...KINDS[at % KINDS.length], since: `March ${2005 + (at % 20)}`, email: `sam${at}@example.com` };
    return [`${at}.txt`, resumeOf('Sam Example', person)];
  });
  return { ...WELDERS, ...Object.fromEntries(resumes) };
}

/** The tools that the agent calls from now on. */
function callsOf({ filesystem }) {
  const [calls, { call }] = [[], filesystem];
  filesystem.call = (name, input, signal) => {
    calls.push(name);
    return call(name, input, signal);
  };
  return calls;
}

/** Somebody far down has the final score that they have in a small pile, wherever it is not marked as provisional. */
async function expectFinalScores(agent, library) {
  const { rankings, decisions, people } = agent;
  agent.settings.change({ embeddings: true });
  async function rank(title, folder) {
    const text = `${title}\n\nRequirements:\n- At least 3 years of experience\n- Forklift certification`;
    const request = { text, folders: [folder], must: [], embeddings: true };
    return { jobId: (await agent.screening.match(request)).ranking.job.id };
  }
  const pile = (await rankings.table(await rank('Pipe Welder', scratchFolder(WELDERS)))).rows;
  const view = await rank('Pipe welder', library);
  const { id, score, statuses } = pile.find(({ name }) => name === 'Barnaby Oyelowo');
  const final = { id, score, statuses, provisional: false, flags: [] };

  const everybody = (await rankings.table(view, EVERYBODY)).rows;
  const waiting = everybody.find((row) => row.id === id);
  expect(everybody.slice(0, 100).some(({ provisional }) => provisional)).toBe(false);
  expect(waiting).toMatchObject({ provisional: true, flags: [expect.stringContaining('Provisional')] });
  expect(waiting.score).not.toBe(score);
  const exported = async (request) => String((await agent.export({ ...view, ...request })).bytes);
  expect(await exported({ format: 'txt' })).toContain(`[${id}]: ${waiting.score.toFixed(1)} (provisional)`);

  expect(await rankings.review(view, id)).toMatchObject(final);
  expect(await exported({ format: 'txt', candidateIds: [id] })).toContain(`[${id}]: ${score.toFixed(1)},`);
  expect((await rankings.report(view, 160)).quoted.filter(({ provisional }) => !provisional)).toHaveLength(160);
  await decisions.decide({ ...view, candidateIds: [id], decision: 'maybe', reason: null });
  expect((await people.get(id)).events.find(({ scored }) => scored).scored).toMatchObject({ score });
  expect((await rankings.table(view)).rows.find((row) => row.id === id)).toMatchObject(final);
}

it('shows and records a library by its leaders, and loses nobody below them', async () => {
  const folder = scratchFolder(crowd());
  const workspace = await openAgent();
  const { rankings, decisions, people, jobs, search, library, privacy } = workspace.agent;
  const { jobId, size, rows } = await workspace.rank(WELDER_AD, folder);
  const view = { jobId };
  const { counts, distribution } = (await jobs.get(jobId)).latest_run;
  const everybody = (await rankings.table(view, EVERYBODY)).rows;
  const given = (wanted) => everybody.filter(({ verdict }) => verdict === wanted).length;
  expect([size, everybody.length]).toEqual([SIZE, SIZE]);
  expect(rows).toEqual(everybody.slice(0, 100));
  expect(counts).toEqual({ go: given('go'), maybe: given('maybe'), no_go: given('no_go') });
  const from = (least) => everybody.filter(({ score }) => score >= least).length;
  expect(distribution.map((band) => band.from)).toEqual([0, 50, 55, 60, 65, 70, 75, 80, 85, 90, 95]);
  expect(distribution.map((band) => band.people)).toEqual(
    distribution.map((band, at) => from(band.from) - from(distribution[at + 1]?.from ?? 101)),
  );

  // The history has the leaders, and whoever is decided on, with their score of that moment.
  const chef = everybody.find(({ name }) => name === 'Barnaby Oyelowo');
  expect((await people.get(rows[0].id)).screenings).toMatchObject([{ rank: 1, out_of: SIZE }]);
  expect(await people.get(chef.id)).toMatchObject({ screenings: [], applications: [] });
  await decisions.decide({ jobId, candidateIds: [chef.id], decision: 'reject', reason: null });
  expect((await people.get(chef.id)).events[0].scored).toMatchObject({ score: chef.score });
  expect((await rankings.table(view)).rows).toEqual([...rows, chef]);
  expect((await rankings.census(view, 'rejected')).verdicts).toEqual({ go: 0, maybe: 0, no_go: 1 });

  // So has whoever is opened or exported, but not everybody for being in a spreadsheet.
  const scoresOf = async ({ id }) => (await people.get(id)).applications.map(({ score }) => score);
  const [opened, exported, passedOver] = [everybody[300], everybody[102], everybody[103]];
  await rankings.review(view, opened.id);
  await workspace.agent.export({ jobId, format: 'csv' });
  const pdf = await workspace.agent.export({ jobId, format: 'pdf', top: 103 });
  const { text } = await new PDFParse({ data: pdf.bytes }).getText();
  expect([exported, passedOver].map(({ file }) => text.includes(`sam${parse(file).name}@`))).toEqual([true, false]);
  expect(await Promise.all([opened, exported, passedOver].map(scoresOf))).toEqual([
    [opened.score],
    [exported.score],
    [],
  ]);
  expect((await rankings.table(view)).rows).toEqual([...rows, chef]);

  // Pages fit together in any order.
  const arrangement = { ...AS_RANKED, sort: 'years', verdict: 'no_go', decision: 'undecided' };
  const paged = [];
  for (let after: string | null | undefined; after !== null; ) {
    const page = await rankings.page(view, { stage: null, arrangement, after, limit: 700 });
    paged.push(...page.rows.map(({ id }) => id));
    after = page.next;
  }
  const wanted = everybody.filter(({ id, verdict }) => verdict === 'no_go' && id !== chef.id);
  expect(paged).toEqual(wanted.sort((a, b) => b.years - a.years).map(({ id }) => id));
  const listing = { stage: null, arrangement: { ...arrangement, search: 'florist' } };
  const florists = everybody.filter(({ title }) => title === 'Florist');
  const sheet = parseCsv((await workspace.agent.export({ jobId, format: 'csv', listing })).bytes, {
    bom: true,
    columns: true,
  });
  expect(await rankings.othersListed(view, listing)).toBe(429);
  expect(sheet.map(({ Rank }) => Number(Rank))).toEqual(florists.map(({ rank }) => rank));
  expect(await scoresOf(florists[0])).toEqual([]);
  const byName = { stage: null, arrangement: { ...AS_RANKED, search: 'perpetua' }, blind: false };
  const nameless = String((await workspace.agent.export({ jobId, format: 'csv', listing: byName, blind: true })).bytes);
  expect([parseCsv(nameless, { bom: true }).length, /perpetua/i.test(nameless)]).toEqual([2, false]);

  // Somebody far down leaves the table again with the decision that brought them.
  await decisions.decide({ jobId, candidateIds: [florists[0].id], decision: 'maybe', reason: null });
  const { revision } = await rankings.table(view);
  await decisions.undo({ jobId });
  expect((await rankings.table(view)).revision).toBeGreaterThan(revision);
  const { tally } = (await rankings.remainder(view)).counts;
  expect(tally.verdicts.go + tally.verdicts.maybe + tally.verdicts.no_go).toBe(SIZE - 101);

  // Somebody below the leaders is found in the job, as the assistant needs before it moves them.
  const deep = `${jobId}/${everybody[500].id}`;
  expect((await workspace.agent.pipeline.find(deep)).applications).toMatchObject([{ id: deep }]);

  // A watched folder is not listed for a new file, nor for a new job.
  await library.watching.hasChanged(folder);
  await library.read([folder]);
  const calls = callsOf(workspace);
  writeFileSync(join(folder, 'new.txt'), resumeOf('Ines Harrowgate', { work: ['Orbital welding.'] }));
  expect((await workspace.rank(`${WELDER_AD}- Orbital welding`, folder)).size).toBe(SIZE + 1);
  expect(calls).not.toContain('list_files');
  const [ines] = (await search.find({ query: 'orbital' })).hits;
  expect(ines.name).toBe('Ines Harrowgate');

  // An erased person's words leave the postings too.
  const index = openDatabase(join(workspace.folder, 'index.db'), { readonly: true });
  const segments = () => index.prepare('SELECT count(*) FROM segments WHERE length(data) > 0').pluck().get();
  const before = segments();
  await privacy.erase([ines.id]);
  expect([before, segments()]).toEqual([2, 1]);
  index.close();
  expect(await search.find({ query: 'orbital OR laminated' })).toMatchObject({ total: 1, searched: SIZE });

  // Reading the library again for a test of its own would take longer than all of this.
  if (model) await expectFinalScores(workspace.agent, folder);
});
