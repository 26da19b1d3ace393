/** Erasing one person from a history as the first release left it: everybody has a verdict in every job. */
import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprintOf } from '../../common/identity/fingerprint.ts';
import type { Database } from '../../common/sqlite.ts';
import { launchHistory } from '../../main/launch.ts';
import { historyPath, openHistoryFile } from '../../servers/history/database/files.ts';
import { printTable } from '../support/measuring.ts';
import { createDice } from './dice.ts';
import { count, duration, megabytes, timed } from './figures.ts';
import phrases from './phrases.json' with { type: 'json' };

const JOBS = 100;
const DAY = '2026-01-01';

function addPeople(database: Database, size: number): void {
  const { pick } = createDice('erasure');
  const roles = phrases.employers.slice(0, 5).map((employer) => ({ title: 'Clerk', employer, start: DAY }));
  const fingerprint = JSON.stringify(fingerprintOf(JSON.stringify(phrases), roles));
  const statements = [
    'INSERT INTO people (id, owner_id) VALUES (@id, @id)',
    `INSERT INTO documents (id, hash, person_id, file, dated, added_at, name, latest_title, emails, phones, fingerprint, wording)
      VALUES (@id, @hash, @id, '/resumes/' || @name || ' ' || @id || '.pdf', '${DAY}', '${DAY}', @name, @title,
        json_array(@email), '[]', @fingerprint, substr(@hash, 1, 22))`,
    'INSERT INTO contacts VALUES (@id, @email)',
  ].map((statement) => database.prepare(statement));
  for (let id = 1; id <= size; id++) {
    const name =
      id === 1 ? 'Ottoline Quarrington' : `${pick(phrases.firstNames)} ${pick(phrases.stems)}${pick(phrases.endings)}`;
    const hash = createHash('sha256').update(String(id)).digest('hex');
    const [email, title] = [`applicant${id}@example.com`, `Clerk of grade ${id % (size / 4)}`];
    for (const statement of statements) statement.run({ id: BigInt(id), name, hash, email, title, fingerprint });
  }
}

function addJob(database: Database, job: number, size: number): void {
  database.exec(`
    INSERT INTO jobs (id, text_hash, text, title, folders, created_at, sample)
      VALUES (${job}, ${job}, 'We need a clerk.', 'Clerk', '["/resumes"]', '${DAY}', 'no');
    INSERT INTO rounds (job_id, id, position, name) VALUES (${job}, 'review', 0, 'Resume review');
    INSERT INTO criteria_versions (job_id, version, author, saved_at, criteria)
      VALUES (${job}, 1, 'ad', '${DAY}', '[{"text":"Filing"}]');
    INSERT INTO recordings (id, key, job_id, opened_at) VALUES (${job}, ${job}, ${job}, '${DAY}');
    INSERT INTO verdicts (recording_id, person_id, document_hash, rank, score, verdict, blockers, statuses)
      SELECT ${job}, id, hash, id, 12.5, 'no_go', '[]', 'mnnpnnmnnnnn' FROM documents;
    INSERT INTO applications (job_id, person_id, first_ranked_at, score, verdict)
      SELECT ${job}, id, '${DAY}T09:00:00.000Z', 12.5, 'no_go' FROM people ORDER BY id;
    INSERT INTO runs (recording_id, job_id, criteria_version, round_id, recorded_at, as_of, embeddings, digest, go, maybe, no_go)
      VALUES (${job}, ${job}, 1, 'review', '${DAY}', '${DAY}', 0, '', 0, 0, ${size})`);
}

async function measure(size: number, workspace: string): Promise<string[]> {
  const database = await openHistoryFile(workspace, new Date());
  database.pragma('ignore_check_constraints = ON');
  database.transaction(addPeople)(database, size);
  for (let job = 1; job <= JOBS; job++) database.transaction(addJob)(database, job, size);
  database.close();
  const bytes = statSync(historyPath(workspace)).size;

  const history = launchHistory(workspace, () => {});
  try {
    await history.call('get_revision', {});
    const erasing = await timed(async () => {
      await history.call('begin_erasure', { candidate_ids: ['C-1'] });
      await history.call('finish_erasure', { candidate_ids: ['C-1'] });
    });
    return [count(size), count(size * JOBS), megabytes(bytes), duration(erasing)];
  } finally {
    await history.close();
  }
}

export async function benchErasure(sizes: number[], scratch: string): Promise<void> {
  const rows: string[][] = [];
  for (const size of sizes) rows.push(await measure(size, join(scratch, `erasure-${size}`)));
  printTable(`Erasing one person from a history of ${JOBS} jobs`, ['People', 'Verdicts', 'History', 'Erasure'], rows);
}
