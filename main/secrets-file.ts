import { writeFileSync } from 'node:fs';
import { z } from 'zod';
import type { SecretStore } from '../agent/workspace/secrets.ts';
import { systemCodeOf, UserError } from '../common/errors.ts';
import { putInPlace, readJson } from '../common/files.ts';

const Secrets = z.record(z.string(), z.string().nullable());

/** A file that only its owner can read. It is changed under a lock, because the window and the command line share it. */
export function openSecretsFile(path: string, exclusively: (work: () => void) => void): SecretStore {
  function read(): z.infer<typeof Secrets> {
    try {
      return Secrets.parse(readJson(path));
    } catch (error) {
      if (systemCodeOf(error) === 'ENOENT') return {};
      throw new UserError('CORRUPT_FILE', `The keys in ${path} cannot be read. Delete that file and enter them again.`);
    }
  }
  return {
    get: (name) => read()[name] ?? null,
    set: (name, value) =>
      exclusively(() => {
        writeFileSync(`${path}.new`, `${JSON.stringify({ ...read(), [name]: value })}\n`, { mode: 0o600, flush: true });
        putInPlace(`${path}.new`, path);
      }),
  };
}
