/** The composition root: opens a workspace, starts both servers and builds the agent. */
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Agent } from '../agent/agent.ts';
import type { Filesystem } from '../agent/clients/filesystem.ts';
import { createEvents } from '../agent/events.ts';
import { systemCodeOf, UserError } from '../common/errors.ts';
import { createLog } from '../common/log.ts';
import { type Backups, createBackups } from './backups.ts';
import { forbidTracing } from './environment.ts';
import { openSecretsFile } from './secrets-file.ts';
import { openSettingsFile } from './settings-file.ts';

export interface Workspace {
  folder: string;
  /** Where a browser's uploads go. */
  imports: string;
  agent: Agent;
  filesystem: Filesystem;
  backups: Backups;
  close(): Promise<void>;
}

export interface WorkspaceOptions {
  /** Folders that may be read for now without joining the library, such as that of a job description. */
  extraRoots?: string[];
  environment?: Record<string, string | undefined>;
  now?: () => Date;
}

function createFolders(workspace: string, inside: string[]): void {
  try {
    for (const folder of [workspace, ...inside]) mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new UserError(
      'PERMISSION_DENIED',
      `The workspace ${workspace} cannot be written to (${systemCodeOf(error)}). Choose another folder.`,
    );
  }
}

export async function openWorkspace(folder: string, options: WorkspaceOptions = {}): Promise<Workspace> {
  const { extraRoots = [], environment = process.env, now = (): Date => new Date() } = options;
  const [imports, reports, settingsFile] = [
    join(folder, 'imports'),
    join(folder, 'reports'),
    join(folder, 'settings.json'),
  ];
  createFolders(folder, [imports, reports]);
  const log = createLog(join(folder, 'logs'), now);

  forbidTracing();
  // The servers start first, so that they boot while the agent's code loads.
  const { launchFilesystem, launchHistory } = await import('./launch.ts');
  const access = { roots: extraRoots, writable: [imports, reports], rootsFile: settingsFile };
  const filesystem = launchFilesystem(access, () => log('filesystem server restarted'));
  const history = launchHistory(folder, () => log('history server restarted'));
  const stopServers = (): Promise<unknown> => Promise.all([filesystem.close(), history.close()]);

  try {
    const [{ createAgent }, { openDisposable, openIndex }] = await Promise.all([
      import('../agent/agent.ts'),
      import('../agent/library/schema.ts'),
    ]);
    const databases = {
      index: openIndex(join(folder, 'index.db')),
      threads: openDisposable(join(folder, 'threads.db')),
    };
    // A write transaction is a lock between processes that a crash cannot leave behind.
    const exclusively = <Result>(work: () => Result): Result => databases.threads.transaction(work).immediate();
    const closing = new AbortController();
    const context = {
      workspace: folder,
      filesystem,
      history,
      settings: openSettingsFile(settingsFile, exclusively),
      secrets: openSecretsFile(join(folder, 'secrets.json'), exclusively),
      environment,
      events: createEvents(),
      log,
      now,
      closing: closing.signal,
    };
    const agent = createAgent(context, databases);
    async function close(): Promise<void> {
      closing.abort();
      await agent.stop();
      await stopServers();
      for (const database of Object.values(databases)) database.close();
    }
    // A history that is refused must not keep the workspace from opening: the window says why, and offers a restore.
    await agent.privacy.finishInterrupted().catch((error: unknown) => log('resuming an erasure failed', error));
    return { folder, imports, agent, filesystem, backups: createBackups(context, agent), close };
  } catch (error) {
    await stopServers();
    throw error;
  }
}
