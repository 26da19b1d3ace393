import { exec } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { it } from 'vitest';
import { packagePath } from '../../common/package.ts';
import { scratchFolder } from '../support/scratch.ts';
import { expectMainJobRuns } from './main-job.ts';

/** Through the shell, since on Windows npm and all that it installs are batch files. */
async function run(cwd: string, program: string, ...args: string[]) {
  return (await promisify(exec)([program, ...args.map((arg) => `"${arg}"`)].join(' '), { cwd })).stdout;
}

it('installs from a packed file, and ranks with OCR and embeddings', async () => {
  const folder = scratchFolder();
  await run(packagePath(), 'npm', 'pack', '--pack-destination', folder);
  await run(folder, 'npm', 'install', '--global', '--prefix', folder, join(folder, readdirSync(folder)[0]));
  const command = process.platform === 'win32' ? 'plainsift' : 'bin/plainsift';
  await expectMainJobRuns((...args) => run(folder, command, ...args));
});

it('installs the last commit from a git URL, and ranks with OCR and embeddings', async () => {
  const folder = scratchFolder({ 'package.json': '{}' });
  await run(folder, 'npm', 'install', `git+${pathToFileURL(packagePath())}`);
  await expectMainJobRuns((...args) => run(folder, join('node_modules', '.bin', 'plainsift'), ...args));
});
