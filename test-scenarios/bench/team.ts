/** Members decide without a pause, through the app's own client, while their server and its database are killed. */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { History as HistoryClient } from '../../agent/clients/history.ts';
import { UserError } from '../../common/errors.ts';
import { reachHistory } from '../../main/launch.ts';
import { History } from '../../servers/history/database/history.ts';
import { addMember } from '../../servers/history/members/members.ts';
import { familyOf } from '../support/family.ts';
import { startHistoryServer } from '../support/history-server.ts';
import { printTable } from '../support/measuring.ts';
import { freePort, type Postgres, psql, startPostgres } from '../support/postgres.ts';
import { count, duration, median, perSecond, timed } from './figures.ts';

const MEMBERS = 20;
const CANDIDATES = 400;
const CALM_MS = 10_000;
const BETWEEN_KILLS_MS = 3000;
/** Of each, the server and the database. */
const KILLS = 3;
const BEFORE_TRYING_AGAIN_MS = 200;

interface Member {
  name: string;
  client: HistoryClient;
}

interface Job {
  id: string;
  candidates: string[];
}

interface Confirmed {
  /** As the database should hold it: "member|reason". */
  entry: string;
  milliseconds: number;
}

async function postJob(client: HistoryClient): Promise<Job> {
  const resume = { dated: '2026-01-01', name: null, latest_title: null, emails: [], phones: [] };
  const documents = Array.from({ length: CANDIDATES }, (_, at) => ({ ...resume, hash: `${at}`, file: `${at}.pdf` }));
  const registered = await client.call('register_documents', { documents });
  const usual = { source: null, weight: 1, knockout: false, alternatives: [], round: null };
  const { job } = await client.call('save_job', {
    title: 'Clerk',
    text: 'We need a clerk.',
    criteria: [{ id: 'filing', text: 'Filing', priority: 'must', kind: 'skill', ...usual }],
  });
  return { id: job.id, candidates: registered.documents.flatMap(({ candidate_id }) => candidate_id ?? []) };
}

/** Each has a reason of its own, by which it is found afterwards. */
async function decide({ name, client }: Member, job_id: string, candidate: string): Promise<Confirmed> {
  const decision = { key: randomUUID(), job_id, candidate_ids: [candidate], reason: randomUUID() };
  const milliseconds = await timed(async () => {
    for (;;) {
      try {
        return await client.call('record_decision', { ...decision, decision: 'maybe' });
      } catch (error) {
        if (!(error instanceof UserError) || error.code !== 'TIMEOUT') throw error;
        await sleep(BEFORE_TRYING_AGAIN_MS);
      }
    }
  });
  return { entry: `${name}|${decision.reason}`, milliseconds };
}

/** Returns a row of the table. */
async function decideDuring(events: Promise<void>, members: Member[], job: Job, url: string): Promise<string[]> {
  const last = psql(url, 'SELECT coalesce(max(id), 0) FROM actions');
  const confirmed: Confirmed[] = [];
  let [isOver, next] = [false, 0];
  async function work(member: Member): Promise<void> {
    while (!isOver) confirmed.push(await decide(member, job.id, job.candidates[next++ % CANDIDATES] ?? ''));
  }
  const ended = events.finally(() => {
    isOver = true;
  });
  const elapsed = await timed(() => Promise.all([ended, ...members.map(work)]));

  const query = `SELECT member, detail ->> 'reason' FROM timeline WHERE action_id > ${last}`;
  const stored = psql(url, query).split('\n');
  const distinct = new Set(stored);
  const [lost, doubled] = [confirmed.filter(({ entry }) => !distinct.has(entry)).length, stored.length - distinct.size];
  if (lost + doubled > 0) process.exitCode = 1;
  const times = confirmed.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
  const answers = [median(times), times[Math.floor(times.length * 0.99)], times.at(-1)].map((time) =>
    duration(time ?? 0),
  );
  return [count(confirmed.length), count(lost), count(doubled), perSecond(confirmed.length, elapsed), ...answers];
}

async function killOutright(postgres: Postgres): Promise<void> {
  // Stopped first, so that it starts no process after they have been listed.
  process.kill(postgres.pid(), 'SIGSTOP');
  for (const { pid } of (await familyOf(postgres.pid())).reverse()) process.kill(pid, 'SIGKILL');
}

async function addMembers(workspace: string, databaseUrl: string): Promise<{ name: string; token: string }[]> {
  const history = new History({ workspace, databaseUrl });
  const names = Array.from({ length: MEMBERS }, (_, at) => `Member ${at + 1}`);
  const adding = names.map((name) => history.transact('read write', (tx) => addMember(tx, name)));
  return Promise.all(adding).finally(() => history.close());
}

async function measure(postgres: Postgres, workspace: string): Promise<string[][]> {
  const tokens = await addMembers(workspace, postgres.url);
  const args = ['--port', String(await freePort())];
  const start = () => startHistoryServer(workspace, { PLAINSIFT_DATABASE_URL: postgres.url }, args);
  let server = await start();
  const members = tokens.map(({ name, token }) => ({ name, client: reachHistory({ address: server.address, token }) }));

  async function killInTurn(): Promise<void> {
    for (let kill = 0; kill < KILLS; kill++) {
      await sleep(BETWEEN_KILLS_MS);
      server = await server.kill().then(start);
      await sleep(BETWEEN_KILLS_MS);
      await killOutright(postgres).then(postgres.restart);
    }
    await sleep(BETWEEN_KILLS_MS);
  }

  try {
    const [first] = members;
    if (!first) return [];
    const job = await postJob(first.client);
    return [
      ['Undisturbed', ...(await decideDuring(sleep(CALM_MS), members, job, postgres.url))],
      [`Each killed ${KILLS} times`, ...(await decideDuring(killInTurn(), members, job, postgres.url))],
    ];
  } finally {
    await Promise.all([server.kill(), ...members.map(({ client }) => client.close())]);
  }
}

export async function benchTeam(scratch: string): Promise<void> {
  const postgres = await startPostgres({ fsync: 'on' });
  const rows = await measure(postgres, scratch).finally(postgres.remove);
  const headings = [
    'Server and database',
    'Confirmed',
    'Lost',
    'Doubled',
    'A second',
    'Median',
    '99th percentile',
    'Slowest',
  ];
  printTable(`${MEMBERS} members deciding at once`, headings, rows);
}
