import type { Command } from 'commander';
import { jsonOption } from './terminal/options.ts';
import { print, printable, printJson } from './terminal/output.ts';
import { refuseIfInDatabase, withWorkspace } from './terminal/session.ts';

export function backupCommand(program: Command): void {
  program
    .command('backup')
    .summary('back up the workspace')
    .description('Copies the history, settings, memory, imports and reports to a new folder. The window may stay open.')
    .argument('[folder]', "where to put it (default: the workspace's backups)")
    .addOption(jsonOption())
    .action(async (folder: string | undefined, options: { json?: true }, command: Command) => {
      refuseIfInDatabase(command);
      const { path, madeAt } = await withWorkspace(command, ({ backups }) => backups.make(folder));
      if (options.json) printJson({ backup: path, made_at: madeAt });
      else print(printable(`Backed up to ${path}`));
    });
}
