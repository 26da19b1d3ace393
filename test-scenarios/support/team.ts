import { onTestFinished } from 'vitest';
import { databaseSettingOf } from './database.ts';
import { addMemberTo, startHistoryServer } from './history-server.ts';

/** A team's server on the workspace, killed when the test ends. */
export async function serveHistory(workspace: string, args: string[] = [], env = {}) {
  const server = await startHistoryServer(workspace, { ...databaseSettingOf(workspace), ...env }, args);
  onTestFinished(server.kill);
  return server;
}

/** Returns their token. */
export const addMember = (workspace: string, name: string) =>
  addMemberTo(workspace, name, databaseSettingOf(workspace));
