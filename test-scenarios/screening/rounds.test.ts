import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { resumeOf, STRONG, WELDER_AD, WELDERS } from '../support/applicants.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openAgent } from '../support/workspace.ts';

const namesIn = async ({ rankings }, view) => (await rankings.table(view)).rows.map(({ name }) => name);

it('previews edited criteria without recording, then keeps both versions and both reports', async () => {
  const { agent, rank, folder } = await openAgent();
  const { jobId, criteria } = await rank(WELDER_AD, scratchFolder(WELDERS));
  const edited = [{ ...agent.jobs.draft(criteria, 'MIG welding', 'must'), knockout: true }, ...criteria];

  const preview = await agent.rankings.preview({ jobId }, edited);
  expect(preview.moves).toContainEqual(
    expect.objectContaining({ name: 'Ottoline Quarrington', after: expect.objectContaining({ verdict: 'no_go' }) }),
  );
  expect((await agent.jobs.past(jobId)).runs).toHaveLength(1);

  await agent.screening.saveCriteria(jobId, edited);
  const { rows } = await agent.rankings.table({ jobId });
  for (const { id, after } of preview.moves) expect(rows.find((row) => row.id === id)).toMatchObject(after);
  const { versions, runs } = await agent.jobs.past(jobId);
  expect(versions.map(({ author }) => author)).toEqual(['user', 'ad']);
  expect(await agent.jobs.savedReport(jobId, runs[1].id)).not.toContain('must  MIG welding');
  expect(readdirSync(join(folder, 'reports', jobId))).toHaveLength(2);

  await expect(agent.screening.saveCriteria(jobId, [])).rejects.toThrow('at least one criterion');
  await rank(WELDER_AD);
  expect((await agent.jobs.past(jobId)).runs).toHaveLength(2);
});

it('finds who is one must-have short, though no resume gives the notice that the ad asks for', async () => {
  const { agent, rank } = await openAgent();
  const ad = WELDER_AD.replace('- TIG welding', '- TIG welding\n- Able to join within 30 days');
  const folder = scratchFolder({
    'ottoline.txt': WELDERS['ottoline.txt'],
    'ines.txt': resumeOf('Ines Marlowe', { work: STRONG.slice(0, 1) }),
  });
  const costs = await agent.rankings.nearMisses({ jobId: (await rank(ad, folder)).jobId });
  expect(costs.flatMap(({ criterion, oneShort }) => oneShort.map(({ name }) => [name, criterion.text]))).toEqual([
    ['Ottoline Quarrington', 'Able to join within 30 days'],
    ['Ines Marlowe', 'Blueprint reading'],
  ]);
});

it('keeps a correction through a new resume and a restart, until it is undone', async () => {
  const folder = scratchFolder(WELDERS);
  const first = await openAgent();
  const { jobId, idOf } = await first.rank(WELDER_AD, folder);
  const candidateId = idOf('Perpetua Vandersloot');
  const before = await first.agent.rankings.review({ jobId }, candidateId);
  await first.agent.decisions.correctStatus({
    jobId,
    candidateId,
    criterion: 'TIG welding',
    status: 'met',
    note: 'Saw her coupon',
  });
  const corrected = await first.agent.rankings.review({ jobId }, candidateId);
  expect(corrected.score).toBeGreaterThan(before.score);
  await first.close();

  writeFileSync(join(folder, 'perpetua-new.txt'), `${WELDERS['perpetua.txt']}\nInterests\nRowing\n`);
  const { agent, rank } = await openAgent(first.folder);
  expect((await rank(WELDER_AD, folder)).rows).toHaveLength(4);
  const evidence = async () => (await agent.rankings.review({ jobId }, candidateId)).evidence[1];
  expect(await evidence()).toMatchObject({ status: 'met', via: 'user', quote: 'Saw her coupon' });
  await agent.decisions.undo({ jobId });
  expect((await evidence()).status).toBe(before.evidence[1].status);
});

