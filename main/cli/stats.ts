import type { Command } from 'commander';
import { describeStatistics } from '../../agent/recruiting/pipeline/wording.ts';
import type { Tier } from '../../servers/history/contract.ts';
import { parseDay } from './terminal/day.ts';
import { jsonOption, tierOption } from './terminal/options.ts';
import { print, printable, printJson } from './terminal/output.ts';
import { withWorkspace } from './terminal/session.ts';

export function statsCommand(program: Command): void {
  program
    .command('stats')
    .summary("show the pipeline's funnel, times and outcomes")
    .description('Shows the funnel, the time in each stage, scores by outcome and rejections, each with its count.')
    .option('--since <date>', 'only applications that began on or after this day', parseDay)
    .addOption(tierOption())
    .addOption(jsonOption())
    .action(async ({ since, tier, json }: { since?: string; tier?: Tier; json?: true }, command: Command) => {
      const statistics = await withWorkspace(command, ({ agent }) => agent.pipeline.stats({ since, tier }));
      if (json) printJson(statistics);
      else print(printable(describeStatistics(statistics)));
    });
}
