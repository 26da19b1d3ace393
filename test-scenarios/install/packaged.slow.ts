import { execFile } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { it } from 'vitest';
import { packagePath } from '../../common/package.ts';
import { scratchFolder } from '../support/scratch.ts';
import { expectMainJobRuns } from './main-job.ts';

/** Where `npm run installers` leaves the app that it packed. */
const ARCH = process.arch === 'x64' ? '' : `-${process.arch}`;
const [FOLDER, PROGRAM, RESOURCES] = {
  linux: [`linux${ARCH}-unpacked`, 'plainsift', 'resources'],
  win32: [`win${ARCH}-unpacked`, 'Plainsift.exe', 'resources'],
  darwin: [`mac${ARCH}`, 'Plainsift.app/Contents/MacOS/Plainsift', 'Plainsift.app/Contents/Resources'],
}[process.platform];

it('the packaged app ranks with OCR and embeddings, on its own Electron', async () => {
  // Inside the checkout, a package that was left out would be found in the checkout's own `node_modules`.
  const app = scratchFolder();
  cpSync(packagePath('dist', FOLDER), app, { recursive: true, verbatimSymlinks: true });
  const program = join(app, PROGRAM);
  const script = join(app, RESOURCES, 'app', 'out', 'main', 'cli.js');
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  await expectMainJobRuns(async (...args) => (await promisify(execFile)(program, [script, ...args], { env })).stdout);
});
