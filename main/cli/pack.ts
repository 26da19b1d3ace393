import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import type { Command } from 'commander';
import type { Filesystem } from '../../agent/clients/filesystem.ts';
import { PackFormat } from '../../agent/recruiting/reports/formats.ts';
import { isAnswered, readReplies } from '../../agent/writing/pack/feedback.ts';
import { collect, jsonOption } from './terminal/options.ts';
import { type OutFile, outFileOf, saveFile } from './terminal/out-file.ts';
import { print, printable, printJson } from './terminal/output.ts';
import { namedPerson } from './terminal/person.ts';
import { withWorkspace } from './terminal/session.ts';

interface Options {
  out: OutFile<PackFormat>;
  person?: string[];
  names: boolean;
  json?: true;
}

/** Beside the pack, but never over a sheet that a client has filled in. */
async function placeForSheet(filesystem: Filesystem, pack: string): Promise<string> {
  for (let copy = 1; ; copy++) {
    const path = `${pack.slice(0, -extname(pack).length)}-feedback${copy > 1 ? `-${copy}` : ''}.xlsx`;
    if (!existsSync(path)) return path;
    const replies = await readFile(path)
      .then((bytes) => readReplies(filesystem, bytes))
      .catch(() => null);
    if (replies && !replies.some(isAnswered)) return path;
  }
}

async function pack(words: string[], { out, person, names, json }: Options, command: Command): Promise<void> {
  await withWorkspace(command, async ({ filesystem, agent: { library, people, packs } }) => {
    await library.read();
    const jobId = await packs.findJob(words.join(' '));
    const chosen = person && (await Promise.all(person.map((name) => namedPerson(people, [name]))));
    const request = { jobId, blind: !names, candidateIds: chosen?.map(({ id }) => id) };
    const [document, sheet] = [await packs.write({ ...request, format: out.format }), await packs.sheet(request)];
    const sheetPath = await placeForSheet(filesystem, out.path);
    await saveFile(out.path, document.bytes);
    await saveFile(sheetPath, sheet.bytes);
    if (json) printJson({ job_id: jobId, pack: out.path, feedback_sheet: sheetPath });
    else print(printable(`Saved the pack as ${out.path}\nand the sheet for the client's feedback as ${sheetPath}`));
  });
}

export function packCommand(program: Command): void {
  program
    .command('pack')
    .summary('write a client pack, and a sheet for their feedback')
    .description('Compares the people whom you advanced, and gives the evidence and resume of each, without contacts.')
    .argument('<job...>', "a job's id, or words of its title or company")
    .requiredOption('--out <file>', 'a .pdf or .docx file', (typed) => outFileOf(typed, PackFormat.options))
    .option('--person <who>', 'a name or id, in place of those advanced; may repeat', collect)
    .option('--no-names', 'leave out the names too')
    .addOption(jsonOption())
    .action(pack);
}
