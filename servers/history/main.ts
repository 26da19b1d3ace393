import { parseArgs } from 'node:util';
import { serveOverStdio } from '../kit/serve.ts';
import { createHistoryServer } from './server.ts';

const { workspace, host } = parseArgs({
  options: { workspace: { type: 'string' }, host: { type: 'boolean', default: false } },
}).values;

if (workspace) {
  await serveOverStdio(await createHistoryServer({ workspace, host, databaseUrl: process.env.PLAINSIFT_DATABASE_URL }));
} else {
  process.stderr.write('Usage: history-server --workspace DIR [--host]\n');
  process.exitCode = 2;
}
