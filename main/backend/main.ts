/** The process that `superviseBackend` starts. It reads what to serve, prints its port, and ends with its input. */
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { messageOf } from '../../common/errors.ts';
import { Serving, startBackend } from './start.ts';

const input = createInterface(process.stdin);
const toldToStop = Promise.race([
  once(input, 'close'),
  ...['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => once(process, signal)),
]);
try {
  const [line] = await once(input, 'line');
  const backend = await startBackend(Serving.parse(JSON.parse(line)));
  process.stdout.write(`${backend.port}\n`);
  // Closing discards a damaged index, and the supervisor then starts us again.
  if (!backend.damaged.aborted) await Promise.race([toldToStop, once(backend.damaged, 'abort')]);
  await backend.close();
} catch (error) {
  process.stderr.write(`${messageOf(error)}\n`);
  process.exitCode = 1;
}
process.stdin.destroy();
