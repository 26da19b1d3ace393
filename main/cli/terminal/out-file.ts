/** The file that `--out` names. */
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, extname, resolve } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { ExportFormat } from '../../../agent/recruiting/reports/formats.ts';
import { systemCodeOf, UserError } from '../../../common/errors.ts';

export interface OutFile {
  path: string;
  format: ExportFormat;
}

export function parseOutFile(typed: string): OutFile {
  const format = ExportFormat.safeParse(extname(typed).slice(1).toLowerCase());
  if (format.success) return { path: resolve(typed), format: format.data };
  throw new InvalidArgumentError(
    `End the name with one of ${ExportFormat.options.map((name) => `.${name}`).join(', ')}.`,
  );
}

/** `shortlist.pdf` becomes `shortlist-J-2.pdf`. */
export function withSuffix(path: string, suffix: string): string {
  const extension = extname(path);
  return `${path.slice(0, -extension.length)}-${suffix}${extension}`;
}

export async function saveFile(path: string, bytes: Uint8Array): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, bytes);
  } catch (error) {
    throw new UserError(
      'PERMISSION_DENIED',
      `${path} could not be saved (${systemCodeOf(error)}). Close it if it is open, or choose another place.`,
    );
  }
}
