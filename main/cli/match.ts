import { join } from 'node:path';
import type { Command } from 'commander';
import { LATEST_REPORT } from '../../agent/recruiting/reports/wording.ts';
import { tuneForReading } from '../engine.ts';
import { clarificationJson, rankedJson } from '../json/match.ts';
import type { Workspace } from '../workspace.ts';
import { type Ad, jobFiles } from './terminal/job-files.ts';
import {
  asOfOption,
  collect,
  DEFAULT_TOP,
  embeddingsOption,
  jobOption,
  jsonOption,
  topOption,
} from './terminal/options.ts';
import { type OutFile, parseOutFile, saveFile, withSuffix } from './terminal/out-file.ts';
import { EXIT, print, printJson, styled, warn } from './terminal/output.ts';
import { namedFolder } from './terminal/paths.ts';
import { rankingLines } from './terminal/ranking.ts';
import { withWorkspace } from './terminal/session.ts';

interface MatchOptions {
  job: string[];
  must?: string[];
  top?: number;
  out?: OutFile;
  names: boolean;
  asOf?: string;
  embeddings: boolean;
  json?: true;
}

const EXAMPLES = `
Examples:
  plainsift match applicants --job icu-nurse.docx
  plainsift match applicants --job ads/ --must "BLS certification" --top 50
  plainsift match applicants --job icu-nurse.docx --top 5 --no-names --out shortlist.pdf
  pbpaste | plainsift match applicants --job - --json`;

async function matchAd({ agent, folder }: Workspace, ad: Ad, folders: string[], options: MatchOptions): Promise<void> {
  const { must = [], top, asOf, embeddings, out, names, json } = options;
  const outcome = await agent.screening.match({ text: ad.text, folders, must, asOf, embeddings });
  if (outcome.status === 'needs_clarification') {
    if (json) printJson(clarificationJson(outcome.question, ad.file, outcome.ad));
    else warn(outcome.question);
    process.exitCode ||= EXIT.needsClarifying;
    return;
  }
  const { ranking } = outcome;
  const { job, embeddingsFailure } = ranking;
  if (embeddingsFailure) warn(`Ranked on words alone. ${embeddingsFailure}`);
  const view = { jobId: job.id, ranking, blind: !names };
  const report = await agent.rankings.report(view, top ?? DEFAULT_TOP);
  if (json) printJson(rankedJson(report, ad.file));
  else print(...rankingLines(report), styled('dim', `Report, with quotes: ${join(folder, LATEST_REPORT)}`), '');

  if (!out) return;
  const path = ad.isOneOfSeveral ? withSuffix(out.path, job.id) : out.path;
  await saveFile(path, (await agent.export({ ...view, format: out.format, top })).bytes);
  warn(`Saved ${path}`);
}

async function match(folder: string, options: MatchOptions, command: Command): Promise<void> {
  tuneForReading();
  const folders = [namedFolder(folder)];
  const jobs = jobFiles(options.job);
  const top = command.getOptionValueSource('top') === 'default' ? undefined : options.top;
  await withWorkspace(
    command,
    (workspace) =>
      Promise.all([
        jobs.forEach(workspace.filesystem, (ad) => matchAd(workspace, ad, folders, { ...options, top })),
        workspace.agent.loadTables(),
      ]),
    { extraRoots: jobs.roots },
  );
}

export function matchCommand(program: Command): void {
  program
    .command('match')
    .summary('rank a folder of resumes against a job description')
    .description('Reads what is new in the folder, ranks everybody in it, saves the report and records the ranking.')
    .argument('<folder>', 'the resumes; folders, ZIP files, saved mail and lists inside it are read too')
    .addOption(jobOption())
    .option('--must <text>', 'one more must-have, for this ranking; may repeat', collect)
    .addOption(topOption('how many people to show'))
    .addOption(asOfOption())
    .addOption(embeddingsOption())
    .option(
      '--out <file>',
      'also save as .xlsx, .csv, .pdf, .md or .txt; a spreadsheet has everybody unless --top is given',
      parseOutFile,
    )
    .option('--no-names', 'leave out names, contacts and file names')
    .addOption(jsonOption())
    .addHelpText('after', EXAMPLES)
    .action(match);
}
