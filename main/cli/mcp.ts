import type { Command } from 'commander';
import type { ServerDefinition } from '../../servers/kit/serve.ts';
import { openWorkspace } from '../workspace.ts';
import { collect } from './terminal/options.ts';
import { namedPath } from './terminal/paths.ts';
import { workspaceOf } from './terminal/session.ts';

async function serve(definition: ServerDefinition): Promise<void> {
  const { serveOverStdio } = await import('../../servers/kit/serve.ts');
  await serveOverStdio(definition);
}

export function mcpCommand(program: Command): void {
  const mcp = program
    .command('mcp')
    .summary('run a server for any MCP client')
    .description('Runs one of the servers on standard input and output, for any MCP client.');

  mcp
    .command('filesystem')
    .description('reads resumes inside the given folders, and nowhere else')
    .requiredOption('--root <dir...>', 'a folder that may be read; may repeat')
    .option('--writable <dir>', 'a folder that may be written to; may repeat', collect)
    .action(async ({ root, writable = [] }: { root: string[]; writable?: string[] }) => {
      const roots = root.map((typed) => namedPath(typed).path);
      const { createFilesystemServer } = await import('../../servers/filesystem/server.ts');
      await serve(createFilesystemServer({ roots, writable, env: process.env }));
    });

  mcp
    .command('history')
    .description("serves the workspace's jobs, rankings and decisions, without contact details")
    .action(async (_: object, command: Command) => {
      const { createHistoryServer } = await import('../../servers/history/server.ts');
      await serve(await createHistoryServer({ workspace: workspaceOf(command), host: false }));
    });

  mcp
    .command('matching')
    .description('searches, scores and explains, with quotes and without contact details')
    .action(async (_: object, command: Command) => {
      const workspace = await openWorkspace(workspaceOf(command));
      const { createMatchingServer } = await import('../mcp/matching.ts');
      await serve(await createMatchingServer(workspace));
    });
}
