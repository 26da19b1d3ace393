import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { WELDER_AD, WELDERS } from '../support/applicants.ts';
import { plainsift } from '../support/cli.ts';
import { connect } from '../support/mcp.ts';
import { scratchFolder } from '../support/scratch.ts';
import { filesHolding, openAgent } from '../support/workspace.ts';
import { POSTINGS, RESUME } from './postings.ts';

const STATED = { location: 'Seattle, WA', languages: 'German (basic)', authorisation: 'needs sponsorship' };
const ownResume = () => scratchFolder({ 'cv.txt': readFileSync(RESUME) });
const criteriaOf = (findings) => findings.map(({ criterion }) => criterion);

test('`fit` ranks jobs for one resume, with blockers, and direct and adjacent skills apart; it stores nothing', async () => {
  const workspace = scratchFolder();
  const stated = Object.entries(STATED).flatMap(([fact, words]) => [`--${fact}`, words]);
  const { lines } = await plainsift(workspace, ['fit', RESUME, '--job', scratchFolder(POSTINGS), '--json', ...stated]);
  const byFile = Object.fromEntries(lines.map((line) => [basename(line.job.file), line]));

  expect(lines).toHaveLength(10);
  expect(byFile['react.txt']).toMatchObject({ rank: 1, verdict: 'go', blockers: [], gaps: [] });
  expect(byFile['nurse.txt'].verdict).toBe('no_go');
  expect(criteriaOf(byFile['vue.txt'].adjacent)).toEqual([expect.stringContaining('Vue')]);
  expect(criteriaOf(byFile['vue.txt'].direct).sort()).toEqual(['REST APIs', 'TypeScript']);
  expect(byFile['no-visa.txt'].verdict).toBe('no_go');
  expect(byFile['no-visa.txt'].blockers).toContainEqual(expect.stringContaining('sponsorship'));
  expect(byFile['german.txt'].blockers).toEqual([expect.stringContaining('German')]);
  expect(filesHolding(workspace, 'Tidepool')).toEqual([]);
});

test('what is stated meets a requirement about it, and moves no other score', async () => {
  const { agent, rank } = await openAgent();
  await agent.seeker.setResume(ownResume());
  await agent.inbox.paste(POSTINGS['vue.txt']);
  await agent.inbox.paste(
    `${POSTINGS['german.txt']}Requirements\n- Must live in Seattle\n- Authorized to work in the US`,
  );
  const before = await agent.inbox.get('P-1');
  await agent.seeker.state({ location: 'Seattle, WA', languages: 'German (native)', authorisation: 'US citizen' });
  expect((await agent.inbox.get('P-1')).fit.score).toBe(before.fit.score);
  const { fit } = await agent.inbox.get('P-2');
  expect(fit.gaps).toEqual([]);
  expect(fit.direct.filter(({ via }) => via === 'user').map(({ status }) => status)).toEqual(['met', 'met', 'met']);

  // A workspace shows the side that it was used for, and keeps both once it has been used for both.
  expect(await agent.settings.sides()).toMatchObject({ hiring: false, looking: true });
  await rank(WELDER_AD, scratchFolder(WELDERS));
  expect(await agent.settings.sides()).toMatchObject({ hiring: true, looking: true });
});

test('`mcp matching` loads the profile and computes the fit that the inbox shows, with no contact details', async () => {
  const { agent, folder } = await openAgent();
  await agent.seeker.setResume(ownResume());
  await agent.seeker.state(STATED);
  await agent.inbox.paste(POSTINGS['vue.txt']);
  const { call } = await connect('cli', ['mcp', 'matching', '--workspace', folder]);

  const profile = await call('load_resume_profile');
  expect(profile).toMatchObject({ stated: STATED, skills: expect.arrayContaining(['React', 'TypeScript']) });
  expect(JSON.stringify(profile)).not.toMatch(/example\.com|555/);
  const [{ id, fit }] = await agent.inbox.list();
  const expected = {
    score: fit.score,
    verdict: fit.verdict,
    adjacent: [{ criterion: expect.stringContaining('Vue') }],
  };
  expect(await call('compute_fit_score', { posting_id: id })).toMatchObject(expected);
  expect(await call('compute_fit_score', { job_text: POSTINGS['vue.txt'] })).toMatchObject(expected);
  expect(await call('compute_fit_score', { job_text: ' ' })).toMatchObject({ success: false });
});

test('the inbox refuses what it cannot use, merges repeats, and takes back a posting whose tracking is undone', async () => {
  const { agent } = await openAgent();
  await expect(agent.seeker.setResume(scratchFolder(WELDERS))).rejects.toThrow('several people');
  await expect(agent.seeker.setResume(scratchFolder({ 'ad.txt': POSTINGS['nurse.txt'] }))).rejects.toThrow('job ad');
  expect(agent.settings.read().folders).toEqual([]);
  await agent.seeker.setResume(ownResume());
  await expect(agent.seeker.state({ ...STATED, authorisation: 'ask me' })).rejects.toThrow('was not understood');

  await agent.inbox.paste(POSTINGS['react.txt']);
  expect(await agent.inbox.paste(`\n${POSTINGS['react.txt']}`)).toMatchObject({ added: 0, repeats: 1 });
  const [{ id, fit }] = await agent.inbox.list();
  const { application, action_id } = await agent.inbox.track(id);
  expect(application).toMatchObject({ own: true, company: 'Quillfeather', score: fit.score });
  await agent.decisions.undo({ actionId: action_id });
  expect(await agent.inbox.list()).toMatchObject([{ tray: 'inbox' }]);
});

test("a person's best open jobs are those that they have not been ranked for, best first", async () => {
  const { agent, rank } = await openAgent();
  const { idOf } = await rank(POSTINGS['platform.txt'], ownResume());
  const others = scratchFolder(WELDERS);
  for (const file of ['react.txt', 'nurse.txt']) await rank(POSTINGS[file], others);
  expect(await agent.people.otherJobs(idOf('Emeka Sørensen'))).toMatchObject([
    { title: 'React Developer', fit: { verdict: 'go' } },
    { title: 'ICU Nurse', fit: { verdict: 'no_go' } },
  ]);
  const [react] = await agent.jobs.list('React');
  await agent.jobs.setClosed(react.id, true);
  expect(await agent.people.otherJobs(idOf('Emeka Sørensen'))).toMatchObject([{ title: 'ICU Nurse' }]);
});
