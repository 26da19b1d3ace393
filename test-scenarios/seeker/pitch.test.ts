import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { composeNote } from '../../agent/writing/pitch/compose.ts';
import { objectionsTo } from '../../agent/writing/pitch/guard.ts';
import { VOICES } from '../../agent/writing/pitch/pitch.ts';
import { packagePath } from '../../common/package.ts';
import { pitchOf } from '../eval/notes.ts';
import { WELDER_AD, WELDERS } from '../support/applicants.ts';
import { plainsift } from '../support/cli.ts';
import { vocabulary } from '../support/matching.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openAgent } from '../support/workspace.ts';

const RIGHT_TO_WORK = 'You must be authorized to work in the United States.';
const AD_IN_A_NOTES_WORDS =
  'Clerk\n\nRequirements:\n- Post the latest payments\n- Introduce each candidate\n- Close gaps';

const textsIn = (...folder: string[]) =>
  readdirSync(packagePath(...folder))
    .filter((name) => name.endsWith('.txt') && !name.includes('letter'))
    .map((name) => readFileSync(packagePath(...folder, name), 'utf8'));

test("a note opens with the ad's sentence on the right to work, quotes the resume and ends with the gaps", () => {
  const pitch = pitchOf(WELDERS['lukasz.txt'], `${WELDER_AD}\n${RIGHT_TO_WORK}`, vocabulary);
  const lines = composeNote(pitch, 'client').split('\n');
  expect(lines[0]).toContain(RIGHT_TO_WORK);
  expect(lines).toContainEqual(expect.stringContaining('“TIG welding of stainless pipe for dairy plants.”'));
  expect(lines.at(-1)).toMatch(/^Gaps: .*Forklift certification \(not stated\)/);
  expect(composeNote(pitchOf(WELDERS['ottoline.txt'], WELDER_AD, vocabulary), 'cover')).toMatch(
    /^I am applying for the Pipe Welder role.*Gaps: none\.$/s,
  );
});

test('a note does not offer it as a strength that somebody is not ruled out', () => {
  const pitch = pitchOf(
    WELDERS['ottoline.txt'],
    WELDER_AD.replace('- TIG', '- Please do not send auditors\n- TIG'),
    vocabulary,
  );
  expect(pitch.brief.criteria.map(({ kind }) => kind)).toContain('exclusion');
  expect(composeNote(pitch, 'client')).not.toContain('auditors');
});

test('every note that Plainsift writes passes its own guard, however poor the fit', () => {
  const pitches = textsIn('resumes').flatMap((resume) =>
    [...textsIn('data', 'sample-jobs'), AD_IN_A_NOTES_WORDS].map((ad) => pitchOf(resume, ad, vocabulary)),
  );
  expect(pitches.length).toBeGreaterThan(10);
  expect(pitches.flatMap((pitch) => VOICES.flatMap((voice) => objectionsTo(composeNote(pitch, voice), pitch)))).toEqual(
    [],
  );
});

const NURSE = `Ada Quill\n\nExperience\nICU Nurse, Birch Hospital, 2015 - present\n- Charted in Epic and ran mechanical ventilation.

Education\nBS Nursing, 2014\n\nCertifications\nACLS, BLS\n\nLanguages\nFluent Spanish`;
const reasonsAgainst = (note) =>
  objectionsTo(note, pitchOf(NURSE, textsIn('data', 'sample-jobs')[1], vocabulary)).map(({ reason }) => reason);

test.each([
  ['She has no ACLS.', 'ACLS'],
  ['She does not hold an ACLS certification yet.', 'ACLS'],
  ['She lacks CCRN and BLS.', 'BLS'],
  ["I haven't worked with Epic.", 'Epic'],
  ['Mechanical ventilation would be new to her.', 'Mechanical ventilation'],
  ['Her ACLS has expired.', 'ACLS'],
  ['She does not speak Spanish.', 'Spanish'],
  ["She has no bachelor's degree.", "bachelor's degree"],
  ['Gaps: CRRT, ACLS.', 'ACLS'],
  ['Gaps: ACLS certification (not stated).', 'ACLS'],
])('the false denial %j is blocked', (note, shown) => {
  expect(reasonsAgainst(note)).toEqual([`The resume does show “${shown}”.`]);
});

test.each([
  'She has no CCRN, but holds ACLS.',
  'She has no Epic certification.',
  'She has no pediatric ICU experience.',
  'She is no stranger to Epic.',
  'She is not new to Epic.',
  'Your ad does not mention Spanish.',
  'Gaps: CRRT.',
])('%j denies nothing that the resume shows', (note) => {
  expect(reasonsAgainst(note).filter((reason) => reason.includes('does show'))).toEqual([]);
});

test('an inflated note is never saved, a hope is, and a correction can only take a claim away', async () => {
  const { agent, folder, rank } = await openAgent();
  const { jobId, idOf } = await rank(WELDER_AD, scratchFolder(WELDERS));
  const about = { jobId, candidateId: idOf('Łukasz Brändström') };
  const check = (input: string) => plainsift(folder, ['pitch', 'lukasz', '--check', '-', '--save'], { input });

  const blocked = await check('He does TIG welding and holds a forklift certification.');
  expect([blocked.status, blocked.stdout]).toEqual([1, expect.stringContaining('does not show “forklift')]);
  const honest = 'He does TIG welding and is eager to learn to drive a forklift.';
  await agent.pitches.save({ ...about, text: honest });
  await expect(agent.pitches.save({ ...about, text: 'He led a crew of 30.' })).rejects.toThrow('blocked');
  expect(await agent.decisions.applications(jobId)).toMatchObject([{ notes: [honest] }]);

  const correct = (criterion: string, status) =>
    agent.decisions.correctStatus({ ...about, criterion, status, note: null });
  await correct('Forklift certification', 'met');
  await correct('Blueprint reading', 'contradicted');
  const gaps = (await agent.pitches.draft(about)).text.split('\n').at(-1);
  expect(gaps).toBe('Gaps: Blueprint reading (not met); Forklift certification (not stated).');
});
