import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export { version as VERSION } from '../package.json';

/** A path inside the installed package. The build moves shared code into chunks, so the root is searched for. */
export function packagePath(...parts: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return join(folder, ...parts);
}

/** The built script of one of the processes named in electron.vite.config.ts. */
export function entryPath(name: string): string {
  return packagePath('out', 'main', `${name}.js`);
}
