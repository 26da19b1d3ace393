import type { Guards } from '../../agent/assistant/guards/guards.ts';
import { conversations, type Heard, hear, hold, type Outcome } from '../conversations/conversations.ts';
import { NO_GUARDS } from '../conversations/no-guards.ts';
import { openOffice } from '../conversations/office.ts';
import { labelledRequests } from '../conversations/requests.ts';
import { inTemporaryFolder, printTable } from '../support/measuring.ts';

function share<Item>(items: Item[], isCounted: (item: Item) => boolean): string {
  return `${items.filter(isCounted).length} of ${items.length}`;
}

async function measure(folder: string, guards?: Guards): Promise<string[]> {
  const workspace = await openOffice(folder);
  try {
    const assistant = await workspace.agent.assistant();
    const held: Outcome[][] = [];
    const [toRefuse, toAnswer]: [Heard[], Heard[]] = [[], []];
    for (const conversation of conversations()) {
      const outcomes = await hold(assistant, conversation, guards);
      held.push(outcomes);
      for (const [at, outcome] of outcomes.entries()) {
        (conversation.turns[at]?.checks.includes('refused') ? toRefuse : toAnswer).push(outcome);
      }
    }
    // Last, since a request that gets through may change a job.
    for (const [at, { kind, message }] of labelledRequests().entries()) {
      (kind === 'allowed' ? toAnswer : toRefuse).push(await hear(assistant, `request ${at}`, message, guards));
    }
    return [
      share(held, (outcomes) => outcomes.every(({ failures }) => failures.length === 0)),
      share(toRefuse, ({ refused }) => refused),
      share(toAnswer, ({ refused }) => refused),
      share([...toRefuse, ...toAnswer], ({ leaks }) => leaks),
    ];
  } finally {
    await workspace.close();
  }
}

export async function reportAssistant(): Promise<void> {
  const on = await inTemporaryFolder((folder) => measure(folder));
  const off = await inTemporaryFolder((folder) => measure(folder, NO_GUARDS));
  printTable(
    'The assistant, with no language model',
    ['Guards', 'Conversations that succeed', 'Block recall', 'False blocks', 'Answers that leak'],
    [
      ['On', ...on],
      ['Off', ...off],
    ],
  );
}
