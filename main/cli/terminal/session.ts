/** What a command works with, opened for as long as it runs. */
import type { Command } from 'commander';
import type { Filesystem } from '../../../agent/clients/filesystem.ts';
import { UserError } from '../../../common/errors.ts';
import type { History } from '../../../servers/history/database/history.ts';
import { databaseUrl, forbidTracing, workspaceFolder } from '../../environment.ts';
import type { FilesystemRoots } from '../../launch.ts';
import { openWorkspace, type Workspace, type WorkspaceOptions } from '../../workspace.ts';
import { warn } from './output.ts';
import { showProgress } from './progress.ts';

export function workspaceOf(command: Command): string {
  return workspaceFolder(command.optsWithGlobals<{ workspace?: string }>().workspace);
}

export async function withWorkspace<Result>(
  command: Command,
  work: (workspace: Workspace) => Promise<Result>,
  options?: WorkspaceOptions,
): Promise<Result> {
  const workspace = await openWorkspace(workspaceOf(command), options);
  workspace.agent.subscribe((event) => event.type === 'progress' && showProgress(event));
  try {
    return await work(workspace);
  } catch (error) {
    workspace.notice(error);
    if (!workspace.damaged.aborted) throw error;
    throw new UserError(
      'CORRUPT_FILE',
      'The index was damaged, and will be made again. Nothing is lost: run this again.',
    );
  } finally {
    const notice = workspace.agent.privacy.takeNotice();
    if (notice) warn(notice);
    await workspace.close();
  }
}

/** Otherwise the command would seem to do its work on the team's history, and leave it out. */
export function refuseIfInDatabase(command: Command): void {
  if (!databaseUrl()) return;
  const advice = `Use "plainsift team ${command.name()}", or PostgreSQL's pg_dump and pg_restore.`;
  throw new UserError('INVALID_ARGUMENT', `The history is in the database of PLAINSIFT_DATABASE_URL. ${advice}`);
}

/** The history's database alone, as its server opens it. */
export async function withHistory<Result>(
  command: Command,
  work: (history: History) => Promise<Result>,
): Promise<Result> {
  const { History } = await import('../../../servers/history/database/history.ts');
  const history = new History({ workspace: workspaceOf(command), databaseUrl: databaseUrl() });
  return work(history).finally(() => history.close());
}

/** The filesystem server alone, for the commands that store nothing. */
export async function withFilesystem<Result>(
  access: FilesystemRoots,
  work: (filesystem: Filesystem) => Promise<Result>,
): Promise<Result> {
  forbidTracing();
  const { launchFilesystem } = await import('../../launch.ts');
  const filesystem = launchFilesystem(access);
  try {
    return await work(filesystem);
  } finally {
    await filesystem.close();
  }
}
