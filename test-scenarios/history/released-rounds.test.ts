/** The first release made this workspace: two rounds begun, board moves, answers, a rewording, and the graph left paused. */
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../common/package.ts';
import { lookInto } from '../../servers/history/database/files.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openAgent } from '../support/workspace.ts';

const jobId = 'J-1';

function stepOfGraph(folder: string) {
  const query = "SELECT CAST(metadata AS TEXT) ->> 'step' FROM checkpoints ORDER BY checkpoint_id DESC";
  return lookInto(join(folder, 'threads.db'), (database) => database.prepare(query).pluck().get());
}

test('a released job in its third round opens with everybody in place, and its paused graph goes on', async () => {
  const folder = scratchFolder();
  cpSync(packagePath('test-scenarios', 'fixtures', 'workspaces', 'version-1-in-rounds'), folder, { recursive: true });
  const pausedAt = stepOfGraph(folder);
  const { agent } = await openAgent(folder);
  const applicants = scratchFolder();
  cpSync(join(folder, 'applicants'), applicants, { recursive: true });
  await agent.jobs.change(jobId, { folders: [applicants] });
  await agent.library.read();

  const { rest } = await agent.rankings.report({ jobId }, 0);
  expect(Object.fromEntries(rest.map(({ name, stage, decision }) => [name, [stage, decision]]))).toEqual({
    'Ada Quill': ['offer', null],
    // Moved there with a day before that on which the rounds were begun.
    'Ben Okoro': ['final', null],
    'Cyd Marsh': ['phone_screen', 'maybe'],
    'Dev Anand': ['rejected', 'reject'],
    'Eva Lindqvist': ['withdrawn', null],
    'Fay Whitlock': ['review', null],
    'Gus Pereira': ['rejected', 'reject'],
    'Hal Brandt': ['review', null],
  });
  const [ada, , , dev] = await agent.decisions.applications(jobId);
  expect(ada).toMatchObject({ reason: 'Best trial piece', notes: ['Can start in March.'] });
  expect(dev.past_rounds).toMatchObject([
    { round_id: 'review', decision: 'advance', scored: { score: 77.8, criteria_version: 1 } },
    {
      round_id: 'phone_screen',
      decision: 'reject',
      reason: 'Pay or hours',
      scored: { score: 92.7, criteria_version: 2 },
    },
  ]);

  const givenTo = async (id) => (await agent.rankings.review({ jobId }, id)).given;
  expect([await givenTo('C-2'), await givenTo('C-3'), await givenTo('C-4')]).toEqual([
    { c4: { source: 'said_on_call', earlierWording: 'Forklift certification' } },
    { c3: { source: 'said_on_call', earlierWording: null } },
    { c2: { source: 'corrected', earlierWording: null } },
  ]);

  expect(await agent.screening.nextRound(jobId, ['C-3', 'C-1'])).toMatchObject({
    to: { name: 'Interview' },
    skipped: [{ candidate_id: 'C-1' }],
  });
  // human_feedback, apply_feedback, rank_candidates and generate_report. A thread that began anew would take more.
  expect(stepOfGraph(folder) - pausedAt).toBe(4);
});