it('goes through the rounds with late applicants, also when the checkpoints are lost between them', async () => {
  const folder = scratchFolder(WELDERS);
  const first = await openAgent();
  const { jobId, idOf } = await first.rank(WELDER_AD, folder);
  const [ottoline, lukasz, perpetua] = ['Ottoline Quarrington', 'Łukasz Brändström', 'Perpetua Vandersloot'].map(idOf);
  expect(await first.agent.screening.propose(jobId, { top: 2 })).toMatchObject({
    basis: 'top',
    candidateIds: [ottoline, lukasz],
  });
  await first.agent.decisions.decide({ jobId, candidateIds: [lukasz, perpetua], decision: 'advance', reason: null });
  const proposal = await first.agent.screening.propose(jobId, { top: 2 });
  expect(proposal).toMatchObject({
    nextRound: { name: 'Phone screen' },
    basis: 'advanced',
    candidateIds: [lukasz, perpetua],
  });
  await first.agent.screening.nextRound(jobId, proposal.candidateIds);
  await first.close();

  rmSync(join(first.folder, 'threads.db'));
  writeFileSync(join(folder, 'late.txt'), resumeOf('Ines Harrowgate', { work: STRONG }));
  const { agent } = await openAgent(first.folder);
  await agent.library.read();
  expect(await namesIn(agent, { jobId })).toContain('Ines Harrowgate');

  const sheet = await agent.callSheet({ jobId }, perpetua);
  const { question } = sheet.questions.find((asked) => /blueprint/i.test(asked.question));
  const answer = 'I read isometrics every day';
  await agent.decisions.recordAnswer({
    jobId,
    candidateId: perpetua,
    criterion: 'Blueprint reading',
    status: 'met',
    question,
    answer,
  });
  const answered = await agent.callSheet({ jobId }, perpetua);
  expect(answered.questions).toContainEqual(expect.objectContaining({ question, answer }));
  expect(answered.review.score).toBeGreaterThan(sheet.review.score);

  await agent.screening.nextRound(jobId, [lukasz]);
  await agent.screening.nextRound(jobId, [lukasz]);
  expect((await agent.callSheet({ jobId }, lukasz)).recommendation.advice).toBe('recommended');
  await expect(agent.screening.nextRound(jobId, [lukasz])).rejects.toThrow('last round');
  await agent.decisions.decide({ jobId, candidateIds: [lukasz], decision: 'reject', reason: null });
  expect((await agent.callSheet({ jobId }, lukasz)).recommendation).toMatchObject({
    advice: 'decided',
    summary: expect.stringContaining('Rejected'),
  });
});

it('shows no name, contact or file in blind mode', async () => {
  const { agent, rank } = await openAgent();
  const { jobId, rows, criteria } = await rank(WELDER_AD, scratchFolder(WELDERS));
  const [view, ids] = [{ jobId, blind: true }, rows.map(({ id }) => id)];
  const { rankings } = agent;
  await agent.decisions.recordAnswer({
    jobId,
    candidateId: ids[2],
    criterion: 'TIG welding',
    status: 'met',
    question: 'TIG?',
    answer: 'Perpetua did TIG at college',
  });
  const shown = await Promise.all([
    rankings.table(view).then((table) => table.rows),
    rankings.compare(view, ids),
    agent.callSheet(view, ids[2]),
    rankings.nearMisses(view),
    rankings.preview(view, criteria.slice(2)),
  ]);
  expect(JSON.stringify(shown)).toContain('stainless pipe');
  expect(JSON.stringify(shown)).not.toMatch(/ottoline|quarrington|ukasz|perpetua|example\.com/i);
});

it('hides in blind mode a name that only the user could tell, and a contact that they typed', async () => {
  const { agent, rank } = await openAgent();
  const work = ['TIG welding at Quarrington Marine, the family yard.'];
  const resume = resumeOf('Ottoline Quarrington', { email: 'oq@example.com', work }).replace(/^.*\n/, '');
  const { jobId, rows } = await rank(
    WELDER_AD,
    scratchFolder({ 'cv.txt': `${resume}\nSigned by Ottoline Quarrington` }),
  );
  const candidateId = rows[0].id;
  await agent.people.correct(candidateId, { name: 'Ottoline Quarrington' });
  const note = 'Confirmed on 415 555 0142 and at oq@example.com';
  await agent.decisions.correctStatus({ jobId, candidateId, criterion: 'Blueprint reading', status: 'met', note });

  const shown = JSON.stringify(await agent.callSheet({ jobId, blind: true }, candidateId));
  expect(shown).toContain('Confirmed on');
  expect(shown).not.toMatch(/ottoline|quarrington|555 0142|example\.com/i);
});
