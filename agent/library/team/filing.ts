/** A colleague's resumes are filed in the library as a folder's are, so that nothing later can tell them apart. */
import type { Context } from '../../workspace/context.ts';
import type { Store } from '../store/store.ts';
import type { TeamFile, TeamStore } from './team-store.ts';

export interface TeamParts {
  context: Context;
  store: Store;
  team: TeamStore;
}

/** No path begins so, and therefore reading this computer's folder of the same path leaves these files alone. */
export function teamFolderOf(folder: string): string {
  return `team:${folder}`;
}

/** Two computers can have different resumes at one path, and neither may hide the other. */
function pathFor(team: TeamStore, { id, folder, path }: TeamFile): string {
  const isTaken = team.at(folder, path).some((other) => other.state === 'own' || other.id < id);
  return isTaken ? `${path} (${id})` : path;
}

export function file({ store, team }: TeamParts, files: TeamFile[]): void {
  const filed = files.map((each) => ({
    ...each,
    state: 'fetched' as const,
    filed_as: each.filed_as ?? pathFor(team, each),
  }));
  for (const { folder, filed_as: path, modified, hash } of filed) {
    store.files.save(teamFolderOf(folder), [{ path, size: 0, modified, hash }]);
  }
  team.save(filed);
}

/** As for a file that has left a folder, its text is kept for a while. */
export function unfile({ context, store }: TeamParts, files: TeamFile[]): void {
  for (const { folder, filed_as } of files) {
    if (filed_as !== null) store.files.markGone(teamFolderOf(folder), [filed_as], context.now());
  }
}

/** A file that was saved over another is shared before that one is withdrawn, and only then gets its plain path. */
export function refileAt(parts: TeamParts, vacated: TeamFile[]): void {
  for (const { folder, path } of vacated) {
    const numbered = parts.team.at(folder, path).filter(({ filed_as }) => filed_as !== null && filed_as !== path);
    unfile(parts, numbered);
    for (const each of numbered) file(parts, [{ ...each, filed_as: null }]);
  }
}

/** Their texts go when the library next looks for those that no file holds. */
export function forgetTeamFiles({ store, team }: Omit<TeamParts, 'context'>): void {
  for (const { folder } of team.folders()) store.files.forgetFolder(teamFolderOf(folder));
  team.clear();
}
