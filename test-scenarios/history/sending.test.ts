import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { beforeEach, describe, expect, it } from 'vitest';
import { plainTextOf } from '../../agent/assistant/shown.ts';
import { openWorkspace } from '../../main/workspace.ts';
import { connect } from '../support/mcp.ts';
import {
  agent,
  filesHolding,
  lettersTo,
  mailServer,
  propose,
  restart,
  root,
  setUpWorkspace,
  workspace,
  zofia,
} from './letter-workspace.ts';
import { LOGIN } from './mail-server.ts';

setUpWorkspace();

describe('sending', () => {
  beforeEach(() => {
    Object.assign(mailServer, { mood: 'accept', inbox: [], beforeAccepting: async () => {} });
    const account = { name: 'Ruiz, Jo', address: 'jo@example.com', host: '127.0.0.1', port: mailServer.port };
    agent.mail.configure({ ...account, ...LOGIN, sending: true });
  });

  it('sends what the gate showed, once, though two windows approve at the same moment', async () => {
    const approval = await propose('zofia', { subject: 'Grüße\r\nBcc: spy@example.com', text: 'Cześć,\n.\nJo' });
    expect([approval.delivery, mailServer.inbox]).toEqual(['smtp', []]);
    const other = await openWorkspace(workspace.folder);
    await other.agent.letters.waiting();
    const tries = await Promise.allSettled([agent, other.agent].map(({ approvals }) => approvals.approve(approval.id)));
    await other.close();

    expect(tries.flatMap(({ value }) => value?.result ?? [])).toEqual(['sent']);
    expect(mailServer.inbox).toMatchObject([
      { recipients: [approval.to], from: { name: 'Ruiz, Jo' }, subject: approval.subject, text: `${approval.text}\n` },
    ]);
  });

  it('records a letter that is on its way when Plainsift is closed', async () => {
    const [{ id }, before] = [await propose('zofia'), await lettersTo(zofia)];
    let restarted: Promise<void>;
    mailServer.beforeAccepting = async () => {
      restarted = restart();
      // Long enough for the servers to have stopped, if nothing waited for the letter.
      await setTimeout(500);
    };
    expect(await agent.approvals.approve(id)).toMatchObject({ result: 'sent' });
    await restarted;
    expect(await lettersTo(zofia)).toHaveLength(before.length + 1);
    expect(await agent.letters.waiting()).toEqual([]);
  });

  it('sends a letter as it was edited at the gate, and the chat that drafted it says that it went', async () => {
    const assistant = await agent.assistant();
    const { pending } = await assistant.ask({ threadId: 'letter', message: 'draft a follow-up to Zofia' });
    const wording = { to: 'z@example.com', subject: 'Monday', text: 'Does Monday suit?' };
    await expect(agent.letters.revise(pending.approvalId, { ...wording, text: ' ' })).rejects.toThrow('Write the text');
    const { id } = await agent.letters.revise(pending.approvalId, wording);
    await expect(agent.approvals.approve(pending.approvalId)).rejects.toThrow(/not waiting/);
    expect((await assistant.thread('letter')).pending.approvalId).toBe(id);

    await agent.approvals.approve(id);
    expect(mailServer.inbox).toMatchObject([{ recipients: [wording.to], text: `${wording.text}\n` }]);
    const { turns, pending: left } = await assistant.thread('letter');
    expect([left, plainTextOf(turns[0].answer)]).toEqual([null, expect.stringMatching(/^Follow-up to Zofia.* Sent:/)]);
  });

  it('says that Microsoft 365 takes no password, and then saves the letter for Outlook', async () => {
    const { id } = await propose('zofia');
    mailServer.mood = 'microsoft';
    await expect(agent.approvals.approve(id)).rejects.toThrow(/^Nothing was sent. Microsoft 365.*\.eml file/);
    const { result, file } = await agent.approvals.approve(id, { asFile: true });
    expect([result, mailServer.inbox]).toEqual(['saved', []]);
    expect(file).toMatch(/\.eml$/);
  });

  it('lets a letter wait again when the server refuses the password or the message', async () => {
    const { id } = await propose('zofia');
    const before = await lettersTo(zofia);
    agent.mail.configure({ password: 'wrong-password' });
    await expect(agent.approvals.approve(id)).rejects.toThrow(/^Nothing was sent.*refused the user name or password/);
    expect(filesHolding(/wrong-password/)).toEqual(['secrets.json']);
    agent.mail.configure(LOGIN);
    mailServer.mood = 'refuse';
    await expect(agent.approvals.approve(id)).rejects.toThrow(/^Nothing was sent.*Mailbox full/);
    expect(await agent.letters.waiting()).toMatchObject([
      { id, state: 'waiting', problem: expect.stringContaining('full') },
    ]);
    expect(await lettersTo(zofia)).toEqual(before);

    mailServer.mood = 'accept';
    expect(await agent.approvals.approve(id)).toMatchObject({ result: 'sent' });
    expect(mailServer.inbox).toHaveLength(1);
  });

  it('neither repeats a letter whose fate is unknown nor calls it sent, even after a restart', async () => {
    const { id } = await propose('zofia');
    const before = await lettersTo(zofia);
    mailServer.mood = 'hang up';
    await expect(agent.approvals.approve(id)).rejects.toThrow(/may or may not have gone out/);
    mailServer.mood = 'accept';
    await restart();
    await expect(agent.approvals.approve(id)).rejects.toThrow(/will not be sent again/);
    expect(mailServer.inbox).toHaveLength(1);
    expect(await lettersTo(zofia)).toEqual(before);
    await agent.approvals.decline(id);
  });

  it('sends only if sending was on both at the gate and at the approval', async () => {
    const askedWhileOn = await propose('zofia');
    agent.mail.setSending(false);
    const askedWhileOff = await propose('zofia');
    expect(await agent.approvals.approve(askedWhileOn.id)).toMatchObject({ result: 'saved' });
    agent.mail.setSending(true);
    expect(await agent.approvals.approve(askedWhileOff.id)).toMatchObject({ result: 'saved' });
    expect(mailServer.inbox).toEqual([]);
  });

  it('mails the user alone without a gate', async () => {
    await agent.mail.toUser({ subject: 'Digest', text: 'Nothing new' });
    expect(mailServer.inbox).toMatchObject([{ recipients: ['jo@example.com'], subject: 'Digest' }]);
  });

  it('keeps the password with the secrets, and forgets it when the account changes', () => {
    expect(filesHolding(new RegExp(LOGIN.password))).toEqual(['secrets.json']);
    expect(JSON.stringify(agent.mail.status())).not.toContain(LOGIN.password);
    expect(agent.mail.configure({ user: 'another' })).toMatchObject({ hasPassword: false });
  });

  it("does not offer today's password to the server of a restored backup", async () => {
    const backup = await workspace.backups.make(join(root, 'backups'));
    agent.mail.configure({ host: 'localhost', password: 'of-the-new-server' });
    const { previous } = await workspace.backups.restore(backup.path);
    rmSync(join(previous.path, '..'), { recursive: true });
    expect(agent.mail.status()).toMatchObject({ host: '127.0.0.1', hasPassword: false });
  });
});

