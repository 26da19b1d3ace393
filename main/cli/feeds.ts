import type { Command } from 'commander';
import type { Feeds, Refreshed } from '../../agent/seeker/feeds/feeds.ts';
import { dayOf } from '../../common/days.ts';
import { jsonOption } from './terminal/options.ts';
import { EXIT, print, printable, printJson, warn } from './terminal/output.ts';
import { withWorkspace } from './terminal/session.ts';
import { tableLines } from './terminal/table.ts';

interface Options {
  input?: string;
  json?: true;
}

const NO_FEEDS = 'There is no feed yet. Add one with "plainsift feeds add ADDRESS".';

function withFeeds<Result>(command: Command, work: (feeds: Feeds) => Promise<Result>): Promise<Result> {
  return withWorkspace(command, ({ agent }) => work(agent.feeds));
}

function report({ summary, ...refreshed }: Refreshed, { json }: Options): void {
  if (json) printJson(refreshed);
  if (refreshed.problem) {
    warn(summary);
    process.exitCode = EXIT.failed;
  } else if (!json) print(printable(summary));
}

async function list({ json }: Options, command: Command): Promise<void> {
  const all = await withFeeds(command, (feeds) => feeds.list());
  if (all.length === 0) return warn(NO_FEEDS);
  if (json) return all.forEach(printJson);
  print(
    ...tableLines(all, [
      { heading: 'Id', cell: ({ id }) => id },
      { heading: 'Feed', cell: ({ label }) => label, widest: 60 },
      { heading: 'Postings', cell: ({ listed }) => String(listed), align: 'right' },
      { heading: 'Refreshed', cell: ({ refreshed_at }) => (refreshed_at ? dayOf(refreshed_at) : 'never') },
      { heading: 'Problem', cell: ({ problem }) => problem ?? '' },
    ]),
  );
}

async function add(address: string, options: Options, command: Command): Promise<void> {
  report(await withFeeds(command, (feeds) => feeds.add(address, options.input)), options);
}

async function refresh(id: string | undefined, options: Options, command: Command): Promise<void> {
  const all = await withFeeds(command, (feeds) => feeds.refresh(id?.toUpperCase()));
  if (all.length === 0) warn('There is no free feed to refresh. An Apify feed runs only when you give its id.');
  for (const refreshed of all) report(refreshed, options);
}

async function remove(id: string, { json }: Options, command: Command): Promise<void> {
  await withFeeds(command, (feeds) => feeds.remove(id.toUpperCase()));
  if (json) printJson({ removed: id.toUpperCase() });
  else print(`${id.toUpperCase()} is no longer followed. Its postings stay.`);
}

export function feedsCommand(program: Command): void {
  const feeds = program
    .command('feeds')
    .summary('follow job boards, and fetch their postings')
    .description('Fills the inbox from job boards. Nothing is fetched unless you ask.');
  feeds.command('list', { isDefault: true }).description('show the feeds').addOption(jsonOption()).action(list);
  feeds
    .command('add')
    .description('follow a feed, and fetch it now')
    .argument('<address>', 'a posting, a Greenhouse, Lever or Ashby board, or an Apify actor')
    .option('--input <json>', "an Apify actor's input; the token comes from APIFY_TOKEN")
    .addOption(jsonOption())
    .action(add);
  feeds
    .command('refresh')
    .description('fetch again')
    .argument('[id]', 'one feed, such as F-2 (default: all that cost nothing)')
    .addOption(jsonOption())
    .action(refresh);
  feeds
    .command('remove')
    .description('stop following a feed')
    .argument('<id>', 'such as F-2')
    .addOption(jsonOption())
    .action(remove);
}
