/** The paths that the window can name. Those of the filesystem server's tools are tested beside it. */
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';
import { openAgent } from '../support/workspace.ts';

test('no path leads the agent to a file outside the library', async () => {
  const base = scratchFolder({ 'cvs/ad.txt': 'Need a welder', 'cvs-old/diary.txt': 'private' });
  const [library, outside] = [join(base, 'cvs'), join(base, 'cvs-old')];
  const { agent, folder, imports } = await openAgent();
  writeFileSync(join(folder, 'diary.txt'), 'private');
  for (const inside of [library, imports]) symlinkSync(outside, join(inside, 'door'), 'junction');
  await agent.library.addFolder(library);
  expect(await agent.jobs.textOfFile(join(library, 'ad.txt'))).toBe('Need a welder');

  const { memory } = await agent.assistant();
  const ways = [
    ...[outside, folder, join(library, 'door'), join(imports, 'door')].map((place) => join(place, 'diary.txt')),
    `${library}/../cvs-old/diary.txt`,
    '../diary.txt',
    '../../diary.txt',
  ];
  for (const path of ways) {
    await expect(agent.jobs.textOfFile(path), path).rejects.toMatchObject({ code: 'PERMISSION_DENIED' });
    await expect(agent.letters.saved(path), path).rejects.toMatchObject({ code: 'NOT_FOUND' });
    await expect(async () => agent.library.original(path), path).rejects.toMatchObject({ code: 'NOT_FOUND' });
    await expect(memory.save({ path: `skills/${path}.md`, text: 'x' }), path).rejects.toMatchObject({
      code: 'INVALID_PATH',
    });
  }
});
