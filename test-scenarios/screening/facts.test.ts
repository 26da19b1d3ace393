import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { resumeOf, STRONG, WELDER_AD, WELDERS } from '../support/applicants.ts';
import { scratchFolder } from '../support/scratch.ts';
import { filesHolding, openAgent } from '../support/workspace.ts';

const NAME = 'Ines Harrowgate';
const INES = resumeOf(NAME, { work: STRONG }).replace(
  '\n\nExperience',
  '\nSharjah, UAE\nNotice period: 30 days\nVisa status: Visit visa\n\nExperience',
);
const GERMAN = `Erika Beispiel
erika@example.com

Berufserfahrung
Schweißerin bei der Beispiel GmbH, 2016 bis heute
Schweißen von Rohren für die Molkerei und Prüfung der Nähte mit dem Meister
`;
const UNDATED = 'Tobias Fennimore\ntobias@example.com\n\nExperience\nPipe Welder, Harbour Fabrication\n- TIG welding\n';
const TOLD = { pay: 'Ines wants AED 9,000 a month', home: 'Zanzibar', employer: 'Quillfeather Marine' };

it('shows the facts on every face, takes answers for every job, and hides or erases them when asked', async () => {
  const { agent, rank, folder: workspace } = await openAgent();
  const folder = scratchFolder({ ...WELDERS, [`${NAME}/cv.txt`]: INES, 'erika.txt': GERMAN, 'tobias.txt': UNDATED });
  const { jobId, idOf, rows } = await rank(WELDER_AD, folder);
  const other = await rank(
    WELDER_AD.replace('Pipe', 'Site').replace('- TIG', '- Notice period of at most 30 days\n- TIG'),
    folder,
  );
  const id = idOf(NAME);
  const glance = async (view) => (await agent.rankings.factTable(view)).rows.find((row) => row.id === id).glance;
  const asked = async () => (await agent.rankings.facts({ jobId }, id)).filter(({ question }) => question);
  const exported = async (format, blind) => String(Buffer.from((await agent.export({ jobId, format, blind })).bytes));
  const found = async (facts) => (await agent.search.find({ query: '', facts })).hits.map(({ name }) => name);

  const erika = rows.find(({ file }) => file.endsWith('erika.txt'));
  expect(erika).toMatchObject({ verdict: 'maybe', blockers: [], flags: [expect.stringContaining('Not in English')] });
  expect((await agent.search.find({ query: '', facts: { language: ['Not in English'] } })).total).toBe(1);

  expect(await found({ home: ['United Arab Emirates'], notice: ['Within 2 months'] })).toEqual([NAME]);
  expect(await found({ notice: ['Immediately'] })).toEqual([]);
  expect(await asked()).toMatchObject([{ key: 'pay', fact: null }]);

  const isDoubted = async (name) => (await agent.rankings.review({ jobId }, idOf(name))).areDatesInDoubt;
  expect([await isDoubted(NAME), await isDoubted('Tobias Fennimore')]).toEqual([false, true]);
  await agent.people.correct(idOf('Tobias Fennimore'), { years_experience: 6 });
  expect(await isDoubted('Tobias Fennimore')).toBe(false);

  const onNotice = async () => {
    const { criteria, evidence } = await agent.rankings.review({ jobId: other.jobId }, id);
    return evidence[criteria.findIndex(({ kind }) => kind === 'notice')];
  };
  const slip = await agent.people.correct(id, { notice: 'three months' });
  expect(await onNotice()).toMatchObject({ status: 'contradicted', via: 'user', quote: null });
  await agent.decisions.undo({ actionId: slip });
  expect(await onNotice()).toMatchObject({ status: 'met', quote: 'Notice period: 30 days' });
  await agent.people.correct(id, TOLD);
  expect(await asked()).toMatchObject([{ key: 'pay', fact: { text: TOLD.pay, isTold: true }, quote: null }]);
  expect(await glance({ jobId: other.jobId })).toMatchObject({
    pay: { amount: 9000 },
    notice: { text: '30 days' },
    employer: { text: TOLD.employer },
  });
  expect(await found({ home: ['Tanzania'] })).toEqual([NAME]);
  expect(parse(await exported('csv', false), { bom: true, columns: true })).toContainEqual(
    expect.objectContaining({ Name: NAME, Notice: '30 days', 'Lives in': 'Zanzibar (told to us)', Source: NAME }),
  );

  const blind = { jobId, blind: true };
  const hidden = [
    await agent.rankings.factTable(blind).then(({ rows, facets }) => [rows, facets]),
    await agent.rankings.facts(blind, id),
    await agent.rankings.review(blind, id),
    await exported('csv', true),
    await exported('md', true),
  ];
  const telling = /.{0,40}(?:\bInes\b|Harrowgate|Zanzibar|Tanzania|Quillfeather|Sharjah).{0,40}/g;
  expect(JSON.stringify(hidden).match(telling)).toBeNull();
  expect((await glance(blind)).pay.text).toBe('AED 9,000 a month');
  expect(Object.keys(await glance(blind))).toEqual(['notice', 'pay', 'age', 'language']);

  const held = Object.values(unzipSync((await agent.privacy.exportPerson(id)).bytes)).map((file) => strFromU8(file));
  expect(held.join()).toContain(TOLD.employer);
  expect(filesHolding(workspace, 'quillfeather')).not.toEqual([]);
  await agent.privacy.erase([id]);
  expect(filesHolding(workspace, 'quillfeather')).toEqual([]);
});
