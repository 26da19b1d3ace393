/** The first release ranked these applicants with the embedding model, after a password, a pasted text and a correction. */
import { cpSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { packagePath } from '../../common/package.ts';
import { openDatabase } from '../../common/sqlite.ts';
import { resumeOf, WELDER_AD } from '../support/applicants.ts';
import { modelForTests } from '../support/model.ts';
import { scratchFolder } from '../support/scratch.ts';
import { AS_OF, openAgent } from '../support/workspace.ts';

const RELEASED = packagePath('test-scenarios', 'fixtures', 'released-library');
const model = await modelForTests();

function inIndex(workspace, use) {
  const index = openDatabase(join(workspace, 'index.db'));
  try {
    return use(index);
  } finally {
    index.close();
  }
}

function releasedWorkspace() {
  const [workspace, applicants] = [scratchFolder(), scratchFolder()];
  for (const file of ['index.db', 'history.db']) cpSync(join(RELEASED, file), join(workspace, file));
  cpSync(join(RELEASED, 'applicants'), applicants, { recursive: true });
  return { workspace, applicants };
}

/** Each file's person, and the steps that ranking them took. */
async function rankIn(workspace, applicants) {
  const opened = await openAgent(workspace);
  const steps = new Set();
  opened.agent.subscribe((event) => event.type === 'progress' && steps.add(event.step));
  const { rows, files } = await opened.rank(WELDER_AD, applicants);
  return { ...opened, steps, files, byFile: Object.fromEntries(rows.map((row) => [basename(row.file), row])) };
}

test('a released workspace keeps what was recognised, unlocked, pasted and corrected, and is read afresh', async () => {
  const { workspace, applicants } = releasedWorkspace();
  const first = await rankIn(workspace, applicants);
  expect(first.files).toMatchObject({ found: 5, read: 5 });
  expect(first.steps).not.toContain('ocr');
  expect(first.byFile).toMatchObject({
    'broken.pdf': { name: 'Tamsin Okereke' },
    'ottoline.txt': { title: 'Coded Pipe Welder' },
    // The release took this for prose, and found neither.
    'resume.json': { name: 'Ines Harrowgate', title: 'Welder' },
  });
  expect((await first.agent.people.find('Harrowgate')).candidates).toHaveLength(1);
  await first.close();

  // As a later version finds it, whose resume reader differs and whose extractors do not. One file once timed out.
  inIndex(workspace, (index) => {
    index.exec(`UPDATE stages SET version = 'earlier' WHERE name IN ('profile', 'pack');
      UPDATE texts SET text = replace(text, 'Ines Harrowgate', 'Inez Harrowgate');
      INSERT INTO problems SELECT hash, 'TIMEOUT', 'It took too long.', 0 FROM texts WHERE text LIKE 'Ottoline%';
      DELETE FROM texts WHERE text LIKE 'Ottoline%'`);
  });
  const { byFile, files } = await rankIn(workspace, applicants);
  expect(files).toMatchObject({ read: 5, problems: [] });
  expect(byFile['resume.json']).toMatchObject({ id: first.byFile['resume.json'].id, name: 'Inez Harrowgate' });
});

test('a file that cannot be read at an update keeps its text, and is read once it can be', async () => {
  const [workspace, applicants] = [scratchFolder(), scratchFolder({ 'cv.txt': resumeOf('Ines Harrowgate') })];
  async function nameRead() {
    const { byFile, close } = await rankIn(workspace, applicants);
    await close();
    return byFile['cv.txt'].name;
  }
  await nameRead();
  inIndex(workspace, (index) =>
    index.exec(`UPDATE stages SET version = 'earlier'; UPDATE texts SET text = replace(text, 'Ines', 'Inez')`),
  );
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('MCP_MAX_FILE_SIZE_BYTES', '10');
  expect(await nameRead()).toBe('Inez Harrowgate');
  vi.unstubAllEnvs();
  expect(await nameRead()).toBe('Ines Harrowgate');
});

test.skipIf(!model)('a released vector is used again wherever the same words are embedded', async () => {
  const { workspace, applicants } = releasedWorkspace();
  const WHERE = `WHERE part = 'sentences' AND hash = (SELECT hash FROM texts WHERE text LIKE 'Ottoline%')`;
  // No model gives this, so it shows that the vector was not made again.
  const marked = Buffer.alloc(2 * 384, 1);
  inIndex(workspace, (index) => index.prepare(`UPDATE vectors SET bytes = ? ${WHERE}`).run(marked));
  writeFileSync(join(workspace, 'settings.json'), JSON.stringify({ embeddings: true }));
  const { agent, close } = await openAgent(workspace);
  await agent.screening.match({ text: WELDER_AD, folders: [applicants], must: [], asOf: AS_OF, embeddings: true });
  await close();
  const { version, bytes } = inIndex(workspace, (index) =>
    index.prepare(`SELECT version, bytes FROM vectors ${WHERE}`).get(),
  );
  expect({ version, isUsed: bytes.includes(marked.subarray(0, 384)) }).toEqual({
    version: expect.any(Number),
    isUsed: true,
  });
});
