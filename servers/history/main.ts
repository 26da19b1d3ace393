import { parseArgs } from 'node:util';
import { serveOverStdio } from '../kit/serve.ts';
import { createHistoryServer } from './server.ts';

const { values } = parseArgs({
  options: {
    workspace: { type: 'string' },
    host: { type: 'boolean', default: false },
    'no-schemas': { type: 'boolean' },
  },
});
const { workspace, host } = values;

if (workspace) {
  const server = await createHistoryServer({ workspace, host, databaseUrl: process.env.PLAINSIFT_DATABASE_URL });
  await serveOverStdio(server, { schemas: !values['no-schemas'] });
} else {
  process.stderr.write('Usage: history-server --workspace DIR [--host] [--no-schemas]\n');
  process.exitCode = 2;
}
