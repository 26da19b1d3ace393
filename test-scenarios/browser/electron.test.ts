import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron } from 'playwright-core';
import { expect, it, onTestFinished, vi } from 'vitest';
import { packagePath } from '../../common/package.ts';
import { electronPackage, findElectron } from '../../main/electron/binary.ts';
import { scratchFolder } from '../support/scratch.ts';

const executablePath = findElectron(electronPackage());
const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
const canRun = executablePath !== null && hasDisplay;
if (!canRun) process.stderr.write('The desktop test needs a display and Electron, which `npm start` fetches.\n');

it.skipIf(!canRun)('the desktop window ranks a chosen folder, shuts out Node, and leaves nothing running', async () => {
  const workspace = scratchFolder();
  writeFileSync(join(workspace, 'settings.json'), JSON.stringify({ embeddings: false }));
  const { ELECTRON_RUN_AS_NODE: _, ...inherited } = process.env;
  const app = await _electron.launch({
    executablePath,
    args: [packagePath()],
    env: { ...inherited, PLAINSIFT_WORKSPACE: workspace },
  });
  onTestFinished(() => app.close());
  const page = await app.firstWindow();

  // No test can click the system's own dialog.
  await app.evaluate(({ dialog }, folder) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [folder] });
  }, packagePath('resumes'));
  await page.getByRole('button', { name: 'Choose a folder' }).click();
  await page.getByRole('checkbox', { name: 'resumes', checked: true }).waitFor();
  await page.getByRole('button', { name: 'Try the sample' }).click();
  await page.getByRole('row', { name: 'Naledi Thornquist' }).waitFor();
  expect(await page.evaluate('[typeof require, typeof process]')).toEqual(['undefined', 'undefined']);

  const { pid } = await (await fetch(new URL('/health', page.url()))).json();
  await app.close();
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), { timeout: 30_000 });
});
