import { basename } from 'node:path';
import { type Command, Option } from 'commander';
import type { Pipeline } from '../../agent/recruiting/pipeline/pipeline.ts';
import { describeSummary } from '../../agent/recruiting/pipeline/wording.ts';
import { count } from '../../agent/recruiting/reports/wording.ts';
import type { Tier, Tracked } from '../../servers/history/contract.ts';
import { jsonOption, tierOption } from './terminal/options.ts';
import { print, printable, printJson } from './terminal/output.ts';
import { withWorkspace } from './terminal/session.ts';
import { tableLines } from './terminal/table.ts';

interface Options {
  stage?: string;
  tier?: Tier;
  stale?: true;
  review?: true;
  json?: true;
}

const PAGE = 1000;

async function fetchAll(pipeline: Pipeline, { stage, tier, stale }: Options): Promise<Tracked[]> {
  const all: Tracked[] = [];
  for (let offset = 0, total = 1; offset < total; offset += PAGE) {
    const page = await pipeline.list({ stage, tier, limit: PAGE, offset });
    all.push(...page.applications);
    total = page.total;
  }
  return stale ? all.filter((application) => application.stale).reverse() : all;
}

function printTable(applications: Tracked[]): void {
  print(
    ...tableLines(applications, [
      { heading: 'Id', cell: ({ id }) => id },
      { heading: 'Name', cell: ({ name, file }) => name ?? basename(file ?? ''), widest: 26 },
      { heading: 'Job', cell: ({ job_title }) => job_title, widest: 26 },
      { heading: 'Company', cell: ({ company }) => company ?? '', widest: 24 },
      { heading: 'Score', cell: ({ score }) => score?.toFixed(1) ?? '', align: 'right' },
      { heading: 'Stage', cell: ({ stage_name }) => stage_name, widest: 20 },
      { heading: 'Idle', cell: ({ finished, idle_days }) => (finished ? '' : count(idle_days, 'day')), align: 'right' },
      {
        heading: '',
        cell: ({ stale, sample }) => [stale && 'stale', sample && 'sample'].filter(Boolean).join(', '),
        style: ({ stale }) => (stale ? 'yellow' : 'dim'),
      },
    ]),
    '',
  );
}

async function show(pipeline: Pipeline, options: Options): Promise<void> {
  if (options.review) {
    const review = await pipeline.weeklyReview();
    return options.json ? printJson(review) : print(printable(review.text));
  }
  const applications = await fetchAll(pipeline, options);
  if (options.json) return applications.forEach(printJson);
  const summary = await pipeline.summary();
  if (applications.length > 0) printTable(applications);
  const shown = applications.length < summary.total ? `${applications.length} shown. ` : '';
  print(`${shown}${describeSummary(summary)}`);
}

export function pipelineCommand(program: Command): void {
  program
    .command('pipeline')
    .summary('list the applications that you have acted on')
    .description('Lists every application that somebody has logged, moved or decided on, latest activity first.')
    .option('--stage <stage>', 'only those in this round, or with this outcome')
    .addOption(tierOption())
    .option('--stale', 'only the unfinished ones with nothing for 10 days, longest wait first')
    .addOption(new Option('--review', 'print the weekly review').conflicts(['stage', 'tier', 'stale']))
    .addOption(jsonOption())
    .action((options: Options, command: Command) =>
      withWorkspace(command, ({ agent }) => show(agent.pipeline, options)),
    );
}
