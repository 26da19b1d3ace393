import type { Command } from 'commander';
import { describeEvent } from '../../agent/people/events.ts';
import { VERDICT_WORDS } from '../../agent/reports/wording.ts';
import type { CandidateHistory } from '../../servers/history/contract.ts';
import { jsonOption } from './terminal/options.ts';
import { EXIT, print, printJson, styled, warn } from './terminal/output.ts';
import { withWorkspace } from './terminal/session.ts';
import { tableLines } from './terminal/table.ts';

function printHistory({ id, name, latest_title, screenings, events }: CandidateHistory): void {
  const timeline = [
    ...screenings.map(({ date, job_title, round, rank, out_of, score, verdict }) => ({
      at: date,
      job_title,
      round,
      what: `Ranked ${rank} of ${out_of}: ${score.toFixed(1)}, ${VERDICT_WORDS[verdict]}`,
    })),
    ...events.map((event) => ({ ...event, what: `${describeEvent(event.detail)}${event.undone ? ' (undone)' : ''}` })),
  ].sort((a, b) => b.at.localeCompare(a.at));
  print(
    `${styled('bold', name ?? 'No name')} ${styled('dim', [id, latest_title].filter(Boolean).join(', '))}`,
    ...tableLines(timeline, [
      { heading: 'Date', cell: ({ at }) => at.slice(0, 10) },
      { heading: 'Job', cell: ({ job_title }) => job_title ?? '', widest: 32 },
      { heading: 'Round', cell: ({ round }) => round ?? '', widest: 20 },
      { heading: 'What happened', cell: ({ what }) => what },
    ]),
    '',
  );
}

export function historyCommand(program: Command): void {
  program
    .command('history')
    .summary("show a person's rankings, decisions and notes")
    .description('Shows the history of everybody whom the name fits, across all jobs.')
    .argument('<name...>', 'a name or part of one, or an id such as C-7')
    .addOption(jsonOption())
    .action(async (words: string[], options: { json?: true }, command: Command) => {
      const name = words.join(' ');
      const { candidates, suggestions } = await withWorkspace(command, ({ agent }) => agent.people.find(name));
      for (const person of candidates) (options.json ? printJson : printHistory)(person);
      if (candidates.length > 0) return;
      warn(`Nobody is called "${name}".${suggestions.length > 0 ? ` Did you mean ${suggestions.join(' or ')}?` : ''}`);
      process.exitCode = EXIT.failed;
    });
}
