import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { strFromU8, unzipSync } from 'fflate';
import PostalMime from 'postal-mime';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { plainTextOf } from '../../agent/assistant/shown.ts';
import { entryPath } from '../../common/package.ts';
import { openWorkspace, type Workspace } from '../../main/workspace.ts';
import { connect } from '../support/mcp.ts';
import { temporaryFolder } from '../support/scratch.ts';
import { LOGIN, startMailServer } from './mail-server.ts';

const PEOPLE = { 'Zofia Thornquist': 'zofia@example.com', 'Tomás Okafor': 'tomas@example.com' };
const resumeOf = (name, email) =>
  `${name}\n${email}\n\nExperience\nStaff Accountant, Birch Ltd, 2019 - 2025\n- Prepared reconciliations\n\nEducation\nBS Accounting, 2018`;

let root: string;
let workspace: Workspace;
let agent: Workspace['agent'];
let mailServer: Awaited<ReturnType<typeof startMailServer>>;
let [zofia, tomas] = ['', ''];

async function open() {
  workspace = await openWorkspace(join(root, 'workspace'));
  ({ agent } = workspace);
}

async function restart() {
  await workspace.close();
  await open();
}

const propose = async (which, change = {}) =>
  agent.letters.propose({ ...(await agent.letters.draft({ which, kind: 'follow_up' })), ...change });
const lettersTo = async (id) =>
  (await agent.people.get(id)).events.filter(({ detail }) => detail.kind === 'followed_up');
const plainsift = (...args) =>
  promisify(execFile)(process.execPath, [entryPath('cli'), ...args, '--workspace', workspace.folder]);

function filesHolding(pattern: RegExp) {
  const entries = readdirSync(workspace.folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  return paths
    .filter((path) => pattern.test(readFileSync(path, 'utf8')))
    .map((path) => relative(workspace.folder, path));
}

beforeAll(async () => {
  root = temporaryFolder();
  mkdirSync(join(root, 'cvs'));
  for (const [name, email] of Object.entries(PEOPLE))
    writeFileSync(join(root, 'cvs', `${name}.txt`), resumeOf(name, email));
  [mailServer] = await Promise.all([startMailServer(), open()]);
  await agent.library.read([await agent.library.addFolder(join(root, 'cvs'))]);
  [zofia, tomas] = await Promise.all(
    Object.keys(PEOPLE).map(async (name) => (await agent.people.find(name)).candidates[0].id),
  );
  const on = '2020-01-01';
  await agent.pipeline.log({ candidateId: zofia, posting: { title: 'Ward Sister', company: 'Birch' }, on });
  for (const title of ['Auditor', 'Controller']) {
    await agent.pipeline.log({ candidateId: tomas, posting: { title, company: 'Acme' }, on, own: true });
  }
});

afterAll(async () => {
  await Promise.all([workspace?.close(), mailServer?.close()]);
  rmSync(root, { recursive: true, force: true, maxRetries: 5 });
});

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
