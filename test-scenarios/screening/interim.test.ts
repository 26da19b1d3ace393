import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { resumeOf, WELDER_AD, WELDERS } from '../support/applicants.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openAgent } from '../support/workspace.ts';

it('keeps a whole ranking, although one from the middle of the reading is finished after it', async () => {
  const folder = scratchFolder(WELDERS);
  const { agent, rank } = await openAgent();
  const { jobId } = await rank(WELDER_AD, folder);
  const soFar = await agent.library.inventory([folder]);

  vi.spyOn(agent.library, 'isReading').mockReturnValue(true);
  vi.spyOn(agent.library, 'inventory').mockImplementationOnce(async () => {
    writeFileSync(join(folder, 'ines.txt'), resumeOf('Ines Harrowgate'));
    await rank(WELDER_AD, folder);
    return soFar;
  });
  await agent.screening.update(jobId);

  expect((await agent.rankings.table({ jobId })).size).toBe(5);
});
