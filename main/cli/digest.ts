import type { Command } from 'commander';
import type { Digest } from '../../agent/writing/digest/digest.ts';
import { parseDay } from './terminal/day.ts';
import { jsonOption } from './terminal/options.ts';
import { EXIT, print, printable, printJson, warn } from './terminal/output.ts';
import { withWorkspace } from './terminal/session.ts';

interface Options {
  since?: string;
  send?: true;
  json?: true;
}

function digestJson({ since, until, resumes, postings, stale, text, judgement }: Digest, sent: boolean): object {
  return { since, until, resumes, postings, stale, text, judge: judgement, sent };
}

async function digest({ since, send, json }: Options, command: Command): Promise<void> {
  await withWorkspace(command, async ({ agent }) => {
    const compiled = await agent.digests.compile(since);
    const { passed, hints } = compiled.judgement;
    if (!json) print(printable(compiled.text));
    const sent = send === true && passed && (await agent.digests.send(compiled));
    if (json) printJson(digestJson(compiled, sent));

    for (const { name, unavailable } of (await agent.library.status()).folders)
      if (unavailable) warn(`${name} was not read. ${unavailable}`);
    if (!passed) {
      warn(`The digest failed its check, and cannot be sent. ${hints.join(' ')}`);
      process.exitCode = EXIT.failed;
    } else if (sent) warn(`Sent to ${agent.mail.status().address}: the mail server accepted it.`);
    else warn(send ? 'There is no news, so nothing was sent.' : 'A dry run: add --send to mail it to yourself.');
  });
}

export function digestCommand(program: Command): void {
  program
    .command('digest')
    .summary('show what is new, and what has gone stale')
    .description(
      'Reads your folders, and lists new resumes that fit open jobs, new postings that fit, and what is stale.',
    )
    .option('--since <date>', 'from the start of this day (default: the last digest sent, or 24 hours ago)', parseDay)
    .option('--send', 'also mail it to your own address, and to nobody else')
    .addOption(jsonOption())
    .action(digest);
}
