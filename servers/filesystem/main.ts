/** The filesystem server alone, without the command line's start-up cost. */
import { parseArgs } from 'node:util';
import { messageOf } from '../../common/errors.ts';
import { serveOverStdio } from '../kit/serve.ts';
import { createFilesystemServer } from './server.ts';

try {
  const { values } = parseArgs({
    options: {
      root: { type: 'string', multiple: true, default: [] },
      writable: { type: 'string', multiple: true, default: [] },
      'roots-file': { type: 'string' },
      'no-schemas': { type: 'boolean' },
    },
  });
  const { root: roots, writable, 'roots-file': rootsFile } = values;
  const server = createFilesystemServer({ roots, writable, rootsFile, env: process.env });
  await serveOverStdio(server, { schemas: !values['no-schemas'] });
} catch (error) {
  process.stderr.write(`${messageOf(error)}\n`);
  process.exitCode = 1;
}
