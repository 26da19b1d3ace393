import { createInterface } from 'node:readline/promises';
import { type Command, Option } from 'commander';
import { UserError } from '../../../common/errors.ts';
import { printable } from './output.ts';

export function yesOption(): Option {
  return new Option('--yes', 'go ahead without asking');
}

/** Returns only if the user agrees. With no terminal to ask at, `--yes` is needed. */
export async function confirm(command: Command, question: string): Promise<void> {
  if (command.opts<{ yes?: true }>().yes) return;
  if (!process.stdin.isTTY) command.error(`${printable(question)} Add --yes to confirm.`);
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${printable(question)} [y/N] `).finally(() => terminal.close());
  if (!/^y(es)?$/i.test(answer.trim())) throw new UserError('INVALID_ARGUMENT', 'Nothing was changed.');
}
