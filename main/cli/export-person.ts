import { resolve } from 'node:path';
import type { Command } from 'commander';
import { jsonOption } from './terminal/options.ts';
import { saveFile } from './terminal/out-file.ts';
import { print, printable, printJson } from './terminal/output.ts';
import { namedPerson } from './terminal/person.ts';
import { withWorkspace } from './terminal/session.ts';

export function exportPersonCommand(program: Command): void {
  program
    .command('export-person')
    .summary('save all that is held on a person')
    .description(
      'Saves a ZIP file with all that is held on a person: their files, rankings, decisions, notes and chats.',
    )
    .argument('<name...>', 'a name that fits one person, or an id such as C-7')
    .option('--out <file>', 'where to save it (default: here, named after them)')
    .addOption(jsonOption())
    .action((words: string[], options: { out?: string; json?: true }, command: Command) =>
      withWorkspace(command, async ({ agent }) => {
        const { id } = await namedPerson(agent.people, words);
        const { name, bytes } = await agent.privacy.exportPerson(id);
        const file = resolve(options.out ?? name);
        await saveFile(file, bytes);
        if (options.json) printJson({ id, file });
        else print(printable(`Saved ${file}`));
      }),
    );
}
