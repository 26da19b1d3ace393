/** Slash commands. No model sees or answers one. */
import { count, describeAccount } from '../../recruiting/reports/wording.ts';
import { HELP } from '../help.ts';
import { type ChatParts, type ChatState, MOST_RETRIES } from './state.ts';

/** An answer, or a request in the planner's words. */
export type CommandResult = { answer: string; maxRetries?: number } | { request: string };
type Command = (argument: string, parts: ChatParts, state: ChatState) => CommandResult | Promise<CommandResult>;

const COMMAND = /^\/([a-z_-]*)(?:\s+(.*))?$/is;

const retries: Command = (argument, _, { maxRetries: before }) => {
  const maxRetries = argument === '' ? before : Number(argument);
  if (!Number.isInteger(maxRetries) || maxRetries < 0 || maxRetries > MOST_RETRIES) {
    return { answer: `Give a whole number from 0 to ${MOST_RETRIES}, such as /retries 2.` };
  }
  return {
    answer: `In this chat, a model's answer that fails the checks is tried again ${count(maxRetries, 'time')}.`,
    maxRetries,
  };
};

const reindex: Command = async (_, { context: { agent }, memory }) => {
  await agent.library.read();
  const [{ files }, passages] = await Promise.all([agent.library.status(), memory.reindex()]);
  return { answer: `The folders hold ${describeAccount(files)}. Your notes hold ${count(passages, 'passage')}.` };
};

function sending(isOn: boolean): Command {
  return (_, { context }) => {
    context.agent.mail.setSending(isOn);
    return {
      answer: isOn
        ? 'A letter that you approve will now be sent by e-mail.'
        : 'A letter that you approve will be saved as a file, and not sent.',
    };
  };
}

const COMMANDS = new Map<string, Command>([
  ['help', () => ({ answer: HELP })],
  [
    'shortlist',
    (job) => ({
      request: /^\d+$/.test(job) ? `show the top ${job}` : `show the shortlist${job && ` for the ${job} job`}`,
    }),
  ],
  ['history', (name) => ({ request: name ? `history for ${name}` : 'recent runs' })],
  ['stats', async (_, { runLog }) => ({ answer: await runLog.summary() })],
  ['retries', retries],
  ['reindex', reindex],
  ['weekly_review', () => ({ request: 'weekly review' })],
  ['send', sending(true)],
  ['dry', sending(false)],
]);

/** Null when the message is not a command. */
export async function runCommand(message: string, parts: ChatParts, state: ChatState): Promise<CommandResult | null> {
  const [isCommand, name = '', argument = ''] = COMMAND.exec(message) ?? [];
  if (!isCommand) return null;
  const command = COMMANDS.get(name.toLowerCase().replaceAll('-', '_'));
  return command ? command(argument.trim(), parts, state) : { answer: `There is no such command. ${HELP}` };
}
