import { randomUUID } from 'node:crypto';
import { expect, onTestFinished } from 'vitest';
import { createHistoryServer } from '../../servers/history/server.ts';
import { failureOf } from '../../servers/kit/contract.ts';
import { databaseOf, databaseSettingOf, isOnPostgres } from '../support/database.ts';
import { connect } from '../support/mcp.ts';
import { scratchFolder } from '../support/scratch.ts';

export function criterion(text: string, more = {}) {
  const usual = { priority: 'must', kind: 'skill', source: null, weight: 1, knockout: false, alternatives: [] };
  return { id: text, text, ...usual, round: null, ...more };
}

export function resume(name: string | null, more = {}) {
  const hash = randomUUID();
  const usual = { file: '/cvs/cv.pdf', dated: '2026-01-01', latest_title: 'Nurse', emails: [], phones: [] };
  return { hash, name, ...usual, ...more };
}

export function verdict(id: string, rank: number, more = {}) {
  const usual = { document_hash: 'hash', score: 80, verdict: 'go', blockers: [], statuses: 'm' };
  return { candidate_id: id, rank, ...usual, ...more };
}

export const RUN = {
  criteria_version: 1,
  round_id: 'review',
  as_of: '2026-12-25',
  embeddings: false,
  digest: 'digest',
  report: 'reports/icu.txt',
};

/** A recruiter's everyday steps, on any way of calling the history server. `ok` insists that a call succeeds. */
function recruiterUsing(call) {
  async function ok(name: string, input = {}) {
    const reply = await call(name, { key: randomUUID(), ...input });
    expect(reply.error).toBeUndefined();
    return reply;
  }
  return {
    ok,
    call: (name: string, input = {}) => call(name, { key: randomUUID(), ...input }),
    register: async (...documents) =>
      (await ok('register_documents', { documents })).documents.map((each) => each.candidate_id),
    post: async (title = 'ICU Nurse', more = {}) =>
      (await ok('save_job', { title, text: `We need: ${title}`, criteria: [criterion('BLS')], ...more })).job.id,
    rank: (job_id: string, ids: string[], run = {}) =>
      ok('record_screening', { job_id, verdicts: ids.map((id, at) => verdict(id, at + 1)), run: { ...RUN, ...run } }),
    decide: (job_id: string, candidate_ids: string[], decision: string, reason?: string) =>
      ok('record_decision', { job_id, candidate_ids, decision, reason }),
    progress: async (job_id: string) => (await ok('get_job_progress', { job_id })).applications,
    history: async (candidate_id: string) => (await ok('get_candidate_history', { candidate_id })).candidates[0],
  };
}

/** The built server over stdio, as our own host starts it. */
export async function recruiterByProcess(workspace = scratchFolder()) {
  const server = await connect('history-server', ['--workspace', workspace, '--host'], databaseSettingOf(workspace));
  return { ...server, ...recruiterUsing(server.call), workspace };
}

async function serverInProcess(workspace: string, now?: () => Date) {
  const server = await createHistoryServer({ workspace, databaseUrl: databaseOf(workspace), host: true, now });
  onTestFinished(() => server.close());
  async function call(name: string, input: object, member: string | null = null) {
    const tool = server.tools.find((each) => each.name === name);
    const reply = JSON.parse(JSON.stringify(await tool.call(input, undefined, { member })));
    tool.contract.output.parse(reply);
    return reply;
  }
  return { call, tools: server.tools.map(({ name }) => name) };
}

/** The run on SQLite has tried the process and the protocol, so the run on PostgreSQL spares itself their start. */
export async function recruiter(workspace = scratchFolder()) {
  if (!isOnPostgres()) return recruiterByProcess(workspace);
  const { call, tools } = await serverInProcess(workspace);
  const answer = (name, input) => call(name, input).then((reply) => ({ success: true, ...reply }), failureOf);
  return { ...recruiterUsing(answer), tools, workspace };
}

/** The server in this process, with a clock that the test moves. It starts on 1 January 2026. */
export async function recruiterWithClock() {
  const workspace = scratchFolder();
  let day = 0;
  const { call } = await serverInProcess(workspace, () => new Date(2026, 0, 1 + day, 12));
  return {
    ...recruiterUsing(call),
    as: (member: string) => recruiterUsing((name, input) => call(name, input, member)),
    workspace,
    waitDays: (days) => {
      day += days;
    },
  };
}
