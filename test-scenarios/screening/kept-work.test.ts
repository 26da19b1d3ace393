/** What a user has said, set and chosen outlives whatever comes next. */
import { PDFParse } from 'pdf-parse';
import { expect, it } from 'vitest';
import { resumeOf, STRONG, WELDER_AD, WELDERS } from '../support/applicants.ts';
import { scratchFolder } from '../support/scratch.ts';
import { filesHolding, openAgent } from '../support/workspace.ts';

async function screened() {
  const [workspace, applicants] = [await openAgent(), scratchFolder(WELDERS)];
  const ranked = await workspace.rank(WELDER_AD, applicants);
  const { agent } = workspace;
  const ask = async (message) => {
    const { turn } = await (await agent.assistant()).ask({ threadId: 'test', message, jobId: ranked.jobId });
    return turn.answer.map(({ text }) => text).join('');
  };
  const exported = async (format, more = {}) =>
    Buffer.from((await agent.export({ jobId: ranked.jobId, format, ...more })).bytes);
  return { ...workspace, ...ranked, applicants, ask, exported, perpetua: ranked.idOf('Perpetua Vandersloot') };
}

it('keeps an answer through a rewording, says so, and never gives it as the resume’s', async () => {
  const { agent, jobId, criteria, perpetua, ask, exported } = await screened();
  const said = { jobId, candidateId: perpetua, question: 'Drawings?', answer: 'Isometrics, every day' };
  await agent.decisions.recordAnswer({ ...said, criterion: 'Blueprint reading', status: 'met' });
  await agent.decisions.recordAnswer({ ...said, criterion: 'TIG welding', status: 'partial', answer: 'At college' });
  expect(await ask('who has blueprint reading?')).toMatch(/Perpetua.*Said on a call\. “Isometrics/);

  const reword = (one) => (one.text === 'Blueprint reading' ? { ...one, text: 'Reading of drawings' } : one);
  await agent.screening.saveCriteria(jobId, criteria.map(reword));
  const attributed = /Said on a call\. Given for the earlier wording “Blueprint reading”\.\s+["“]Isometrics/;
  for (const format of ['csv', 'md', 'txt']) expect(String(await exported(format))).toMatch(attributed);
  expect(await ask('why is Perpetua ranked there?')).toMatch(attributed);
  const { recommendation } = await agent.callSheet({ jobId }, perpetua);
  expect(recommendation).toMatchObject({
    advice: 'ask_first',
    summary: expect.stringMatching(/said on a call.*TIG welding/),
    answers: ['TIG welding: partly met. “At college”', 'Reading of drawings: met. “Isometrics, every day”'],
  });
  expect([...recommendation.strengths, ...recommendation.gaps].join()).not.toMatch(/Shows[^“]* “(Reading of|TIG)/);

  // A new criterion does not inherit the answers of one that was removed.
  const others = criteria.slice(0, 2);
  await agent.screening.saveCriteria(jobId, [...others, agent.jobs.draft(others, 'Orbital welding', 'must')]);
  expect(Object.keys((await agent.rankings.review({ jobId }, perpetua)).given)).toEqual([criteria[1].id]);
  expect(() => agent.jobs.draft(criteria, ' tig  WELDING.', 'nice')).toThrow('is a criterion already');
  const twice = criteria.with(2, { ...criteria[2], text: 'TIG welding' });
  await expect(agent.rankings.preview({ jobId }, twice)).rejects.toThrow('is a criterion already');
});

it('shows a rejection before the score, and compares people in different rounds', async () => {
  const { agent, jobId, idOf, criteria, ask, exported } = await screened();
  const [ottoline, lukasz] = ['Ottoline Quarrington', 'Łukasz Brändström'].map(idOf);
  await agent.screening.nextRound(jobId, [lukasz]);
  await agent.decisions.decide({ jobId, candidateIds: [ottoline], decision: 'reject', reason: null });
  const before = await agent.rankings.review({ jobId }, ottoline);
  const later = { ...agent.jobs.draft(criteria, 'Orbital welding', 'must'), round: 'phone_screen' };
  await agent.screening.saveCriteria(jobId, [later, ...criteria]);
  expect(await agent.rankings.review({ jobId }, ottoline)).toEqual(before);

  expect(await ask('compare Ottoline and Łukasz')).toMatch(
    /Rejected\. Scored.*Phone screen\. Scored.*criteria of its own/s,
  );
  const { text } = await new PDFParse({ data: await exported('pdf', { candidateIds: [ottoline] }) }).getText();
  expect(text).toMatch(/Rejected · \d+/);
  expect(text).not.toMatch(/· Go/);
});

it('lets --must and one folder count for one ranking, and keeps the folders of an ad that is pasted again', async () => {
  const { agent, jobId, criteria, rows, applicants, folder } = await screened();
  const match = async (more) =>
    (
      await agent.screening.match({
        text: WELDER_AD,
        folders: [],
        must: [],
        asOf: '2026-12-25',
        embeddings: false,
        ...more,
      })
    ).ranking;
  await agent.pipeline.move({ which: `${jobId}/${rows[0].id}`, stage: 'interview' });
  expect((await match({ must: ['Underwater welding'] })).brief.criteria).toHaveLength(criteria.length + 1);
  expect((await agent.pipeline.get(`${jobId}/${rows[0].id}`)).score).toBe(rows[0].score);
  expect(await agent.rankings.table({ jobId })).toMatchObject({ criteria, rows });

  const more = scratchFolder({ 'ines.txt': resumeOf('Ines Harrowgate', { work: STRONG }) });
  await agent.library.addFolder(more);
  await agent.screening.start(WELDER_AD, []);
  expect((await agent.jobs.get(jobId)).folders).toEqual([applicants]);
  expect((await match({ folders: [more] })).people).toHaveLength(1);
  expect((await agent.rankings.table({ jobId })).rows).toHaveLength(5);

  const [ines] = await agent.search.everybody({ query: 'Harrowgate' });
  agent.drafts.keep({ key: 'answer', candidateId: ines, text: 'Has a quokka' });
  agent.drafts.keep({ key: 'note', candidateId: rows[0].id, text: 'Referred by Ines Harrowgate' });
  await agent.privacy.erase([ines]);
  expect(agent.drafts.all().map(({ text }) => text)).toEqual(['Referred by [erased]']);
  expect(filesHolding(folder, 'quokka')).toEqual([]);
});

it('keeps the sample’s people out of a real job', async () => {
  const { agent, jobId, applicants } = await screened();
  await agent.library.read([await agent.library.addFolder(agent.jobs.sampleFolder())]);
  const invented = await agent.search.everybody({ query: 'nurse' });
  await expect(agent.decisions.add(jobId, invented)).rejects.toThrow('invented');
  const nurse = { text: 'Nurse\n\nRequirements\n- BLS', folders: [], must: [], embeddings: false };
  const { ranking } = await agent.screening.match(nurse);
  expect([ranking.job.folders, ranking.people.length]).toEqual([[applicants], 4]);
  expect((await agent.digests.compile()).text).not.toMatch(/Nurse/);
  expect(await agent.people.otherJobs(invented[0])).toEqual([]);
});
