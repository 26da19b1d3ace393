import type { Command } from 'commander';
import type { Agent } from '../../agent/agent.ts';
import type { Untouched } from '../../agent/privacy/erasure.ts';
import { count } from '../../agent/recruiting/reports/wording.ts';
import { UserError } from '../../common/errors.ts';
import { confirm, yesOption } from './terminal/confirm.ts';
import { jsonOption } from './terminal/options.ts';
import { print, printable, printJson, warn } from './terminal/output.ts';
import { namedPerson } from './terminal/person.ts';
import { withWorkspace } from './terminal/session.ts';

interface Chosen {
  ids: string[];
  described: string;
  /** Past the retention period, but perhaps several people. */
  skipped: string[];
}

async function named(agent: Agent, words: string[]): Promise<Chosen> {
  const person = await namedPerson(agent.people, words);
  return { ids: [person.id], described: `${person.name ?? 'the person with no name'} (${person.id})`, skipped: [] };
}

async function pastRetention(agent: Agent): Promise<Chosen> {
  const months = agent.settings.read().retention_months;
  if (months === null) throw new UserError('INVALID_ARGUMENT', 'Set a period first, as in: plainsift retention 24');
  const inactive = await agent.privacy.inactiveFor(months);
  const people = inactive.filter(({ mayBeSeveral }) => !mayBeSeveral);
  return {
    ids: people.map(({ id }) => id),
    described: `${count(people.length, 'person', 'people')} past the retention period`,
    skipped: inactive.filter(({ mayBeSeveral }) => mayBeSeveral).map(({ id }) => id),
  };
}

function printUntouched({ originals, backups }: Untouched, mentionedIn: string[]): void {
  const lines = [
    ...originals.map((path) => `${path} (your own file; it will not be imported again)`),
    ...mentionedIn.map((path) => `${path} (somebody else's file that names them)`),
    `${backups} (restoring a backup here erases them again)`,
    'exports that you saved elsewhere',
  ];
  print('', 'Not touched:', ...lines.map((line) => `- ${printable(line)}`));
}

async function erase(words: string[], options: { pastRetention?: true; json?: true }, command: Command): Promise<void> {
  const isNamed = words.length > 0;
  if (isNamed === Boolean(options.pastRetention)) command.error('Give either a name or --past-retention.');
  await withWorkspace(command, async ({ agent }) => {
    const { ids, described, skipped } = await (isNamed ? named(agent, words) : pastRetention(agent));
    for (const id of skipped)
      warn(`Skipping ${id}, who may be several people. To settle that: plainsift resumes ${id}`);
    if (ids.length > 0) await confirm(command, `Erase ${described}? This cannot be undone.`);
    const { findMentions, ...untouched } = await agent.privacy.erase(ids);
    const { originals, backups, vectorStores } = untouched;
    const mentionedIn = await findMentions();
    for (const reason of vectorStores) warn(`${reason} Their vectors there will be deleted once it answers.`);
    if (options.json)
      return printJson({ erased: ids, skipped, not_touched: { originals, mentioned_in: mentionedIn, backups } });
    print(printable(`Erased ${described}.`));
    if (ids.length > 0) printUntouched(untouched, mentionedIn);
  });
}

export function eraseCommand(program: Command): void {
  program
    .command('erase')
    .summary("erase a person's data for good")
    .description('Erases a person from every database, chat, saved report and imported copy, and lists what it left.')
    .argument('[name...]', 'a name that fits one person, or an id such as C-7')
    .option('--past-retention', 'erase everybody whom "plainsift retention" lists')
    .addOption(yesOption())
    .addOption(jsonOption())
    .action(erase);
}
