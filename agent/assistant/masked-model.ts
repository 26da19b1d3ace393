/** The last step before a language model: whichever way a person's name got into a request, it goes no further. */
import { AIMessage, type BaseMessage, HumanMessage, SystemMessage, ToolMessage } from '@langchain/core/messages';
import type { Model } from '../clients/model.ts';
import type { Aliases } from './aliases.ts';
import { NOTE_FIELDS } from './guards/guards.ts';
import type { Roster } from './roster.ts';
import type { StrangerMask } from './strangers.ts';

type Rewrite = (text: string) => string;

/** Its keys and escapes are no words of anybody's. */
export function inJson(json: string, rewrite: Rewrite): string {
  return JSON.stringify(JSON.parse(json), (_, value: unknown) => (typeof value === 'string' ? rewrite(value) : value));
}

function withArguments<Call extends { args: object }>(calls: Call[], rewrite: Rewrite): Call[] {
  return calls.map((call) => ({ ...call, args: JSON.parse(inJson(JSON.stringify(call.args), rewrite)) }));
}

/** A reply that came in blocks goes back in them, since they are signed. */
function rewritten(message: BaseMessage, rewrite: Rewrite): BaseMessage {
  if (SystemMessage.isInstance(message)) return new SystemMessage(rewrite(message.text));
  if (ToolMessage.isInstance(message)) {
    const { tool_call_id, name } = message;
    return new ToolMessage({ tool_call_id, name, content: rewrite(message.text) });
  }
  if (!AIMessage.isInstance(message)) return new HumanMessage(rewrite(message.text));
  const { content, tool_calls = [] } = message;
  return new AIMessage({
    content: typeof content === 'string' ? rewrite(content) : content,
    tool_calls: withArguments(tool_calls, rewrite),
  });
}

function withoutNames(message: BaseMessage, { blackOutNames }: Roster, strangers: StrangerMask): BaseMessage {
  if (AIMessage.isInstance(message)) return message;
  const withoutStrangers = ToolMessage.isInstance(message) ? strangers.inResult : strangers.inText;
  return rewritten(message, (text) => blackOutNames(withoutStrangers(text)));
}

/** What may hold a user's own words. An earlier answer has them back in place of their aliases. */
function typedIn(message: BaseMessage): string[] {
  if (AIMessage.isInstance(message) && message.tool_calls?.length) return [];
  if (!ToolMessage.isInstance(message)) return [message.text];
  const notes: string[] = [];
  JSON.parse(message.text, (field, value: unknown) => {
    if (NOTE_FIELDS.has(field) && typeof value === 'string') notes.push(value);
  });
  return notes;
}

export function maskedModel(model: Model, roster: Roster, strangers: StrangerMask, aliases: Aliases): Model {
  const { learn, hide, restore } = aliases;
  return {
    ...model,
    async reply(messages, tools, onText) {
      const nameless = messages.map((message) => withoutNames(message, roster, strangers));
      nameless.flatMap(typedIn).forEach(learn);
      const sent = nameless.map((message) =>
        rewritten(message, ToolMessage.isInstance(message) ? (json) => inJson(json, hide) : hide),
      );
      const reply = await model.reply(sent, tools, (text) => onText?.(restore(text)));
      return { ...reply, text: restore(reply.text), calls: withArguments(reply.calls, restore) };
    },
    fill: (form, task, material) => model.fill(form, task, roster.blackOutNames(material)),
  };
}
