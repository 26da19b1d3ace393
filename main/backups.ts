/** A backup is a folder with all that cannot be made again. Keys and passwords are never in it. */
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import { z } from 'zod';
import type { Agent } from '../agent/agent.ts';
import { fetchJob } from '../agent/clients/history.ts';
import type { Context } from '../agent/workspace/context.ts';
import { Settings } from '../agent/workspace/settings.ts';
import { systemCodeOf, UserError } from '../common/errors.ts';

export interface Backup {
  path: string;
  madeAt: string;
}

export interface Backups {
  /** Safe while the workspace is in use. `inside` is by default the workspace's `backups`. */
  make(inside?: string): Promise<Backup>;
  /** Those in the workspace's `backups`, newest first. */
  list(): Promise<Backup[]>;
  /** Backs up the present state first. Whoever has been erased since stays erased. */
  restore(path: string): Promise<{ previous: Backup; erasedAgain: number }>;
}

const MANIFEST = 'backup.json';
const HISTORY = 'history.db';
const FOLDERS = ['memory', 'imports', 'reports'];

const Manifest = z.object({
  format: z.literal(1),
  made_at: z.string(),
  /** Where it was, so that paths into its `imports` can follow it to another place. */
  workspace: z.string(),
  settings: Settings,
});
type Manifest = z.infer<typeof Manifest>;

async function manifestOf(folder: string): Promise<Manifest | null> {
  const written = await readFile(join(folder, MANIFEST), 'utf8')
    .then(JSON.parse)
    .catch(() => null);
  return Manifest.safeParse(written).data ?? null;
}

/** Times are kept, because a resume that does not date itself is dated by its file. */
async function copyFolders(from: string, to: string): Promise<void> {
  for (const name of FOLDERS.filter((folder) => existsSync(join(from, folder)))) {
    await cp(join(from, name), join(to, name), { recursive: true, preserveTimestamps: true });
  }
}

/** The backup may come from a system with the other kind of slash. */
function movedFrom(before: string, workspace: string): (path: string) => string {
  const partsOf = (path: string): string[] => path.split(/[\\/]/);
  const oldImports = [...partsOf(before), 'imports'];
  return (path) => {
    const parts = partsOf(path);
    const wasImported = oldImports.every((part, index) => parts[index] === part);
    return wasImported ? join(workspace, 'imports', ...parts.slice(oldImports.length)) : path;
  };
}

async function makeBackup({ workspace, history, settings, now }: Context, inside: string): Promise<Backup> {
  if (FOLDERS.some((name) => (inside + sep).startsWith(join(workspace, name) + sep))) {
    throw new UserError('INVALID_PATH', `${inside} is itself backed up. Choose another folder.`);
  }
  const manifest: Manifest = { format: 1, made_at: now().toISOString(), workspace, settings: settings.read() };
  await mkdir(inside, { recursive: true, mode: 0o700 });
  const stamp = manifest.made_at.slice(0, 19).replaceAll(':', '-');
  const path = await mkdtemp(join(inside, `plainsift-${stamp}-`));
  try {
    const copy = resolve(workspace, (await history.call('back_up_history', {})).file);
    await cp(copy, join(path, HISTORY)).finally(() => rm(copy));
    await copyFolders(workspace, path);
    // Written last, so that a backup which was cut off is never taken for a whole one.
    await writeFile(join(path, MANIFEST), JSON.stringify(manifest, null, 2), { flush: true });
    return { path, madeAt: manifest.made_at };
  } catch (error) {
    await rm(path, { recursive: true, force: true });
    throw error;
  }
}

async function restoreFrom(context: Context, folder: string, manifest: Manifest): Promise<number> {
  const { workspace, history, settings } = context;
  const moved = movedFrom(manifest.workspace, workspace);
  const { erasures } = await history.call('restore_history', { file: join(folder, HISTORY) });
  // Files that were dropped or saved since are the user's, and stay. What was remembered since would go on steering answers.
  await rm(join(workspace, 'memory'), { recursive: true, force: true });
  await copyFolders(folder, workspace);
  settings.update(() => ({
    ...manifest.settings,
    history_server: null,
    folders: manifest.settings.folders.map(moved),
  }));
  if (manifest.workspace === workspace) return erasures;
  for (const { id } of (await history.call('search_jobs', {})).jobs) {
    await history.call('update_job', { job_id: id, folders: (await fetchJob(history, id)).folders.map(moved) });
  }
  return erasures;
}

/** With a `historyAddress`, the history is another computer's, and so are its backups. */
export function createBackups(context: Context, agent: Agent): Backups {
  const { historyAddress } = context;
  const own = join(context.workspace, 'backups');

  async function make(inside = own): Promise<Backup> {
    if (historyAddress) {
      const message = `The history is kept at ${historyAddress}. Back it up or restore it on that computer.`;
      throw new UserError('INVALID_ARGUMENT', message);
    }
    try {
      return await makeBackup(context, resolve(inside));
    } catch (error) {
      if (error instanceof UserError) throw error;
      throw new UserError(
        'PERMISSION_DENIED',
        `No backup could be made in ${inside} (${systemCodeOf(error)}). Free some space, or choose another folder.`,
      );
    }
  }

  return {
    make,
    async list() {
      const backups: Backup[] = [];
      for (const name of existsSync(own) ? await readdir(own) : []) {
        const manifest = await manifestOf(join(own, name));
        if (manifest) backups.push({ path: join(own, name), madeAt: manifest.made_at });
      }
      return backups.sort((a, b) => b.madeAt.localeCompare(a.madeAt));
    },
    async restore(given) {
      const path = resolve(given);
      const manifest = await manifestOf(path);
      // The copy that is made before a migration is a history alone.
      if (!manifest && !path.endsWith('.db')) {
        throw new UserError(
          'NOT_FOUND',
          `${path} is not a backup that this Plainsift can read. Choose a folder that holds ${MANIFEST}.`,
        );
      }
      const previous = await make();
      const erasedAgain = manifest
        ? await restoreFrom(context, path, manifest)
        : (await context.history.call('restore_history', { file: path })).erasures;
      await agent.catchUp();
      return { previous, erasedAgain };
    },
  };
}
