import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { reachHistory } from '../../main/launch.ts';
import { plainsift } from '../support/cli.ts';
import { contentOfHistory, databaseSettingOf, isOnPostgres } from '../support/database.ts';
import { scratchFolder } from '../support/scratch.ts';
import { addMember, serveHistory } from '../support/team.ts';
import { recruiterWithClock, resume } from './recruiter.ts';

function clientOf(address: string, token: string) {
  const client = reachHistory({ address, token });
  onTestFinished(client.close);
  return client;
}

test('a member writes in their own name, until they are removed, and no restore lets them in again', async () => {
  const { workspace, register, post, ok, history } = await recruiterWithClock();
  const [[candidate_id], job_id] = [await register(resume('Ana Ruiz')), await post()];
  const team = (...args) => plainsift(workspace, ['team', ...args], { env: databaseSettingOf(workspace) });
  const { address, nextLine } = await serveHistory(workspace);
  const anybody = clientOf(address, await nextLine());
  await anybody.call('add_note', { key: 'first', job_id, candidate_id, text: 'Before there was a team' });

  const token = await addMember(workspace, ' Noor  Haddad');
  const noor = clientOf(address, token);
  await noor.call('add_note', { key: 'second', job_id, candidate_id, text: 'Called her' });
  expect((await history(candidate_id)).events.map(({ by }) => by)).toEqual(['Noor Haddad', null, null]);
  expect(contentOfHistory(workspace)).not.toContain(token);
  await expect(anybody.call('get_revision', {})).rejects.toThrow('refused the token');
  expect((await team('add', 'noor', 'haddad')).stderr).toContain('Noor Haddad is a member already');
  expect((await team('list', '--json')).lines).toEqual([{ name: 'Noor Haddad', added_at: expect.any(String) }]);

  const synonyms = async () => (await ok('list_changes', { cursor: '' })).changes.findLast(({ groups }) => groups);
  await noor.call('share_synonyms', { groups: [['BLS', 'basic life support']] });
  const { file } = await ok('back_up_history');
  await expect(noor.call('restore_history', { file })).rejects.toThrow('plainsift team');
  await team('remove', 'NOOR HADDAD');
  await expect(noor.call('get_revision', {})).rejects.toThrow('refused the token');
  expect(await synonyms()).toMatchObject({ member: 'Noor Haddad', groups: [] });
  await ok('begin_erasure', { candidate_ids: [candidate_id] });
  await ok('finish_erasure', { candidate_ids: [candidate_id] });
  expect((await team('restore', join(workspace, file), '--yes', '--json')).lines).toMatchObject([{ erased_again: 1 }]);
  expect(contentOfHistory(workspace)).not.toContain('Ruiz');
  expect(await synonyms()).toMatchObject({ member: 'Noor Haddad', groups: [] });
  for (const client of [noor, anybody])
    await expect(client.call('get_revision', {})).rejects.toThrow('refused the token');
});

test.skipIf(isOnPostgres())(
  'it is not served in the clear beyond loopback, nor to an app that distrusts it',
  async () => {
    const { workspace, register, post, as } = await recruiterWithClock();
    await as('Noor').decide(await post(), await register(resume('Ana Ruiz')), 'reject');
    const refused = await plainsift(workspace, ['mcp', 'history', '--for-app', '--listen', '0.0.0.0']);
    expect(refused).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/--tls-cert.*--behind-proxy/),
    });

    const [cert, key] = ['server.crt', 'server.key'].map((name) => join(workspace, name));
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=team -addext subjectAltName=IP:127.0.0.1'.split(' ');
    execFileSync('openssl', [...request, '-out', cert, '-keyout', key], { stdio: 'pipe' });
    await expect(serveHistory(workspace, ['--tls-cert', key, '--tls-key', key])).rejects.toThrow('Give a certificate');
    const { address, nextLine } = await serveHistory(workspace, ['--tls-cert', cert, '--tls-key', key]);
    const token = await nextLine();
    expect(address).toMatch(/^https:/);
    await expect(clientOf(address, token).call('get_revision', {})).rejects.toThrow(/certificate.*NODE_EXTRA_CA_CERTS/);

    const env = { PLAINSIFT_HISTORY_URL: address, PLAINSIFT_HISTORY_TOKEN: token, NODE_EXTRA_CA_CERTS: cert };
    const [person] = (await plainsift(scratchFolder(), ['history', 'Ruiz', '--json'], { env })).lines;
    expect(person.events[0]).toMatchObject({ by: 'Noor', detail: { decision: 'reject' } });
  },
);
