import { expect, onTestFinished, test } from 'vitest';
import { reachHistory } from '../../main/launch.ts';
import { criterion, resume } from '../history/recruiter.ts';
import { addMemberTo, startHistoryServer } from '../support/history-server.ts';
import { psql, startPostgres } from '../support/postgres.ts';
import { scratchFolder } from '../support/scratch.ts';

async function healthAt({ address }) {
  const answer = await fetch(new URL('/health', address));
  return [answer.status, await answer.json()];
}

test('two servers outlive a crash of their database, say so meanwhile, and lose or double nothing', async () => {
  const postgres = await startPostgres({ fsync: 'off' });
  onTestFinished(postgres.remove);
  const env = { PLAINSIFT_DATABASE_URL: postgres.url };
  const token = await addMemberTo(scratchFolder(), 'Noor', env);
  const servers = await Promise.all([1, 2].map(() => startHistoryServer(scratchFolder(), env)));
  const clients = servers.map(({ address }) => reachHistory({ address, token }));
  onTestFinished(() => Promise.all([...clients.map(({ close }) => close()), ...servers.map(({ kill }) => kill())]));
  expect(await healthAt(servers[0])).toEqual([200, { status: 'ok' }]);

  await clients[0].call('register_documents', { documents: [resume('Ana Ruiz')] });
  await clients[1].call('save_job', { title: 'Nurse', text: 'Nurse', criteria: [criterion('BLS')] });
  const notes = Array.from({ length: 30 }, (_, at) => `Note ${at}`);
  const write = (text, at) => clients[at % 2].call('add_note', { key: text, job_id: 'J-1', candidate_id: 'C-1', text });
  const writing = notes.map((text, at) =>
    write(text, at).then(
      () => text,
      ({ code }) => code,
    ),
  );
  await Promise.race(writing);
  await postgres.crash();
  const confirmed = (await Promise.all(writing)).filter((outcome) => outcome !== 'TIMEOUT');
  expect(confirmed).not.toEqual([]);
  expect(await healthAt(servers[0])).toEqual([503, { status: 'unavailable' }]);
  await expect(write('While it is away', 0)).rejects.toThrow('Try again');

  await postgres.restart();
  const stored = () => psql(postgres.url, "SELECT detail ->> 'text' FROM actions WHERE member = 'Noor'").split('\n');
  expect(stored()).toEqual(expect.arrayContaining(confirmed));
  expect(await Promise.all(servers.map(healthAt))).toEqual(servers.map(() => [200, { status: 'ok' }]));
  await Promise.all(notes.flatMap((text) => [write(text, 0), write(text, 1)]));
  expect(stored().sort()).toEqual(notes.sort());
});
