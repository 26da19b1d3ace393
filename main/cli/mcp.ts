import type { Command } from 'commander';
import { databaseUrl } from '../environment.ts';
import { openWorkspace } from '../workspace.ts';
import { collect } from './terminal/options.ts';
import { namedPath } from './terminal/paths.ts';
import { workspaceOf } from './terminal/session.ts';
import { addHttpOptions, type HttpOptions, transportOf } from './terminal/transport.ts';

export function mcpCommand(program: Command): void {
  const mcp = program
    .command('mcp')
    .summary('run a server for any MCP client')
    .description('Runs one of the servers for any MCP client, on standard input and output unless --http is given.');

  mcp
    .command('filesystem')
    .description('reads resumes inside the given folders, and nowhere else')
    .requiredOption('--root <dir...>', 'a folder that may be read; may repeat')
    .option('--writable <dir>', 'a folder that may be written to; may repeat', collect)
    .action(async ({ root, writable = [] }: { root: string[]; writable?: string[] }) => {
      const roots = root.map((typed) => namedPath(typed).path);
      const { createFilesystemServer } = await import('../../servers/filesystem/server.ts');
      const { serveOverStdio } = await import('../../servers/kit/serve.ts');
      await serveOverStdio(createFilesystemServer({ roots, writable, env: process.env }));
    });

  addHttpOptions(mcp.command('history'))
    .description("serves the workspace's jobs, rankings and decisions, without contact details")
    .option('--for-app', 'with --http: also serve contacts, approvals and erasure, which the Plainsift app needs')
    .action(async ({ forApp = false, http }: HttpOptions & { forApp?: boolean }, command: Command) => {
      if (forApp && !http) command.error('--for-app needs --http.');
      const serve = await transportOf(command, forApp ? 'history-for-app' : 'history');
      const { createHistoryServer } = await import('../../servers/history/server.ts');
      await serve(
        await createHistoryServer({ workspace: workspaceOf(command), databaseUrl: databaseUrl(), host: forApp }),
      );
    });

  addHttpOptions(mcp.command('matching'))
    .description('searches, scores and explains, with quotes and without contact details')
    .action(async (_: object, command: Command) => {
      const serve = await transportOf(command, 'matching');
      const workspace = await openWorkspace(workspaceOf(command));
      const { createMatchingServer } = await import('../mcp/matching.ts');
      await serve(await createMatchingServer(workspace));
    });
}
