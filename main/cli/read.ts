import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Command } from 'commander';
import { filesAt } from '../../agent/clients/filesystem.ts';
import { dayOf } from '../../common/days.ts';
import { DEGREE_LABELS } from '../../common/screening.ts';
import type { ReadLine } from '../json/read.ts';
import { asOfOption, jsonOption } from './terminal/options.ts';
import { print, printable, printJson, styled } from './terminal/output.ts';
import { namedPath, rootsOf } from './terminal/paths.ts';
import { showProgress } from './terminal/progress.ts';
import { withFilesystem } from './terminal/session.ts';
import { tableLines } from './terminal/table.ts';

type Read = Extract<ReadLine, { success: true }>;

async function readLines(typed: string[], asOf: string): Promise<ReadLine[]> {
  const paths = typed.map(namedPath);
  const scratch = await realpath(await mkdtemp(join(tmpdir(), 'plainsift-')));
  try {
    return await withFilesystem({ roots: rootsOf(paths), writable: [scratch] }, async (filesystem) => {
      const [{ surveyFiles }, { readLineOf }] = await Promise.all([
        import('../../agent/library/ingest/survey.ts'),
        import('../json/read.ts'),
      ]);
      const files = new Set((await Promise.all(paths.map((path) => filesAt(filesystem, path)))).flat());
      const surveyed = await surveyFiles({ filesystem, scratch, onProgress: showProgress }, [...files]);
      return Promise.all(surveyed.map((file) => readLineOf(file, asOf)));
    });
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

function notesOn({ kind, language, ocr, hidden_text }: Read): string {
  const notes = [
    kind !== 'resume' && kind.replace('_', ' '),
    language !== 'en' && 'not in English',
    ocr && 'scan',
    hidden_text.length > 0 && 'hidden text',
  ];
  return notes.filter(Boolean).join(', ');
}

function printTable(read: Read[]): void {
  print(
    ...tableLines(read, [
      { heading: 'File', cell: ({ file }) => basename(file), widest: 36 },
      { heading: 'Name', cell: ({ profile }) => profile.name ?? '', widest: 26 },
      { heading: 'Latest title', cell: ({ profile }) => profile.roles[0]?.title ?? '', widest: 32 },
      { heading: 'Years', cell: ({ profile }) => profile.years_experience?.toFixed(1) ?? '', align: 'right' },
      {
        heading: 'Degree',
        cell: ({ profile }) => (profile.highest_degree ? DEGREE_LABELS[profile.highest_degree] : ''),
      },
      { heading: 'Notes', cell: notesOn },
    ]),
  );
}

function printInFull({ profile, text, hidden_text }: Read): void {
  const roles = tableLines(profile.roles, [
    { heading: 'From', cell: ({ start }) => start ?? '' },
    { heading: 'To', cell: ({ end, current }) => (current ? 'present' : (end ?? '')) },
    { heading: 'Title', cell: ({ title }) => title },
    { heading: 'Employer', cell: ({ employer }) => employer ?? '' },
  ]);
  if (profile.roles.length > 0) print('', ...roles);
  print('', styled('bold', 'Text'), printable(text));
  if (hidden_text.length > 0)
    print('', styled('bold', 'Hidden text, which is never scored'), ...hidden_text.map(printable));
}

export function readCommand(program: Command): void {
  program
    .command('read')
    .summary('show what is read from resumes')
    .description('Shows what is read from files or folders, and all the text of a single file. It stores nothing.')
    .argument('<path...>', 'files, folders, ZIP files, saved mail or lists')
    .addOption(asOfOption())
    .addOption(jsonOption())
    .action(async (paths: string[], options: { asOf?: string; json?: true }) => {
      const lines = await readLines(paths, options.asOf ?? dayOf(new Date()));
      if (options.json) return lines.forEach(printJson);
      const read = lines.filter((line) => line.success);
      if (read.length > 0) printTable(read);
      if (lines.length === 1) read.forEach(printInFull);
      for (const line of lines) if (!line.success) print(styled('yellow', `${line.file}: ${line.error}`));
    });
}
