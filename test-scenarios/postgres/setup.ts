/** The app keeps a history of its own in SQLite alone. Here the server that it starts is given a database. */
import { vi } from 'vitest';

vi.mock('../../main/launch.ts', async (original) => {
  const { byProcess } = await import('../../agent/clients/routes.ts');
  const { connectTo } = await import('../../agent/clients/server.ts');
  const { entryPath } = await import('../../common/package.ts');
  const { historyContract } = await import('../../servers/history/contract.ts');
  const { databaseSettingOf } = await import('../support/database.ts');

  function launchHistory(workspace: string, onRestart: () => void) {
    const args = [entryPath('history-server'), '--workspace', workspace, '--host'];
    const launch = { command: process.execPath, args, env: databaseSettingOf(workspace) };
    return connectTo(historyContract, byProcess(launch, onRestart));
  }
  return { ...(await original()), launchHistory };
});
