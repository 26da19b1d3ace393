import { randomUUID } from 'node:crypto';
import { createInterface } from 'node:readline';
import { type Command, InvalidArgumentError } from 'commander';
import type { Answer, Assistant } from '../../agent/assistant/assistant.ts';
import { plainTextOf } from '../../agent/assistant/shown.ts';
import { UserError } from '../../common/errors.ts';
import { turnJson } from '../json/turn.ts';
import { jsonOption } from './terminal/options.ts';
import { EXIT, print, printable, printJson, styled, warn } from './terminal/output.ts';
import { withWorkspace } from './terminal/session.ts';

interface Options {
  thread?: string;
  maxRetries?: number;
  exportLog?: true;
  json?: true;
}

function parseRetries(typed: string): number {
  if (/^\s*[0-5]\s*$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError('Give a whole number from 0 to 5.');
}

function printAnswer({ turn, pending }: Answer): void {
  turn.notices.forEach(warn);
  if (turn.tools.length > 0 && process.stdout.isTTY) print(styled('dim', `[${turn.tools.join(', ')}]`));
  if (pending) print(styled('bold', plainTextOf(pending.summary)));
  print(printable(plainTextOf(turn.answer)), '');
}

/** Each line of standard input that is not blank. A terminal gets a prompt. */
async function* linesOfInput(): AsyncGenerator<string> {
  const isTerminal = process.stdin.isTTY;
  const reader = createInterface({
    input: process.stdin,
    output: isTerminal ? process.stderr : undefined,
    crlfDelay: Infinity,
  });
  if (isTerminal) warn('Type /help for examples, and Ctrl+D to leave.');
  reader.prompt();
  for await (const line of reader) {
    if (line.trim() !== '') yield line;
    if (isTerminal && !process.stdin.readableEnded) reader.prompt();
  }
}

/** A message that cannot be taken still gets its line, so that lines in and lines out stay in step. */
function refused({ message }: UserError): Answer {
  process.exitCode = EXIT.failed;
  const turn = {
    at: '',
    message: [],
    answer: [{ text: message }],
    blocked: false,
    tools: [],
    guardEvents: [],
    notices: [],
  };
  return { turn, pending: null };
}

async function converse(
  assistant: Assistant,
  messages: AsyncIterable<string> | string[],
  options: Options,
): Promise<void> {
  const threadId = options.thread ?? randomUUID();
  let { maxRetries } = options;
  let answer: Answer | undefined;
  for await (const message of messages) {
    answer = await assistant.ask({ threadId, message, maxRetries }).catch((error: unknown) => {
      if (error instanceof UserError && !Array.isArray(messages)) return refused(error);
      throw error;
    });
    // From here on the thread holds the number, and /retries may change it.
    maxRetries = undefined;
    if (options.json) printJson(turnJson(threadId, answer));
    else printAnswer(answer);
  }
  if (answer?.pending && !options.json) warn(`To answer, run: plainsift ask --thread ${JSON.stringify(threadId)} yes`);
}

export function askCommand(program: Command): void {
  program
    .command('ask')
    .summary('ask the assistant')
    .description('Answers one message. With none, holds a conversation: each line of input is a message.')
    .argument('[message...]', 'such as "who has React and 3+ years"')
    .option('--thread <id>', 'the conversation to go on with (default: a new one)')
    .option(
      '--max-retries <n>',
      "how often a model's answer that fails the checks is tried again (default: 1)",
      parseRetries,
    )
    .option('--export-log', 'print the run log as CSV, and ask nothing')
    .addOption(jsonOption())
    .action((words: string[], options: Options, command: Command) =>
      withWorkspace(command, async ({ agent }) => {
        const assistant = await agent.assistant();
        if (options.exportLog) return void process.stdout.write(await assistant.runLogAsCsv());
        await agent.library.read();
        await converse(assistant, words.length > 0 ? [words.join(' ')] : linesOfInput(), options);
      }),
    );
}
