import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { strFromU8, unzipSync } from 'fflate';
import PostalMime from 'postal-mime';
import { describe, expect, it } from 'vitest';
import { entryPath } from '../../common/package.ts';
import {
  agent,
  filesHolding,
  lettersTo,
  propose,
  restart,
  setUpWorkspace,
  tomas,
  workspace,
  zofia,
} from './letter-workspace.ts';

const plainsift = (...args) =>
  promisify(execFile)(process.execPath, [entryPath('cli'), ...args, '--workspace', workspace.folder]);

setUpWorkspace();

describe('the dry run', () => {
  it('keeps letters waiting across a restart; declining writes nothing, and approving saves the exact text', async () => {
    const declined = await propose('zofia', { text: 'Too blunt' });
    const approved = await propose('zofia');
    expect(await propose('zofia')).toEqual(approved);
    expect(approved).toMatchObject({
      to: 'zofia@example.com',
      delivery: 'file',
      text: expect.stringContaining('Dear Zofia'),
    });
    await restart();
    expect(await agent.letters.waiting()).toEqual([declined, approved]);

    await agent.approvals.decline(declined.id);
    await expect(agent.approvals.approve(declined.id)).rejects.toThrow(/not waiting/);
    expect(await lettersTo(zofia)).toEqual([]);
    expect(existsSync(join(workspace.folder, 'reports/letters'))).toBe(false);
    expect(await agent.pipeline.get('zofia')).toMatchObject({ stale: true });

    const { result, file } = await agent.approvals.approve(approved.id.toLowerCase());
    const saved = await PostalMime.parse(readFileSync(join(workspace.folder, file)));
    expect([result, saved.to[0].address, saved.subject, saved.text.trim()]).toEqual([
      'saved',
      approved.to,
      approved.subject,
      approved.text,
    ]);
    expect(await agent.pipeline.get('zofia')).toMatchObject({ stale: false, follow_ups: 1 });
    expect(await agent.letters.waiting()).toEqual([]);
  });

  it('marks a follow-up made elsewhere only once that is approved, and in one of two applications', async () => {
    await expect(agent.letters.proposeMark({ which: 'acme' })).rejects.toThrow(
      /fits 2 applications.*Auditor.*Controller/,
    );
    const { id } = await agent.letters.proposeMark({ which: 'acme auditor', text: 'Phoned them' });
    expect((await agent.pipeline.stale()).total).toBe(2);
    await agent.approvals.approve(id);
    expect((await agent.pipeline.stale()).applications).toMatchObject([{ job_title: 'Controller' }]);
  });

  it("writes a job seeker's follow-up to the employer, and remembers the address", async () => {
    const about = { which: 'controller', kind: 'follow_up' };
    expect(await agent.letters.draft(about)).toMatchObject({
      to: '',
      text: expect.stringMatching(/my application.*Tomás Okafor$/s),
    });
    await expect(propose('controller')).rejects.toThrow(/one e-mail address/);
    await expect(propose('controller', { to: 'a@example.com, b@example.com' })).rejects.toThrow(/one e-mail address/);
    await agent.approvals.approve((await propose('controller', { to: ' Hiring <jobs@example.com> ' })).id);
    expect(await agent.letters.draft(about)).toMatchObject({ to: 'jobs@example.com' });
  });

  it('cannot be switched off before there is a mail server', () => {
    expect(() => agent.mail.setSending(true)).toThrow(/needs your address and mail server/);
  });
});

it("a letter fits the person's stage, also when that changes while the letter waits", async () => {
  const { application } = await agent.pipeline.log({
    candidateId: tomas,
    posting: { title: 'Porter', company: 'Elm' },
  });
  const which = application.id;
  const draft = (kind) => agent.letters.draft({ which, kind });
  await expect(draft('rejection')).rejects.toThrow('Reject them first');
  await agent.pipeline.move({ which, stage: 'Phone screen' });
  const invitation = await agent.letters.propose(await draft('invitation'));
  expect(invitation.text).toContain('the next step for the Porter role at Elm: Phone screen');

  await agent.pipeline.move({ which, stage: 'rejected' });
  await expect(agent.approvals.approve(invitation.id)).rejects.toThrow('does not fit the stage “Rejected”');
  await agent.approvals.decline(invitation.id);
  expect(await agent.letters.kinds(which)).toEqual(['rejection']);
  expect((await draft('rejection')).text).toContain('each step of your application');
  await agent.pipeline.move({ which, stage: 'hired' });
  await expect(draft('follow_up')).rejects.toThrow('does not fit the stage “Hired”');
});

it('moves nobody on a name that is only part of some other word', async () => {
  await expect(agent.pipeline.move({ which: 'Ito', stage: 'rejected' })).rejects.toThrow(/Did you mean J-\d.*Auditor/);
  expect(await agent.pipeline.get('auditor')).toMatchObject({ finished: false });
  expect(await agent.pipeline.note('the auditor at Acme', 'Phoned')).toMatchObject({
    application: { company: 'Acme' },
  });
});

it('moves, lists and counts applications from the command line, and never guesses between two', async () => {
  await expect(plainsift('update', 'acme', 'rejected')).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('fits 2'),
  });
  const { id } = await agent.pipeline.get('auditor');
  const moved = await plainsift('update', id.toLowerCase(), 'Rejected', '--on', '8 Jan 2020');
  expect(moved.stdout).toContain('Auditor at Acme) is now at Rejected.');
  const [listed, stats] = await Promise.all([
    plainsift('pipeline', '--stage', 'rejected', '--json'),
    plainsift('stats'),
  ]);
  expect(JSON.parse(listed.stdout)).toMatchObject({ id, since: '2020-01-08' });
  expect(stats.stdout).toContain('Median time to rejection: 7 days (1 application)');
});

it("exports a person's letters, and erases them with the person", async () => {
  await propose('zofia', { text: 'Still waiting' });
  await propose('controller', { text: 'Zofia Thornquist recommended me' });
  const exported = strFromU8(unzipSync((await agent.privacy.exportPerson(zofia)).bytes)['data.json']);
  expect(exported).toMatch(/Dear Zofia.*Still waiting/s);

  await agent.privacy.erase([zofia]);
  expect(filesHolding(/zofia|thornquist/i)).toEqual([]);
  expect(await agent.letters.waiting()).toMatchObject([{ text: '[erased] recommended me' }]);
});
