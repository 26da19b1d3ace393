import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { entryPath } from '../../common/package.ts';
import { connect } from '../bench/backend.ts';

/** Runs the built `plainsift serve`. A new workspace ranks on words alone, so that nothing is downloaded. */
export async function serve(workspace: string, args: string[] = []) {
  const settings = join(workspace, 'settings.json');
  if (!existsSync(settings)) writeFileSync(settings, JSON.stringify({ embeddings: false }));
  const child = spawn(process.execPath, [entryPath('cli'), 'serve', '--workspace', workspace, ...args]);
  let complaints = '';
  child.stderr.on('data', (text) => {
    complaints += text;
  });
  const ended = once(child, 'close');
  const [address] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    ended.then(() => Promise.reject(new Error(complaints))),
  ]);
  const { origin, hash } = new URL(address);
  return {
    address,
    origin,
    token: hash.replace('#token=', ''),
    /** What the window asks through. */
    client: connect(address),
    /** Of `serve` itself, from which every other process descends. */
    rootPid: child.pid,
    /** Of the backend's own process, which `serve` starts again when it dies. */
    pid: async () => (await (await fetch(`${origin}/health`)).json()).pid,
    async stop() {
      child.kill();
      await ended;
    },
  };
}