it('sends nothing to the people of "Try the sample", even if a letter was held for sending', async () => {
  mailServer.inbox = [];
  agent.mail.configure({
    address: 'jo@example.com',
    host: '127.0.0.1',
    port: mailServer.port,
    ...LOGIN,
    sending: true,
  });
  const { jobId } = await agent.screening.startSample();
  await agent.library.read([agent.jobs.sampleFolder()]);
  const { id: candidateId } = await agent.people.theOne('Booker Vasquez');
  await agent.decisions.decide({ jobId, candidateIds: [candidateId], decision: 'advance', reason: null });
  const draft = await agent.letters.draft({ which: `${jobId}/${candidateId}`, kind: 'invitation' });
  const letter = { ...draft, to: 'booker@example.com' };
  const proposed = await agent.letters.propose(letter);
  const history = await connect('history-server', ['--workspace', workspace.folder, '--host']);
  await history.call('request_approval', { ...letter, from: 'jo@example.com', delivery: 'smtp' });
  const held = (await agent.letters.waiting()).filter(({ to }) => to === letter.to);

  const results = [];
  for (const { id } of held) results.push((await agent.approvals.approve(id)).result);
  expect([proposed.delivery, results, mailServer.inbox]).toEqual(['file', ['saved', 'saved'], []]);
});
