import { text as textOf } from 'node:stream/consumers';
import { type Command, Option } from 'commander';
import { readText } from '../../agent/clients/filesystem.ts';
import { describeObjections } from '../../agent/writing/pitch/guard.ts';
import { jsonOption } from './terminal/options.ts';
import { EXIT, print, printable, printJson, warn } from './terminal/output.ts';
import { namedPath, rootsOf } from './terminal/paths.ts';
import { withFilesystem, withWorkspace } from './terminal/session.ts';

interface Options {
  job?: string;
  cover?: true;
  check?: string;
  save?: true;
  json?: true;
}

async function noteIn(typed: string): Promise<string> {
  if (typed === '-') return textOf(process.stdin);
  const file = namedPath(typed);
  const read = await withFilesystem({ roots: rootsOf([file]), writable: [] }, (filesystem) =>
    readText(filesystem, { filepath: file.path }),
  );
  return read.text;
}

async function pitch(words: string[], { job, cover, check, save, json }: Options, command: Command): Promise<void> {
  const given = check === undefined ? null : await noteIn(check);
  await withWorkspace(command, async ({ agent: { library, pitches } }) => {
    await library.read();
    const about = await pitches.find(words.join(' '), job);
    const text = given ?? (await pitches.draft({ ...about, voice: cover && 'cover' })).text;
    const objections = await pitches.check({ ...about, text });
    const passed = objections.length === 0;
    if (save && passed) await pitches.save({ ...about, text });

    if (json) printJson({ job_id: about.jobId, candidate_id: about.candidateId, text, passed, objections });
    else print(printable(given === null && passed ? text : describeObjections(objections)));
    if (save && passed) warn(`Saved as a note on ${about.jobId}/${about.candidateId}.`);
    if (!passed) process.exitCode = EXIT.failed;
  });
}

export function pitchCommand(program: Command): void {
  program
    .command('pitch')
    .summary('write a note on why a person fits a job, or check one')
    .description('Writes a short note from the resume alone. With --check, holds your own note against the resume.')
    .argument('<who...>', "a person's name or id, or an application's id such as J-3/C-7")
    .option('--job <job>', "a job's id, or words of its title or company (default: the person's only job)")
    .addOption(new Option('--cover', 'write it as the person, not about them').conflicts('check'))
    .option('--check <file>', 'a note to check, or - for standard input; an unsupported claim gives exit status 1')
    .option('--save', "keep it among the application's notes")
    .addOption(jsonOption())
    .action(pitch);
}
