/** The file that `--out` names. */
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, extname, resolve } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { ExportFormat } from '../../../agent/recruiting/reports/formats.ts';
import { systemCodeOf, UserError } from '../../../common/errors.ts';

export interface OutFile<Format = ExportFormat> {
  path: string;
  format: Format;
}

export function outFileOf<Format extends string>(typed: string, formats: readonly Format[]): OutFile<Format> {
  const format = formats.find((name) => name === extname(typed).slice(1).toLowerCase());
  if (format) return { path: resolve(typed), format };
  throw new InvalidArgumentError(`End the name with one of ${formats.map((name) => `.${name}`).join(', ')}.`);
}

export function parseOutFile(typed: string): OutFile {
  return outFileOf(typed, ExportFormat.options);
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
