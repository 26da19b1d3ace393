import { once } from 'node:events';
import { copyFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../../test-scenarios/support/scratch.ts';
import { downloadElectron, electronPackage, findElectron } from './binary.ts';

it.each([
  ['was never fetched', {}],
  ['was deleted', { 'path.txt': 'electron' }],
])('finds no program that %s', (_, files) => {
  expect(findElectron(scratchFolder(files))).toBeNull();
});

it('finds the program that the installer fetched', async () => {
  const installer = `require('fs').writeFileSync(__dirname + '/path.txt', 'electron')`;
  const folder = scratchFolder({ 'install.js': installer, 'dist/electron': '' });
  expect(await downloadElectron(folder)).toEqual({ binary: join(folder, 'dist', 'electron') });
});

it.each([
  ['fails', 'process.exit(1)', 'its installer stopped', 60_000],
  ['hangs', 'setInterval(() => {}, 1000)', 'took too long', 500],
])('gives up on a download that %s', async (_, installer, reason, timeout) => {
  const { failure } = await downloadElectron(scratchFolder({ 'install.js': installer }), process.env, timeout);
  expect(failure).toContain(reason);
});

it("sends Electron's own installer through the proxy, and says why it failed", async () => {
  const folder = scratchFolder();
  for (const file of ['install.js', 'package.json', 'checksums.json']) {
    copyFileSync(join(electronPackage(), file), join(folder, file));
  }
  symlinkSync(dirname(electronPackage()), join(folder, 'node_modules'), 'junction');

  // One server is both the mirror and the proxy. As the proxy it refuses in other words.
  const server = createServer((_, response) => response.writeHead(404).end());
  server.on('connect', (_, socket) => {
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.once('data', () => socket.end('HTTP/1.1 403 Blocked by the proxy\r\ncontent-length: 0\r\n\r\n'));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const address = `http://127.0.0.1:${server.address().port}/`;
  const env = { ELECTRON_MIRROR: address, electron_config_cache: scratchFolder() };

  expect((await downloadElectron(folder, env)).failure).toContain('404');
  expect((await downloadElectron(folder, { ...env, HTTP_PROXY: address })).failure).toContain('Blocked by the proxy');
});
