import { execFile } from 'node:child_process';
import { entryPath } from '../../common/package.ts';

/** Runs the built command on a workspace. `lines` is its standard output as JSON Lines. */
export function plainsift(
  workspace: string,
  args: string[],
  { input = '', env = {}, cwd = undefined, through = [] } = {},
) {
  const [program, ...rest] = [...through, process.execPath, entryPath('cli'), ...args];
  const options = { env: { ...process.env, PLAINSIFT_WORKSPACE: workspace, ...env }, cwd, maxBuffer: 1 << 28 };
  return new Promise((resolve) => {
    const child = execFile(program, rest, options, (_, stdout, stderr) =>
      resolve({
        status: child.exitCode,
        stdout,
        stderr,
        get lines() {
          return stdout
            .split('\n')
            .filter(Boolean)
            .map((line) => JSON.parse(line));
        },
      }),
    );
    child.stdin.on('error', () => {}).end(input);
  });
}
