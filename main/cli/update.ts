import type { Command } from 'commander';
import { describeChange } from '../../agent/recruiting/pipeline/wording.ts';
import { parseDay } from './terminal/day.ts';
import { jsonOption } from './terminal/options.ts';
import { print, printable, printJson } from './terminal/output.ts';
import { withWorkspace } from './terminal/session.ts';

interface Options {
  on?: string;
  reason?: string;
  json?: true;
}

export function updateCommand(program: Command): void {
  program
    .command('update')
    .summary('move an application to an outcome or a round')
    .description('Moves one application in the pipeline. Words that fit several change nothing, and list their ids.')
    .argument('<id>', 'an id such as J-3/C-7, or words of the name, company or job that fit one application')
    .argument('<outcome...>', "offer, hired, rejected, withdrawn or ghosted, or a round's name")
    .option('--on <date>', 'the day on which it happened (default: today)', parseDay)
    .option('--reason <text>', 'why')
    .addOption(jsonOption())
    .action(async (which: string, outcome: string[], { on, reason, json }: Options, command: Command) => {
      const move = { which, stage: outcome.join(' '), on, reason };
      const change = await withWorkspace(command, ({ agent }) => agent.pipeline.move(move));
      if (json) printJson(change.application);
      else print(printable(describeChange(change)));
    });
}
