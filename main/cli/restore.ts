import type { Command } from 'commander';
import { count } from '../../agent/recruiting/reports/wording.ts';
import { confirm, yesOption } from './terminal/confirm.ts';
import { jsonOption } from './terminal/options.ts';
import { print, printable, printJson } from './terminal/output.ts';
import { namedPath } from './terminal/paths.ts';
import { refuseIfInDatabase, withWorkspace, workspaceOf } from './terminal/session.ts';

export function restoreCommand(program: Command): void {
  program
    .command('restore')
    .summary('go back to a backup')
    .description('Replaces the history and settings with those of a backup, after backing up the present ones.')
    .argument('<backup>', 'a folder that "plainsift backup" made')
    .addOption(yesOption())
    .addOption(jsonOption())
    .action(async (backup: string, options: { json?: true }, command: Command) => {
      refuseIfInDatabase(command);
      const { path } = namedPath(backup);
      await confirm(command, `Replace the history and settings in ${workspaceOf(command)} with this backup?`);
      const { previous, erasedAgain } = await withWorkspace(command, ({ backups }) => backups.restore(path));
      if (options.json) return printJson({ restored: path, previous: previous.path, erased_again: erasedAgain });
      print(printable(`Restored. What was here before is in ${previous.path}`));
      if (erasedAgain > 0) print(`Erased again: ${count(erasedAgain, 'person', 'people')}.`);
    });
}
