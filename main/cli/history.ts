import type { Command } from 'commander';
import { nobodyCalled } from '../../agent/recruiting/people/people.ts';
import { timelineOf } from '../../agent/recruiting/people/timeline.ts';
import { describeStanding, VERDICT_WORDS } from '../../agent/recruiting/reports/wording.ts';
import { dayOf } from '../../common/days.ts';
import type { CandidateHistory, JobStanding } from '../../servers/history/contract.ts';
import { jsonOption } from './terminal/options.ts';
import { print, printable, printJson, styled } from './terminal/output.ts';
import { withWorkspace } from './terminal/session.ts';
import { tableLines } from './terminal/table.ts';

function standingLine(application: JobStanding): string {
  const { job_id, job_title, score, verdict } = application;
  const scored = score !== null && verdict ? `. Scored ${score.toFixed(1)}, ${VERDICT_WORDS[verdict]}` : '';
  return printable(`${job_title} (${job_id}): ${describeStanding(application)}${scored}`);
}

function printHistory(person: CandidateHistory): void {
  const { id, name, latest_title } = person;
  print(
    `${styled('bold', name ?? 'No name')} ${styled('dim', [id, latest_title].filter(Boolean).join(', '))}`,
    ...person.applications.map(standingLine),
    '',
    ...tableLines(timelineOf(person), [
      { heading: 'Date', cell: ({ at }) => dayOf(at) },
      { heading: 'Job', cell: ({ job }) => job ?? '', widest: 32 },
      { heading: 'Round', cell: ({ round }) => round ?? '', widest: 20 },
      { heading: 'What happened', cell: ({ what, by }) => (by ? `${by}: ${what}` : what) },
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
      if (candidates.length === 0) throw nobodyCalled(name, suggestions);
    });
}
