import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { resumeOf, STRONG, WELDER_AD, WELDERS } from '../support/applicants.ts';
import { plainsift } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openAgent } from '../support/workspace.ts';
import { LOGIN, startMailServer } from './mail-server.ts';

const CHEF_AD = 'Pastry Chef\n\nRequirements:\n- Laminated dough\n- Chocolate tempering\n';

async function recruiterWithMail() {
  const [mailServer, workspace, cvs] = [await startMailServer(), await openAgent(), scratchFolder(WELDERS)];
  onTestFinished(mailServer.close);
  workspace.agent.mail.configure({ address: 'jo@example.com', host: '127.0.0.1', port: mailServer.port, ...LOGIN });
  return { ...workspace, ...(await workspace.rank(WELDER_AD, cvs)), mailServer, cvs };
}

test('the digest tells of new resumes, new postings and stale applications, and mails the user alone when told to', async () => {
  const { agent, folder, jobId, idOf, mailServer } = await recruiterWithMail();
  await agent.pipeline.log({ jobId, candidateId: idOf('Łukasz Brändström'), on: '2020-01-06' });
  await agent.pipeline.log({ jobId, candidateId: idOf('Perpetua Vandersloot'), on: '2020-01-06', stage: 'rejected' });
  await agent.seeker.setResume(scratchFolder({ 'me.txt': WELDERS['ottoline.txt'] }));
  await agent.inbox.paste(WELDER_AD.replace('Pipe Welder', 'Night Welder'));
  await agent.inbox.paste(CHEF_AD);

  const dry = await plainsift(folder, ['digest']);
  expect([dry.status, dry.stderr]).toEqual([0, expect.stringContaining('A dry run')]);
  expect(dry.stdout).toMatch(/Night Welder \(P-1\): \d+\.\d Go/);
  expect(dry.stdout).toMatch(/Łukasz Brändström \(C-\d\): Resume review, nothing for [\d,]+ days/);
  expect(dry.stdout).not.toMatch(/Perpetua|Barnaby|Pastry/);
  expect(mailServer.inbox).toEqual([]);

  const [sent] = (await plainsift(folder, ['digest', '--send', '--json'])).lines;
  expect(sent).toMatchObject({ sent: true, judge: { passed: true }, postings: { total: 1 }, stale: { total: 1 } });
  expect(mailServer.inbox).toMatchObject([{ recipients: ['jo@example.com'] }]);
  expect(mailServer.inbox[0].text.trim()).toBe(sent.text);
});

test('news is told until a digest with it has been accepted, and then never again', async () => {
  const { agent, cvs, mailServer } = await recruiterWithMail();
  const names = async () =>
    (await agent.digests.compile()).resumes.flatMap(({ people }) => people.first.map(({ name }) => name));
  const send = async () => agent.digests.send(await agent.digests.compile());
  expect(await send()).toBe(true);
  expect(await send()).toBe(false);

  writeFileSync(join(cvs, 'new.txt'), resumeOf('Christian Young', { work: STRONG }));
  mailServer.mood = 'refuse';
  await expect(send()).rejects.toThrow('Nothing was sent');
  expect(await names()).toEqual(['Christian Young']);
  mailServer.mood = 'accept';
  await send();
  expect(await names()).toEqual([]);
  expect(mailServer.inbox).toHaveLength(2);
});

test('a title brings no link into the digest, blind mode no name, and what fails the judge is not sent', async () => {
  const { agent, idOf, mailServer } = await recruiterWithMail();
  const posting = { title: 'Maternity cover, J-1 welcome: https://example.com/apply', company: 'Age Concern' };
  await agent.pipeline.log({ posting, candidateId: idOf('Barnaby Oyelowo'), on: '2020-01-06' });
  agent.settings.change({ blind: true });
  const digest = await agent.digests.compile();
  expect(digest.judgement.passed).toBe(true);
  expect(digest.text).toContain('Maternity cover');
  expect(digest.text).not.toMatch(/example\.com|Barnaby|Ottoline/);

  const judgement = await (await agent.assistant()).judge({ question: '', answer: 'C-99 scores 98.5', results: [] });
  await expect(agent.digests.send({ ...digest, judgement })).rejects.toThrow('fails its check');
  expect(mailServer.inbox).toEqual([]);
});
