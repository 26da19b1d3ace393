import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../../test-scenarios/support/scratch.ts';
import { downloadElectron, findElectron } from './binary.ts';

it.each([
  ['was never fetched', {}],
  ['was deleted', { 'path.txt': 'electron' }],
])('finds no program that %s', (_, files) => {
  expect(findElectron(scratchFolder(files))).toBeNull();
});

it('finds the program that the installer fetched', async () => {
  const installer = `require('fs').writeFileSync(__dirname + '/path.txt', 'electron')`;
  const folder = scratchFolder({ 'install.js': installer, 'dist/electron': '' });
  expect(await downloadElectron(folder)).toBe(join(folder, 'dist', 'electron'));
});

it.each([
  ['fails', 'process.exit(1)'],
  ['hangs', 'setInterval(() => {}, 1000)'],
])('gives up on a download that %s', async (_, installer) => {
  expect(await downloadElectron(scratchFolder({ 'install.js': installer }), 500)).toBeNull();
});
