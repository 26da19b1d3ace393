/** Finds Electron without `require('electron')`, which would start a download that nothing can stop. */
import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const DOWNLOAD_TIMEOUT_MS = 180_000;

export function electronPackage(): string {
  return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
}

/** Null until the package's installer has fetched the program. */
export function findElectron(folder: string): string | null {
  const pointer = join(folder, 'path.txt');
  if (!existsSync(pointer)) return null;
  const binary = join(folder, 'dist', readFileSync(pointer, 'utf8'));
  return existsSync(binary) ? binary : null;
}

/** Null when the download fails or takes too long. */
export function downloadElectron(folder: string, timeout = DOWNLOAD_TIMEOUT_MS): Promise<string | null> {
  return new Promise((resolve) => {
    execFile(process.execPath, [join(folder, 'install.js')], { timeout }, () => resolve(findElectron(folder)));
  });
}
