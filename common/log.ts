import { appendFile, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { systemCodeOf } from './errors.ts';

/** Takes no message from an error, since messages quote file names and resumes, and logs hold no personal data. */
export type Log = (event: string, error?: unknown) => void;

function traceOf(error: unknown): object {
  if (!(error instanceof Error)) return {};
  const frames = error.stack?.split('\n').filter((line) => line.startsWith('    at '));
  return { error: error.name, code: systemCodeOf(error), frames };
}

/** Appends JSON lines to `app.jsonl` in the folder. A log that cannot be written must not stop the work. */
export function createLog(folder: string, now: () => Date): Log {
  return (event, error) => {
    const line = `${JSON.stringify({ at: now(), event, ...traceOf(error) })}\n`;
    mkdir(folder, { recursive: true })
      .then(() => appendFile(join(folder, 'app.jsonl'), line))
      .catch(() => {});
  };
}
