/** The last step before a language model: whichever way a person's name got into a request, it goes no further. */
import { type BaseMessage, HumanMessage, SystemMessage, ToolMessage } from '@langchain/core/messages';
import type { Model } from '../clients/model.ts';
import type { Roster } from './roster.ts';
import type { StrangerMask } from './strangers.ts';

/** The model's own messages go back as they came. */
function masked(message: BaseMessage, { blackOutNames }: Roster, { inText, inResult }: StrangerMask): BaseMessage {
  if (SystemMessage.isInstance(message)) return new SystemMessage(blackOutNames(inText(message.text)));
  if (HumanMessage.isInstance(message)) return new HumanMessage(blackOutNames(inText(message.text)));
  if (!ToolMessage.isInstance(message)) return message;
  const { tool_call_id, name } = message;
  return new ToolMessage({ tool_call_id, name, content: blackOutNames(inResult(message.text)) });
}

export function maskedModel(model: Model, roster: Roster, strangers: StrangerMask): Model {
  return {
    ...model,
    reply: (messages, tools, onText) =>
      model.reply(
        messages.map((message) => masked(message, roster, strangers)),
        tools,
        onText,
      ),
    fill: (form, task, material) => model.fill(form, task, roster.blackOutNames(material)),
  };
}
