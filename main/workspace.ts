/** The composition root: opens a workspace, starts both servers and builds the agent. */
import { createHash } from 'node:crypto';
import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Agent, Databases } from '../agent/agent.ts';
import type { Filesystem } from '../agent/clients/filesystem.ts';
import type { Context } from '../agent/workspace/context.ts';
import { closeDisposable, openDisposable } from '../agent/workspace/disposable.ts';
import { createEvents } from '../agent/workspace/events.ts';
import { systemCodeOf, UserError } from '../common/errors.ts';
import { createLog } from '../common/log.ts';
import { isDamage } from '../common/sqlite.ts';
import { type Backups, createBackups } from './backups.ts';
import { forbidTracing } from './environment.ts';
import type { HistoryServerSetting } from './history-server.ts';
import { openSecretsFile } from './secrets-file.ts';
import { openSettingsFile } from './settings-file.ts';

export interface Workspace {
  folder: string;
  /** Where a browser's uploads go. */
  imports: string;
  agent: Agent;
  filesystem: Filesystem;
  backups: Backups;
  historyServer: HistoryServerSetting;
  notice: Context['notice'];
  /** Aborted once the index or the chats are found damaged. Closing and opening again then makes them anew. */
  damaged: AbortSignal;
  close(): Promise<void>;
}

export interface WorkspaceOptions {
  /** Folders that may be read for now without joining the library, such as that of a job description. */
  extraRoots?: string[];
  /** For a host that shows the library first. It is then loaded while the history's server checks its file. */
  takesStock?: boolean;
  environment?: Record<string, string | undefined>;
  now?: () => Date;
}

function createFolders(workspace: string, inside: string[]): void {
  try {
    for (const folder of [workspace, ...inside]) mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(workspace, constants.W_OK);
  } catch (error) {
    throw new UserError(
      'PERMISSION_DENIED',
      `The workspace ${workspace} cannot be written to (${systemCodeOf(error)}). Choose another folder.`,
    );
  }
}

/** Threads hold ids such as J-1, which mean something else in another history. */
function threadsFileFor(historyAddress: string | null): string {
  if (!historyAddress) return 'threads.db';
  return `threads-${createHash('sha256').update(historyAddress).digest('hex').slice(0, 8)}.db`;
}

/** A network that drops everything gives no error, and a call's own time-outs add up to minutes. */
const PATIENCE_MS = 5000;

async function isSilent({ history, historyAddress }: Context): Promise<boolean> {
  if (!historyAddress) return false;
  const heard = Promise.allSettled([history.call('get_revision', {})]).then(() => false);
  return Promise.race([heard, sleep(PATIENCE_MS, true, { ref: false })]);
}

/** A history that is refused must not keep the workspace from opening: the window says why, and its settings still work. */
async function finishInterrupted({ log }: Context, { privacy, jobs }: Agent): Promise<void> {
  await privacy.finishInterrupted().catch((error: unknown) => log('resuming an erasure failed', error));
  await jobs.carryOverClosed().catch((error: unknown) => log('carrying closed jobs over failed', error));
}

export async function openWorkspace(folder: string, options: WorkspaceOptions = {}): Promise<Workspace> {
  const { extraRoots = [], environment = process.env, now = (): Date => new Date() } = options;
  const imports = join(folder, 'imports');
  const reports = join(folder, 'reports');
  const settingsFile = join(folder, 'settings.json');
  createFolders(folder, [imports, reports]);
  const log = createLog(join(folder, 'logs'), now);
  const events = createEvents();
  let databases: Databases;
  // A write transaction is a lock between processes that a crash cannot leave behind.
  const exclusively = <Result>(work: () => Result): Result => databases.index.transaction(work).immediate();
  const settings = openSettingsFile(settingsFile, exclusively);
  const secrets = openSecretsFile(join(folder, 'secrets.json'), exclusively);

  const restarted = (server: string) => (): void => {
    log(`${server} server restarted`);
    events.emit({
      type: 'trouble',
      message: `The ${server} server stopped and has been started again. Nothing is lost.`,
    });
  };

  forbidTracing();
  // The servers start first, so that they boot while the agent's code loads.
  const { launchFilesystem, launchHistory, reachHistory } = await import('./launch.ts');
  const { chosenHistoryServer, createHistoryServerSetting } = await import('./history-server.ts');
  const elsewhere = chosenHistoryServer({ environment, settings, secrets });
  const historyAddress = elsewhere?.address ?? null;
  const access = { roots: extraRoots, writable: [imports, reports], rootsFile: settingsFile };
  const filesystem = launchFilesystem(access, restarted('filesystem'));
  const history = elsewhere ? reachHistory(elsewhere) : launchHistory(folder, restarted('history'));
  const stopServers = (): Promise<unknown> => Promise.all([filesystem.close(), history.close()]);

  try {
    const [{ createAgent }, { openIndex }] = await Promise.all([
      import('../agent/agent.ts'),
      import('../agent/library/store/schema.ts'),
    ]);
    databases = {
      index: openIndex(join(folder, 'index.db')),
      threads: openDisposable(join(folder, threadsFileFor(historyAddress))),
    };
    const [closing, damaged] = [new AbortController(), new AbortController()];
    const context: Context = {
      workspace: folder,
      filesystem,
      history,
      historyAddress,
      settings,
      secrets,
      environment,
      events,
      log,
      // The history's damage arrives as a sentence, so what SQLite itself throws here is about the agent's own.
      notice(error) {
        if (isDamage(error)) damaged.abort();
      },
      now,
      closing: closing.signal,
    };
    const agent = createAgent(context, databases);
    async function close(): Promise<void> {
      closing.abort();
      await agent.stop();
      await stopServers();
      for (const database of Object.values(databases)) closeDisposable(database, damaged.signal.aborted);
    }
    // A failure is met again by whoever asks.
    if (options.takesStock) agent.library.inventory().catch(() => {});
    const finishing = finishInterrupted(context, agent);
    if (!(await isSilent(context))) await finishing;
    return {
      folder,
      imports,
      agent,
      filesystem,
      backups: createBackups(context, agent),
      historyServer: createHistoryServerSetting(context),
      notice: context.notice,
      damaged: damaged.signal,
      close,
    };
  } catch (error) {
    await stopServers();
    throw error;
  }
}
