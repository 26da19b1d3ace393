/** A random day of a recruiter's work. After each step every face must agree, and the step must have done only what it says. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY_MS, dayOf } from '../../common/days.ts';
import { resumeOf, STRONG, WELDER_AD, WELDERS } from '../support/applicants.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openAgent } from '../support/workspace.ts';
import { agreedStandings } from './faces.ts';

/** Another gives another day. */
const SEED = 4;
const ROUNDS = ['review', 'phone_screen', 'interview', 'final'];
const FINISHED = ['hired', 'rejected', 'withdrawn', 'ghosted'];
const STAGES = [...ROUNDS, 'offer', ...FINISHED];
const LATE_NAMES = ['Ines Harrowgate', 'Kofi Adjei', 'Marta Szabo', 'Ravi Menon', 'Signe Dahl', 'Tomas Urban'];
const SKILLS = ['MIG welding', 'Orbital welding', 'Fit-up of spools', 'Stainless pipe'];

const somebody = fc.nat(100);
const several = fc.array(somebody, { minLength: 1, maxLength: 4 });
const step = (weight, kind, fields = {}) => ({ weight, arbitrary: fc.record({ kind: fc.constant(kind), ...fields }) });
const STEP = fc.oneof(
  step(3, 'arrive', { work: fc.subarray([...STRONG, 'MIG welding of trailer frames.']) }),
  step(8, 'decide', { whom: several, decision: fc.constantFrom('advance', 'advance', 'maybe', 'reject') }),
  step(3, 'nextRound', { whom: several, round: fc.constantFrom(...ROUNDS.slice(1)) }),
  step(3, 'move', { who: somebody, stage: fc.constantFrom(...STAGES) }),
  step(2, 'moveLate', { who: somebody, stage: fc.constantFrom(...STAGES), daysAgo: fc.integer({ min: 1, max: 9 }) }),
  step(3, 'answer', { who: somebody, about: fc.nat(10), status: fc.constantFrom('met', 'partial', 'contradicted') }),
  step(1, 'correctYears', { who: somebody, years: fc.nat(4) }),
  step(2, 'addCriterion', { text: fc.constantFrom(...SKILLS), round: fc.constantFrom(null, ...ROUNDS.slice(1)) }),
  step(1, 'reword', { about: fc.nat(10) }),
  step(5, 'undo'),
  step(1, 'restart'),
);

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([id, one]) => [id, change(one, id)]));
const stagesOf = (standings) => mapValues(standings, ({ stage }) => stage);

