/** Finds Electron without `require('electron')`, which would start a download that nothing can stop. */
import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** Enough for its 120 MB on a line of 2 Mbit/s. */
const DOWNLOAD_TIMEOUT_MS = 600_000;
/** `HTTPError: Response code 403 (Forbidden) for …`, among the installer's warnings and stack. */
const COMPLAINT = /^\w*Error\b.*?: (.+)$/m;

export type Download = { binary: string } | { failure: string };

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

/** The installer heeds a proxy only when it is told to, and does not know of the one in npm's settings. */
function withProxy(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const proxy = env.https_proxy || env.HTTPS_PROXY || env.npm_config_https_proxy || env.npm_config_proxy;
  const hasProxy = proxy || env.http_proxy || env.HTTP_PROXY;
  return hasProxy ? { ...env, https_proxy: proxy, ELECTRON_GET_USE_PROXY: 'true' } : env;
}

function failureOf(wasStopped: boolean, complaints: string): string {
  const reason = wasStopped ? 'it took too long' : (COMPLAINT.exec(complaints)?.[1] ?? 'its installer stopped');
  return `Electron could not be downloaded: ${reason.replace('fetch failed', 'there was no connection')}.`;
}

export function downloadElectron(folder: string, env = process.env, timeout = DOWNLOAD_TIMEOUT_MS): Promise<Download> {
  return new Promise((resolve) => {
    execFile(process.execPath, [join(folder, 'install.js')], { env: withProxy(env), timeout }, (error, _, stderr) => {
      const binary = findElectron(folder);
      resolve(binary ? { binary } : { failure: failureOf(error?.killed === true, stderr) });
    });
  });
}
