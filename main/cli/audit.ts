import { basename } from 'node:path';
import type { Command } from 'commander';
import type { Audit } from '../../agent/recruiting/ranking/audit.ts';
import { count } from '../../agent/recruiting/reports/wording.ts';
import { jobFiles } from './terminal/job-files.ts';
import { asOfOption, embeddingsOption, jobOption, jsonOption } from './terminal/options.ts';
import { EXIT, print, printJson, styled, warn } from './terminal/output.ts';
import { namedFolder } from './terminal/paths.ts';
import { withWorkspace } from './terminal/session.ts';
import { tableLines } from './terminal/table.ts';

interface AuditOptions {
  job: string[];
  asOf?: string;
  embeddings: boolean;
  json?: true;
}

function printAudit(title: string, { resumes, outOf, variants, embeddings, moved, caveat }: Audit): void {
  const tested = resumes < outOf ? `the best ${count(resumes, 'resume')} of ${outOf}` : count(resumes, 'resume');
  const how = embeddings ? 'on words and meaning' : 'on words alone';
  print(styled('bold', title), `Scored ${count(variants, 'variant')} of ${tested}, ${how}.`);
  if (moved.length === 0) print(styled('green', 'No score moved.'));
  else {
    const table = tableLines(moved, [
      { heading: 'File', cell: ({ file }) => basename(file), widest: 40 },
      { heading: 'Before', cell: ({ before }) => before.toFixed(1), align: 'right' },
      { heading: 'After', cell: ({ after }) => after.toFixed(1), align: 'right' },
      { heading: 'Change', cell: ({ change }) => change },
    ]);
    print(styled('red', `${count(moved.length, 'score')} moved.`), '', ...table);
  }
  print('', styled('dim', caveat), '');
}

async function audit(folder: string, { job, asOf, embeddings, json }: AuditOptions, command: Command): Promise<void> {
  const folders = [namedFolder(folder)];
  const jobs = jobFiles(job);
  await withWorkspace(
    command,
    ({ agent, filesystem }) =>
      jobs.forEach(filesystem, async ({ text, file }) => {
        const outcome = await agent.screening.match({ text, folders, must: [], asOf, embeddings });
        if (outcome.status === 'needs_clarification') {
          warn(outcome.question);
          process.exitCode ||= EXIT.needsClarifying;
          return;
        }
        const { id, title } = outcome.ranking.job;
        const found = await agent.rankings.audit({ jobId: id, ranking: outcome.ranking });
        const { outOf, ...rest } = found;
        if (json) printJson({ job: { id, file, title }, out_of: outOf, ...rest });
        else printAudit(title, found);
      }),
    { extraRoots: jobs.roots },
  );
}

export function auditCommand(program: Command): void {
  program
    .command('audit')
    .summary('check that names, pronouns and career breaks move no score')
    .description(
      'Ranks the folder, scores each resume again under other names, pronouns and career-break wording, and lists any ' +
        'score that moves. This is not a legal bias audit.',
    )
    .argument('<folder>', 'the resumes')
    .addOption(jobOption())
    .addOption(asOfOption())
    .addOption(embeddingsOption())
    .addOption(jsonOption())
    .action(audit);
}
