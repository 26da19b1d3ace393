/** For whoever runs a team's server. These commands open its database themselves, so no member's token can do as much. */
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { count } from '../../agent/recruiting/reports/wording.ts';
import { dayOf } from '../../common/days.ts';
import { UserError } from '../../common/errors.ts';
import type { History } from '../../servers/history/database/history.ts';
import { databaseUrl } from '../environment.ts';
import { confirm, yesOption } from './terminal/confirm.ts';
import { jsonOption } from './terminal/options.ts';
import { print, printable, printJson, warn } from './terminal/output.ts';
import { namedPath } from './terminal/paths.ts';
import { withHistory, workspaceOf } from './terminal/session.ts';
import { tableLines } from './terminal/table.ts';

interface Options {
  json?: true;
}

async function add(words: string[], options: Options, command: Command): Promise<void> {
  const { addMember } = await import('../../servers/history/members/members.ts');
  const member = await withHistory(command, (history) =>
    history.transact('read write', (tx) => addMember(tx, words.join(' '))),
  );
  if (options.json) return printJson(member);
  print(member.token);
  warn(`Give this token to ${member.name} alone, with the server's address. It cannot be shown again.`);
  warn("A token that the server itself printed does not open a team's history.");
}

async function list(options: Options, command: Command): Promise<void> {
  const { listMembers } = await import('../../servers/history/members/members.ts');
  const members = await withHistory(command, (history) => history.transact('read only', listMembers));
  if (options.json) for (const member of members) printJson(member);
  else if (members.length === 0) print('There are no members. Add one with "plainsift team add NAME".');
  else {
    print(
      ...tableLines(members, [
        { heading: 'Added', cell: ({ added_at }) => dayOf(added_at) },
        { heading: 'Name', cell: ({ name }) => name },
      ]),
    );
  }
}

async function remove(words: string[], options: Options, command: Command): Promise<void> {
  const { removeMember } = await import('../../servers/history/members/members.ts');
  const name = await withHistory(command, (history) =>
    history.transact('read write', (tx) => removeMember(tx, words.join(' '))),
  );
  if (options.json) printJson({ removed: name });
  else print(printable(`The token of ${name} no longer works. What they did stays in the history.`));
}

async function move(file: string | undefined, options: Options, command: Command): Promise<void> {
  if (!databaseUrl())
    throw new UserError('INVALID_ARGUMENT', 'Set PLAINSIFT_DATABASE_URL to the database to move into.');
  const { path } = namedPath(file ?? join(workspaceOf(command), 'history.db'));
  const { moveIn } = await import('../../servers/history/store/backups.ts');
  const counts = await withHistory(command, (history) => moveIn(history, path));
  if (options.json) return printJson({ moved: path, ...counts });
  const held = [count(counts.documents, 'resume'), count(counts.jobs, 'job'), count(counts.actions, 'action')];
  print(`The database now holds the whole history: ${held.join(', ')}.`);
  warn(`${path} is as it was, and no erasure will reach it. Delete it once everybody has joined the server.`);
}

async function backup(options: Options, command: Command): Promise<void> {
  const { backUp } = await import('../../servers/history/store/backups.ts');
  const file = resolve(workspaceOf(command), await withHistory(command, (history) => backUp(history, 'on-request')));
  if (options.json) printJson({ backup: file });
  else print(printable(`Backed up to ${file}`));
}

async function restoreAndErase(history: History, path: string): Promise<{ previous: string; erasures: number }> {
  const { restore } = await import('../../servers/history/store/backups.ts');
  const { finishAllErasures } = await import('../../servers/history/store/erasure.ts');
  const restored = await restore(history, path);
  await finishAllErasures(history);
  return restored;
}

async function restoreFrom(file: string, options: Options, command: Command): Promise<void> {
  const { path } = namedPath(file);
  await confirm(command, "Replace the whole team's history with this backup?");
  const restored = await withHistory(command, (history) => restoreAndErase(history, path));
  const previous = resolve(workspaceOf(command), restored.previous);
  if (options.json) return printJson({ restored: path, previous, erased_again: restored.erasures });
  print(printable(`Restored. What was here before is in ${previous}`));
  if (restored.erasures > 0) print(`Erased again: ${count(restored.erasures, 'person', 'people')}.`);
}

export function teamCommand(program: Command): void {
  const team = program
    .command('team')
    .summary("look after a team's members and history")
    .description("Run these where the team's server runs, with the same PLAINSIFT_DATABASE_URL or workspace.");
  const define = (usage: string, description: string): Command =>
    team.command(usage).description(description).addOption(jsonOption());

  define('add <name...>', 'adds a member, and prints their token').action(add);
  define('list', 'lists the members').action(list);
  define('remove <name...>', "revokes a member's token").action(remove);
  define('move [file]', "copies a SQLite history (default: the workspace's) into an empty PostgreSQL database").action(
    move,
  );
  define('backup', "writes the history to a file in the workspace's backups, while the servers run").action(backup);
  define('restore <file>', 'replaces the history with a backup, after backing it up')
    .addOption(yesOption())
    .action(restoreFrom);
}
