import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { it } from 'vitest';
import { packagePath } from '../../common/package.ts';
import { scratchFolder } from '../support/scratch.ts';
import { expectMainJobRuns } from './main-job.ts';

/** The npm that started the tests, on the same Node. */
async function npm(cwd: string, ...args: string[]) {
  return (await promisify(execFile)(process.execPath, [process.env.npm_execpath, ...args], { cwd })).stdout;
}

/** `--no` and `--offline` keep npm from fetching a stranger's package of this name if ours is missing. */
const commandIn =
  (prefix: string) =>
  (...args: string[]) =>
    npm(prefix, 'exec', '--prefix', prefix, '--no', '--offline', '--', 'plainsift', ...args);

it('installs from a packed file, and ranks with OCR and embeddings', async () => {
  const folder = scratchFolder();
  await npm(packagePath(), 'pack', '--pack-destination', folder);
  await npm(folder, 'install', '--global', '--prefix', folder, join(folder, readdirSync(folder)[0]));
  await expectMainJobRuns(commandIn(folder));
});

it('installs the last commit from a git URL, and ranks with OCR and embeddings', async () => {
  const folder = scratchFolder({ 'package.json': '{}' });
  await npm(folder, 'install', `git+${pathToFileURL(packagePath())}`);
  await expectMainJobRuns(commandIn(folder));
});
