import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

export interface Process {
  pid: number;
  parent: number;
  bytes: number;
  command: string;
}

/** All that are running, by `ps`. One that has ended and only waits to be collected is left out. */
export async function processes(): Promise<Process[]> {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-ww', '-o', 'pid=,ppid=,rss=,stat=,args=']);
  return stdout.split('\n').flatMap((line) => {
    const [pid, parent, kilobytes, state, ...words] = line.trim().split(/\s+/);
    if (!state || state.startsWith('Z')) return [];
    return { pid: Number(pid), parent: Number(parent), bytes: Number(kilobytes) * 1024, command: words.join(' ') };
  });
}

/** A process and all that descend from it. */
export async function familyOf(root: number | undefined): Promise<Process[]> {
  const all = await processes();
  const family = all.filter(({ pid }) => pid === root);
  for (const { pid } of family) family.push(...all.filter(({ parent }) => parent === pid));
  return family;
}
