import { HumanMessage, SystemMessage, ToolMessage } from '@langchain/core/messages';
import instructions from '../../data/assistant/instructions.md?raw';
import { type Model, messageOfReply } from '../clients/model.ts';
import { ModelFailure } from '../clients/model-failure.ts';
import { TOOLS } from './tools/tools.ts';

const REQUEST = 'Call search_jobs to list my jobs, and tell me how many there are.';
const NO_JOBS = JSON.stringify({ jobs: [] });

/** A turn as the assistant takes it, with its instructions and all of its tools, and with none of the user's data. */
export async function tryModel(model: Model): Promise<void> {
  const asking = [new SystemMessage(instructions), new HumanMessage(REQUEST)];
  const reply = await model.reply(asking, TOOLS);
  if (!reply.calls.some(({ name }) => TOOLS.some((tool) => tool.name === name))) {
    throw new ModelFailure(
      'INVALID_ARGUMENT',
      'The model answered, but called no tool. Choose one that can call tools.',
    );
  }
  const results = reply.calls.map(({ id, name }) => new ToolMessage({ tool_call_id: id, name, content: NO_JOBS }));
  await model.reply([...asking, messageOfReply(reply), ...results], TOOLS);
}
