/** A workspace with two invented people, their applications and a mail server. */
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { openWorkspace, type Workspace } from '../../main/workspace.ts';
import { temporaryFolder } from '../support/scratch.ts';
import { startMailServer } from './mail-server.ts';

const PEOPLE = { 'Zofia Thornquist': 'zofia@example.com', 'Tomás Okafor': 'tomas@example.com' };
const resumeOf = (name, email) =>
  `${name}\n${email}\n\nExperience\nStaff Accountant, Birch Ltd, 2019 - 2025\n- Prepared reconciliations\n\nEducation\nBS Accounting, 2018`;

export let root: string;
export let workspace: Workspace;
export let agent: Workspace['agent'];
export let mailServer: Awaited<ReturnType<typeof startMailServer>>;
export let [zofia, tomas] = ['', ''];

async function open() {
  workspace = await openWorkspace(join(root, 'workspace'));
  ({ agent } = workspace);
}

export async function restart() {
  await workspace.close();
  await open();
}

export const propose = async (which, change = {}) =>
  agent.letters.propose({ ...(await agent.letters.draft({ which, kind: 'follow_up' })), ...change });
export const lettersTo = async (id) =>
  (await agent.people.get(id)).events.filter(({ detail }) => detail.kind === 'followed_up');

export function filesHolding(pattern: RegExp) {
  const entries = readdirSync(workspace.folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  return paths
    .filter((path) => pattern.test(readFileSync(path, 'utf8')))
    .map((path) => relative(workspace.folder, path));
}

/** Opens a new one for the file that calls it. */
export function setUpWorkspace() {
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
}
