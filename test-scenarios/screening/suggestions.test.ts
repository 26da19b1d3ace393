import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { resumeOf, STRONG, WELDER_AD } from '../support/applicants.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openAgent } from '../support/workspace.ts';

const CRANE = 'Lifted spools with an overhead crane.';
const PLASMA = 'Plasma cutting of plate.';
const WORK = {
  'Ada Quill': [CRANE, PLASMA],
  'Bram Okoro': [CRANE, PLASMA],
  'Cleo Marsh': [CRANE, PLASMA],
  'Dev Anand': [CRANE],
  'Elin Pereira': [CRANE],
  'Farid Holt': [CRANE],
  'Greta Lund': [],
  'Hugo Baird': [],
  'Ines Varga': [],
  'Jonas Reyes': [],
  'Kira Novak': [CRANE],
};

test('decisions and a client’s feedback suggest criteria, which count only once they are saved', async () => {
  const folder = scratchFolder();
  for (const [name, work] of Object.entries(WORK))
    writeFileSync(join(folder, `${name}.txt`), resumeOf(name, { work: [...STRONG, ...work] }));
  const { agent, rank } = await openAgent();
  const { jobId, idOf, criteria } = await rank(WELDER_AD, folder);
  const ids = Object.keys(WORK).map(idOf);
  const decide = (candidateIds, decision) => agent.decisions.decide({ jobId, candidateIds, decision, reason: null });
  const findings = async () => (await agent.rankings.suggestions({ jobId })).map(({ finding }) => finding);
  const scores = async () => (await agent.rankings.table({ jobId })).rows.map(({ id, score }) => [id, score]);
  const before = await scores();

  await decide(ids.slice(0, 5), 'advance');
  expect(await findings()).toEqual([]);
  await decide(ids.slice(5, 10), 'reject');
  const [crane, ...others] = await agent.rankings.suggestions({ jobId });
  expect(others).toEqual([]);
  expect(crane).toMatchObject({
    finding: 'You advanced 5 of the 6 who show “Cranes”, and none of the other 4.',
    question: 'Add it as a nice-to-have?',
  });
  const edited = [...criteria, crane.criterion];
  expect((await agent.rankings.preview({ jobId }, edited)).met[crane.criterion.id]).toBe(7);
  expect(await scores()).toEqual(before);

  await agent.screening.saveCriteria(jobId, edited);
  expect(await scores()).not.toEqual(before);
  expect(await findings()).toEqual([]);

  const views = ids
    .slice(0, 6)
    .map((candidateId, at) => ({ candidateId, choice: at < 3 ? 'yes' : 'no', comment: null }));
  await agent.decisions.recordClientViews(jobId, views);
  expect(await findings()).toEqual([
    'The client said yes to all 3 who show “Plasma cutting”, and none of the other 3.',
  ]);
});
