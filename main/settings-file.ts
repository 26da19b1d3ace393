import { writeFileSync } from 'node:fs';
import { Settings, type SettingsStore } from '../agent/workspace/settings.ts';
import { systemCodeOf, UserError } from '../common/errors.ts';
import { putInPlace, readJson } from '../common/files.ts';

/** Read afresh each time, and changed under a lock, because the window and the command line share it. */
export function openSettingsFile(path: string, exclusively: <Result>(work: () => Result) => Result): SettingsStore {
  function read(): Settings {
    try {
      return Settings.parse(readJson(path));
    } catch (error) {
      if (systemCodeOf(error) === 'ENOENT') return Settings.parse({});
      throw new UserError(
        'CORRUPT_FILE',
        `The settings in ${path} cannot be read. Mend that file, or move it away to start afresh.`,
      );
    }
  }
  return {
    read,
    update: (change) =>
      exclusively(() => {
        const current = read();
        const next = Settings.parse({ ...current, ...change(current) });
        writeFileSync(`${path}.new`, `${JSON.stringify(next, null, 2)}\n`, { mode: 0o600, flush: true });
        putInPlace(`${path}.new`, path);
        return next;
      }),
  };
}
