/** The chat model that needs no key: it calls the tools that the rules chose, and then puts their results into words. */
import { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { AIMessage, type BaseMessage, ToolMessage } from '@langchain/core/messages';
import type { ChatResult } from '@langchain/core/outputs';
import { Failure } from '../../../servers/kit/contract.ts';
import { EXAMPLES } from '../help.ts';
import { bullets, lines } from '../tools/shapes.ts';
import { toolNamed } from '../tools/tools.ts';
import type { Call } from './clause.ts';
import type { Plan } from './plan.ts';

const NOT_UNDERSTOOD = `I did not understand that, and changed nothing. Can you put it another way? You can say things like:\n${EXAMPLES}`;

function told({ name, text }: ToolMessage): string {
  const result: Record<string, unknown> = JSON.parse(text);
  return Failure.safeParse(result).data?.error ?? toolNamed(name ?? '').tell(result);
}

/** A model may have made some of them before it failed, or made others instead. */
function callsLeft({ calls }: Plan, results: ToolMessage[]): Call[] {
  const made = (tool: string, among: { name?: string }[]): number => among.filter(({ name }) => name === tool).length;
  return calls.filter(({ name }, at) => made(name, calls.slice(0, at)) >= made(name, results));
}

export class Planner extends BaseChatModel {
  constructor(
    private readonly plan: Plan,
    /** The user's own notes that bear on the message. */
    private readonly facts: string[],
  ) {
    super({});
  }

  _llmType(): string {
    return 'plainsift-planner';
  }

  async _generate(messages: BaseMessage[]): Promise<ChatResult> {
    const results = messages.filter(ToolMessage.isInstance);
    const calls = callsLeft(this.plan, results);
    const message =
      calls.length > 0
        ? new AIMessage({
            content: '',
            tool_calls: calls.map((call, at) => ({ ...call, id: `planned_${results.length + at}` })),
          })
        : new AIMessage(this.answer(results));
    return { generations: [{ text: message.text, message }] };
  }

  private answer(results: ToolMessage[]): string {
    const found = [...new Set(results.map(told))].join('\n\n') || this.plan.reply;
    return lines(found, bullets('From your notes', this.facts)).trim() || NOT_UNDERSTOOD;
  }
}
