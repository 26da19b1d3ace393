/** A reader process. It reads one file at a time for the server that started it. */
import { constants, getPriority, setPriority } from 'node:os';
import { Worker } from 'node:worker_threads';
import { messageOf, UserError } from '../../../common/errors.ts';
import { contentsOf, sheetsOf } from '../contents.ts';
import { explained } from '../disk-errors.ts';
import { createExtractor } from '../extract/document.ts';
import { NeedsOcr } from '../extract/failures.ts';
import type { Reply, Request } from './protocol.ts';

/** Standard input closes when the server dies, however it dies. A thread waits for that, since this one may be stuck. */
const DIE_WITH_SERVER = `
  const input = new (require('node:net').Socket)({ fd: 0, writable: false });
  input.on('error', () => {}).on('close', () => process.kill(process.pid, 'SIGKILL')).resume();`;

/** With a reader on every core, the process that parses their texts would get less than a core, and they would wait for it. */
const GIVING_WAY = 4;

const extract = createExtractor();

async function replyTo(request: Request): Promise<Reply> {
  try {
    if ('workbook' in request) return { sheets: await sheetsOf(request) };
    return 'path' in request
      ? { document: await extract(request.path, request) }
      : { contents: await contentsOf(request) };
  } catch (thrown) {
    const error = explained(thrown);
    const code = error instanceof UserError ? error.code : 'INTERNAL_ERROR';
    return { code, message: messageOf(error), needsOcr: error instanceof NeedsOcr };
  }
}

setPriority(Math.min(getPriority() + GIVING_WAY, constants.priority.PRIORITY_LOW));
new Worker(DIE_WITH_SERVER, { eval: true }).unref();
process.on('message', async (request: Request) => process.send?.(await replyTo(request)));
