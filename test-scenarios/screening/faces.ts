/** Asks every face where each person of a job stands, and what they score. */
import { parse } from 'csv-parse/sync';
import { expect } from 'vitest';
import { getCandidateHistory, scoreMatch } from '../../agent/assistant/tools/candidates.ts';
import { getRanking } from '../../agent/assistant/tools/ranking.ts';
import { describeStanding } from '../../agent/recruiting/reports/wording.ts';

const told = (stageName, score) => `${stageName} ${Number(score).toFixed(1)}`;
const byId = (items, entryOf) => Object.fromEntries(items.map(entryOf));
/** "Interview, marked maybe" without the mark. The assistant says nothing of a stage on which nobody has acted. */
const stageIn = (words) => words?.split(',')[0] ?? 'Resume review';

/** Insists that all agree, and gives what the window's ranking shows, by candidate id. */
export async function agreedStandings(agent, jobId) {
  // These read the history alone. They come first, so that no look at the ranking can have put them right.
  const board = await agent.pipeline.board({ jobId, cards: 100 });
  const statistics = await agent.pipeline.stats({ jobId });
  const cards = board.columns.flatMap(({ name, applications }) => applications.map((card) => ({ ...card, name })));

  const [job, { rows }] = [await agent.jobs.get(jobId), await agent.rankings.table({ jobId })];
  const applications = byId(await agent.decisions.applications(jobId), (one) => [one.candidate_id, one]);
  const people = rows.map(({ id, score }) => ({
    id,
    score,
    past_rounds: [],
    ...job.firstStanding,
    ...applications[id],
  }));
  const truth = byId(people, ({ id, stage_name, score }) => [id, told(stage_name, score)]);
  const truthOf = (some) => byId(some, ({ id }) => [id, truth[id]]);

  const acted = people.filter(({ stage, decision }) => stage !== 'review' || decision);
  const onBoard = byId(cards, ({ candidate_id, name, score }) => [candidate_id, told(name, score)]);
  expect(onBoard, 'the board').toMatchObject(truthOf(acted));
  expect(truth, 'the board').toMatchObject(onBoard);
  for (const { outcome, count, average_score } of statistics.score_by_outcome) {
    const scores = people.filter(({ stage }) => stage === outcome).map(({ score }) => score);
    expect(count, 'the statistics').toBe(scores.length);
    expect(Math.abs(count * average_score - scores.reduce((a, b) => a + b, 0))).toBeLessThanOrEqual(count * 0.051);
  }

  const pages = await Promise.all(people.map(({ id }) => agent.people.theOne(id)));
  const onPages = byId(pages, ({ id, applications: [{ stage_name, score }] }) => [id, told(stage_name, score)]);
  expect(onPages, "people's pages").toEqual(truth);

  const exported = async (format) => Buffer.from((await agent.export({ jobId, format, top: 100 })).bytes).toString();
  const csv = parse(await exported('csv'), { bom: true, columns: true });
  expect(
    byId(csv, (row) => [row['Candidate id'], told(row.Stage, row.Score)]),
    'the CSV',
  ).toEqual(truth);
  const headlines = [...(await exported('txt')).matchAll(/\[(C-\d+)\]: (?:(.*)\. Scored )?([\d.]+),/g)];
  expect(
    byId(headlines, ([, id, stage, score]) => [id, told(stageIn(stage), score)]),
    'the report',
  ).toEqual(truth);

  const context = await (await agent.assistant()).openToolContext();
  const { candidates } = await getRanking.read({ job_id: jobId, top: 50 }, context);
  expect(
    byId(candidates, ({ id, stage, score }) => [id, told(stageIn(stage), score)]),
    'the assistant',
  ).toEqual(truth);
  for (const person of acted.slice(-1)) {
    const [{ id, score, finished }, stage] = [person, describeStanding(person)];
    expect(await scoreMatch.read({ job_id: jobId, candidate_id: id }, context)).toMatchObject({ stage, score });
    expect((await getCandidateHistory.read({ candidate_id: id }, context)).jobs).toMatchObject([{ stage, score }]);
    const { review, recommendation } = await agent.callSheet({ jobId }, id);
    expect([review.score, recommendation.advice === 'decided'], 'the call sheet').toEqual([score, finished]);
    const letterIsAbout = await agent.pipeline.get(`${jobId}/${id}`);
    expect(told(letterIsAbout.stage_name, letterIsAbout.score), 'a letter').toBe(truth[id]);
  }

  const news = (await agent.digests.compile()).resumes.flatMap(({ people: { first } }) => first);
  expect(truth, 'the digest').toMatchObject(byId(news, ({ id, score }) => [id, told('Resume review', score)]));
  return byId(people, ({ id, stage, decision, score, past_rounds }) => [id, { stage, decision, score, past_rounds }]);
}
