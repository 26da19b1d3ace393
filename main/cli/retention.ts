import { type Command, InvalidArgumentError } from 'commander';
import { count } from '../../agent/recruiting/reports/wording.ts';
import { RetentionMonths } from '../../agent/workspace/settings.ts';
import { dayOf } from '../../common/days.ts';
import { jsonOption } from './terminal/options.ts';
import { print, printJson, warn } from './terminal/output.ts';
import { withWorkspace } from './terminal/session.ts';
import { tableLines } from './terminal/table.ts';

function parseMonths(typed: string): number | 'off' {
  if (typed.trim().toLowerCase() === 'off') return 'off';
  const months = RetentionMonths.safeParse(Number(typed));
  if (!months.success) throw new InvalidArgumentError('Give a whole number of months from 1 to 600, or "off".');
  return months.data;
}

export function retentionCommand(program: Command): void {
  program
    .command('retention')
    .summary('list the people past your retention period')
    .description('Lists the people with no new resume, decision or note in the retention period. It erases nobody.')
    .argument('[months]', 'sets the period first; "off" removes it', parseMonths)
    .addOption(jsonOption())
    .action((period: number | 'off' | undefined, options: { json?: true }, command: Command) =>
      withWorkspace(command, async ({ agent }) => {
        if (period) agent.settings.change({ retention_months: period === 'off' ? null : period });
        const months = agent.settings.read().retention_months;
        if (months === null)
          return warn('No retention period is set. Set one in months, as in: plainsift retention 24');
        const people = await agent.privacy.inactiveFor(months);
        if (options.json) {
          for (const { id, name, lastActivity, mayBeSeveral } of people)
            printJson({ id, name, last_activity: lastActivity, may_be_several: mayBeSeveral });
          return;
        }
        print(`${count(people.length, 'person', 'people')} with no activity in the last ${count(months, 'month')}.`);
        const table = tableLines(people, [
          { heading: 'Id', cell: ({ id }) => id },
          { heading: 'Last activity', cell: ({ lastActivity }) => dayOf(lastActivity) },
          {
            heading: 'Name',
            cell: ({ name, mayBeSeveral }) => `${name ?? ''}${mayBeSeveral ? ' (may be several people)' : ''}`,
          },
        ]);
        if (people.length > 0) print('', ...table, '', 'To erase them: plainsift erase --past-retention');
      }),
    );
}
