/** A history server over HTTP, started as whoever runs it would. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { z } from 'zod';
import { entryPath } from '../../common/package.ts';

type Environment = Record<string, string>;

export interface RunningServer {
  address: string;
  /** What it prints after its address. */
  nextLine(): Promise<string | undefined>;
  /** Meanwhile it takes connections and answers none. Windows cannot stop a process, so there it goes on. */
  whileSilent<Result>(work: () => Promise<Result>): Promise<Result>;
  kill(): Promise<void>;
}

export async function startHistoryServer(
  workspace: string,
  env: Environment = {},
  args: string[] = [],
): Promise<RunningServer> {
  const command = [entryPath('cli'), 'mcp', 'history', '--http', '--for-app', '--workspace', workspace, ...args];
  const child = spawn(process.execPath, command, { env: { ...process.env, ...env } });
  const ended = once(child, 'close');
  const warnings = child.stderr.toArray();
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const nextLine = async (): Promise<string | undefined> => (await lines.next()).value;
  const address = await nextLine();
  if (!address) throw new Error((await warnings).join(''));
  async function kill(): Promise<void> {
    child.kill('SIGKILL');
    await ended;
  }
  function whileSilent<Result>(work: () => Promise<Result>): Promise<Result> {
    if (process.platform === 'win32') return work();
    child.kill('SIGSTOP');
    return work().finally(() => child.kill('SIGCONT'));
  }
  return { address, nextLine, whileSilent, kill };
}

/** Returns their token. */
export async function addMemberTo(workspace: string, name: string, env: Environment = {}): Promise<string> {
  const command = [entryPath('cli'), 'team', 'add', name, '--json', '--workspace', workspace];
  const { stdout } = await promisify(execFile)(process.execPath, command, { env: { ...process.env, ...env } });
  return z.object({ token: z.string() }).parse(JSON.parse(stdout)).token;
}
