/** The process that the Electron shell starts. It prints its address, and ends when its standard input closes. */
import { once } from 'node:events';
import { messageOf } from '../../common/errors.ts';
import { workspaceFolder } from '../environment.ts';
import { runBackend } from './start.ts';

try {
  await runBackend(workspaceFolder(), {
    onReady: (address) => process.stdout.write(`${address}\n`),
    until: once(process.stdin.resume(), 'end'),
  });
} catch (error) {
  process.stderr.write(`${messageOf(error)}\n`);
  process.exitCode = 1;
}
process.stdin.destroy();
