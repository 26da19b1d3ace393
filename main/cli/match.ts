import { join } from 'node:path';
import type { Command } from 'commander';
import { LATEST_REPORT } from '../../agent/reports/wording.ts';
import { clarificationJson, rankedJson } from '../json/match.ts';
import { jobFiles } from './terminal/job-files.ts';
import { asOfOption, collect, embeddingsOption, jobOption, jsonOption, topOption } from './terminal/options.ts';
import { EXIT, print, printJson, styled, warn } from './terminal/output.ts';
import { namedPath } from './terminal/paths.ts';
import { rankingLines } from './terminal/ranking.ts';
import { withWorkspace } from './terminal/session.ts';

interface MatchOptions {
  job: string[];
  must?: string[];
  top: number;
  asOf?: string;
  embeddings: boolean;
  json?: true;
}

const EXAMPLES = `
Examples:
  plainsift match applicants --job icu-nurse.docx
  plainsift match applicants --job ads/ --must "BLS certification" --top 50
  pbpaste | plainsift match applicants --job - --json`;

async function match(folder: string, options: MatchOptions, command: Command): Promise<void> {
  const { must = [], top, asOf, embeddings, json } = options;
  const folders = [namedPath(folder).path];
  const jobs = jobFiles(options.job);
  await withWorkspace(
    command,
    async (workspace) => {
      const { screening, rankings } = workspace.agent;
      await jobs.forEach(workspace.filesystem, async (text, file) => {
        const outcome = await screening.match({ text, folders, must, asOf, embeddings });
        if (outcome.status === 'needs_clarification') {
          if (json) printJson(clarificationJson(outcome.question, file, outcome.ad));
          else warn(outcome.question);
          process.exitCode ||= EXIT.needsClarifying;
          return;
        }
        const { job, roundId, embeddingsFailure } = outcome.ranking;
        if (embeddingsFailure) warn(`Ranked on words alone. ${embeddingsFailure}`);
        const report = await rankings.report({ jobId: job.id, roundId }, top);
        if (json) printJson(rankedJson(report, file));
        else
          print(
            ...rankingLines(report),
            styled('dim', `Report, with quotes: ${join(workspace.folder, LATEST_REPORT)}`),
            '',
          );
      });
    },
    { extraRoots: jobs.roots },
  );
}

export function matchCommand(program: Command): void {
  program
    .command('match')
    .summary('rank a folder of resumes against a job description')
    .description('Reads what is new in the folder, ranks everybody in it, saves the report and records each verdict.')
    .argument('<folder>', 'the resumes; folders and ZIP files inside it are read too')
    .addOption(jobOption())
    .option('--must <text>', 'one more must-have, for this ranking; may repeat', collect)
    .addOption(topOption('how many people to show'))
    .addOption(asOfOption())
    .addOption(embeddingsOption())
    .addOption(jsonOption())
    .addHelpText('after', EXAMPLES)
    .action(match);
}