async function startDay() {
  const applicants = scratchFolder(WELDERS);
  let workspace = await openAgent();
  const { ranking } = await workspace.agent.screening.match({
    text: WELDER_AD,
    folders: [applicants],
    must: [],
    embeddings: false,
  });
  const jobId = ranking.job.id;
  let now = await agreedStandings(workspace.agent, jobId);
  /** How things stood before each action that can be undone. */
  const undoable = [];
  const agent = () => workspace.agent;
  const pick = (number) => Object.keys(now)[number % Object.keys(now).length];
  const pickAll = (numbers) => [...new Set(numbers.map(pick))];
  const criteria = async () => (await agent().jobs.get(jobId)).criteria;
  const movedTo = (ids, stage) => mapValues(stagesOf(now), (before, id) => (ids.includes(id) ? stage : before));

  async function saveCriteria(edited) {
    const { moves } = await agent().rankings.preview({ jobId }, edited);
    await agent().screening.saveCriteria(jobId, edited);
    const { rows } = await agent().rankings.table({ jobId });
    for (const { id, after } of moves) expect(rows.find((row) => row.id === id)).toMatchObject(after);
    return { acted: true };
  }

  /** Each gives the stages that it should leave, by default the same, and whether it was an action. */
  const steps = {
    async arrive({ work }) {
      const name = LATE_NAMES[Object.keys(now).length - Object.keys(WELDERS).length];
      if (!name) return {};
      writeFileSync(join(applicants, `${name}.txt`), resumeOf(name, { work }));
      await agent().library.read();
      return { stages: { ...stagesOf(now), [(await agent().people.theOne(name)).id]: 'review' }, sameScores: true };
    },
    async decide({ whom, decision }) {
      const candidateIds = pickAll(whom);
      const { rounds } = await agent().jobs.get(jobId);
      const { action_id } = await agent().decisions.decide({ jobId, candidateIds, decision, reason: null });
      const isReconsidered = candidateIds.length === 1 && now[candidateIds[0]].stage === 'rejected';
      if (isReconsidered && decision !== 'reject')
        return { acted: true, stages: movedTo(candidateIds, expect.not.stringMatching('rejected')) };
      const from = STAGES.find(
        (stage) => !FINISHED.includes(stage) && candidateIds.some((id) => now[id].stage === stage),
      );
      const next = STAGES[STAGES.indexOf(from) + 1];
      const isBegun = rounds.find(({ id }) => id === next)?.started_at !== null;
      const to = { reject: 'rejected', maybe: from, advance: isBegun ? next : from }[decision];
      return {
        acted: action_id !== null,
        stages: movedTo(
          candidateIds.filter((id) => now[id].stage === from),
          to,
        ),
      };
    },
    async nextRound({ whom, round }) {
      const ids = pickAll(whom);
      const { action_id, skipped } = await agent().screening.nextRound(jobId, ids, round);
      const behind = ids.filter((id) => STAGES.indexOf(now[id].stage) < STAGES.indexOf(round));
      expect(skipped).toHaveLength(ids.length - behind.length);
      return { acted: action_id !== null, stages: movedTo(behind, round) };
    },
    async move({ who, stage }) {
      const { action_id } = await agent().pipeline.move({ which: `${jobId}/${pick(who)}`, stage });
      return { acted: action_id !== null, stages: movedTo([pick(who)], stage) };
    },
    async moveLate({ who, stage, daysAgo }) {
      const id = pick(who);
      await agent().pipeline.move({ which: `${jobId}/${id}`, stage, on: dayOf(Date.now() - daysAgo * DAY_MS) });
      return { acted: true, stages: movedTo([id], expect.any(String)) };
    },
    async answer({ who, about, status }) {
      const all = await criteria();
      const said = { criterion: all[about % all.length].text, status, question: 'And this?', answer: 'As I said' };
      await agent().decisions.recordAnswer({ jobId, candidateId: pick(who), ...said });
      return { acted: true };
    },
    async correctYears({ who, years }) {
      await agent().people.correct(pick(who), { years_experience: years });
      return { acted: true };
    },
    async addCriterion({ text, round }) {
      const all = await criteria();
      if (all.some((criterion) => criterion.text.startsWith(text))) return {};
      return saveCriteria([...all, { ...agent().jobs.draft(all, text, 'must'), round }]);
    },
    async reword({ about }) {
      const all = await criteria();
      const givenTo = async (id) => Object.keys((await agent().rankings.review({ jobId }, id)).given);
      const before = await Promise.all(Object.keys(now).map(givenTo));
      const saved = await saveCriteria(
        all.map((one, at) => (at === about % all.length ? { ...one, text: `${one.text} work` } : one)),
      );
      expect(await Promise.all(Object.keys(now).map(givenTo))).toEqual(before);
      return saved;
    },
    async undo() {
      const before = undoable.pop();
      expect((await agent().decisions.undo({})) === null).toBe(before === undefined);
      return { stages: { ...stagesOf(now), ...stagesOf(before ?? {}) }, restored: before ?? now };
    },
    async restart() {
      await workspace.close();
      workspace = await openAgent(workspace.folder);
      return { restored: now };
    },
  };

  async function take({ kind, ...given }) {
    const { acted, stages = stagesOf(now), restored, sameScores } = await steps[kind](given);
    const after = await agreedStandings(agent(), jobId);
    expect(stagesOf(after)).toEqual(stages);
    expect(after).toMatchObject(restored ?? (sameScores ? now : {}));
    if (!restored && kind !== 'moveLate') {
      // A past round is never scored again.
      const stayed = Object.keys(now).filter((id) => after[id].stage === now[id].stage);
      for (const id of stayed) expect(after[id].past_rounds).toEqual(now[id].past_rounds);
    }
    if (acted) undoable.push(now);
    now = after;
  }
  return take;
}

test('every face agrees on each stage and score, through arrivals, decisions, moves, edits, undos and restarts', async () => {
  const [day] = fc.sample(fc.array(STEP, { minLength: 45, maxLength: 45 }), { seed: SEED, numRuns: 1 });
  expect(new Set(day.map(({ kind }) => kind)).size, 'kinds of step').toBe(11);
  const take = await startDay();
  for (const [at, next] of day.entries()) {
    await take(next).catch((cause) => Promise.reject(new Error(`Step ${at}: ${JSON.stringify(next)}`, { cause })));
  }
}, 600_000);
