/** The process that `superviseBackend` starts. It reads what to serve, prints its port, and ends with its input. */
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { messageOf } from '../../common/errors.ts';
import { tuneForServing } from '../engine.ts';
import { Serving, startBackend } from './start.ts';

tuneForServing();
const input = createInterface(process.stdin);
const toldToStop = Promise.race([
  once(input, 'close'),
  ...['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => once(process, signal)),
]);

async function serve(serving: Serving): Promise<void> {
  const { port, damaged, switching, close } = await startBackend(serving);
  process.stdout.write(`${port}\n`);
  // Closing discards a damaged index, and the supervisor then starts us again.
  if (!damaged.aborted) await Promise.race([toldToStop, once(damaged, 'abort'), once(switching, 'abort')]);
  await close();
  if (switching.aborted) await serve({ ...serving, port });
}

try {
  const [line] = await once(input, 'line');
  await serve(Serving.parse(JSON.parse(line)));
} catch (error) {
  process.stderr.write(`${messageOf(error)}\n`);
  process.exitCode = 1;
}
process.stdin.destroy();
