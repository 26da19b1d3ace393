/** How the two servers are started or reached. */
import type { Filesystem } from '../agent/clients/filesystem.ts';
import type { History } from '../agent/clients/history.ts';
import { byAddress, byProcess, type ServerAddress, type ServerLaunch } from '../agent/clients/routes.ts';
import { connectTo } from '../agent/clients/server.ts';
import { entryPath } from '../common/package.ts';
import { filesystemContract } from '../servers/filesystem/contract.ts';
import { historyContract } from '../servers/history/contract.ts';

/** An MCP child inherits almost no environment. These it needs: to run under Electron, its limits, a place to work. */
const PASSED_ON = /^(ELECTRON_RUN_AS_NODE|MCP_.+|TZ|TMPDIR|TMP)$/;

function launchOf(entry: string, args: string[]): ServerLaunch {
  const passed = Object.entries(process.env).flatMap(([name, value]) =>
    PASSED_ON.test(name) && value ? [[name, value]] : [],
  );
  return {
    command: process.execPath,
    args: [entryPath(entry), '--no-schemas', ...args],
    env: Object.fromEntries(passed),
  };
}

export interface FilesystemRoots {
  roots: string[];
  writable: string[];
  rootsFile?: string;
}

export function launchFilesystem(
  { roots, writable, rootsFile }: FilesystemRoots,
  onRestart = (): void => {},
): Filesystem {
  const args = [
    ...roots.flatMap((root) => ['--root', root]),
    ...writable.flatMap((root) => ['--writable', root]),
    ...(rootsFile ? ['--roots-file', rootsFile] : []),
  ];
  return connectTo(filesystemContract, byProcess(launchOf('filesystem-server', args), onRestart));
}

export function launchHistory(workspace: string, onRestart: () => void): History {
  const launch = launchOf('history-server', ['--workspace', workspace, '--host']);
  return connectTo(historyContract, byProcess(launch, onRestart));
}

export function reachHistory(server: ServerAddress): History {
  return connectTo(historyContract, byAddress(server));
}
