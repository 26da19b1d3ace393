/** A language model, behind any of the protocols. */
import {
  AIMessage,
  type AIMessageChunk,
  type BaseMessage,
  HumanMessage,
  SystemMessage,
} from '@langchain/core/messages';
import type { z } from 'zod';
import type { Connection } from '../workspace/model-settings.ts';
import { cutShort, malformedReply, modelFailureOf } from './model-failure.ts';
import { chatModelFor } from './model-providers.ts';
import { withRetries } from './model-retries.ts';
import { declarationsOf, type OfferedTool } from './model-tools.ts';

export interface ToolCall {
  id: string;
  name: string;
  args: Record<string, unknown>;
}

export interface Reply {
  text: string;
  calls: ToolCall[];
  /** A reply that calls tools, as it came. Claude refuses their results unless its signed thinking comes back too. */
  original?: AIMessageChunk['content'];
}

/** Every failure is a `ModelFailure`. */
export interface Model {
  name: string;
  /** Used so far, as the provider counts them. */
  tokens: { input: number; output: number };
  /** `onText` gets all of the text so far. */
  reply(messages: BaseMessage[], tools: OfferedTool[], onText?: (text: string) => void): Promise<Reply>;
  /** An answer in a fixed form, which is checked. */
  fill<Form extends z.ZodObject>(form: Form, task: string, material: string): Promise<z.output<Form>>;
}

const CALL_THE_TOOL = 'Reply by calling the tool.';

/** A reply, as it goes back to the model that gave it. */
export function messageOfReply({ text, calls, original }: Reply): AIMessage {
  return new AIMessage({ content: original ?? text, tool_calls: calls });
}

function isCutShort({
  response_metadata: { finish_reason, normalized_finish_reason, status },
}: AIMessageChunk): boolean {
  const reason = normalized_finish_reason ?? finish_reason;
  return reason === 'length' || reason === 'context_exceeded' || status === 'incomplete';
}

function replyOf(whole: AIMessageChunk | undefined): Reply {
  if (!whole) throw malformedReply();
  if (isCutShort(whole)) throw cutShort();
  const calls = (whole.tool_calls ?? []).map(({ id, name, args }, index) => ({
    id: id ?? `call_${index}`,
    name,
    args,
  }));
  const text = whole.text.trim();
  if (whole.invalid_tool_calls?.length || (text === '' && calls.length === 0)) throw malformedReply();
  // LangChain completes arguments that were cut short, which would turn half a request into a different one.
  for (const { args } of whole.tool_call_chunks ?? []) JSON.parse(args || '{}');
  return calls.length > 0 ? { text, calls, original: whole.content } : { text, calls };
}

/** `cancelled` ends whatever is being asked, with its own reason. */
export function connectModel(connection: Connection, cancelled: AbortSignal): Model {
  const tokens = { input: 0, output: 0 };

  const reply: Model['reply'] = async (messages, tools, onText) => {
    const timeLimit = AbortSignal.timeout(connection.timeoutSeconds * 1000);
    const signal = AbortSignal.any([cancelled, timeLimit]);
    const declarations = declarationsOf(tools);
    const characters = JSON.stringify([declarations, messages.map(({ content }) => content)]).length;
    const chatModel = await chatModelFor(connection, { characters, signal });
    const bound = chatModel.bindTools?.(declarations) ?? chatModel;

    async function attempt(): Promise<Reply> {
      let whole: AIMessageChunk | undefined;
      for await (const chunk of await bound.stream(messages, { signal })) {
        whole = whole ? whole.concat(chunk) : chunk;
        if (chunk.text) onText?.(whole.text);
      }
      signal.throwIfAborted();
      tokens.input += whole?.usage_metadata?.input_tokens ?? 0;
      tokens.output += whole?.usage_metadata?.output_tokens ?? 0;
      return replyOf(whole);
    }

    return withRetries(attempt, signal).catch((error: unknown) => {
      cancelled.throwIfAborted();
      throw modelFailureOf(timeLimit.aborted ? timeLimit.reason : error, connection);
    });
  };

  return {
    name: connection.model,
    tokens,
    reply,
    async fill(form, task, material) {
      // A tool call is the one way to a typed answer that every provider and local server knows.
      const tools = [{ name: 'answer', description: 'Gives your answer.', input: form }];
      const messages = [new SystemMessage(`${task}\n${CALL_THE_TOOL}`), new HumanMessage(material)];
      const first = await reply(messages, tools);
      // Claude and Ollama cannot be forced to call it, so a model that answers in words is asked once more.
      const reminded = [...messages, messageOfReply(first), new HumanMessage(CALL_THE_TOOL)];
      const { calls } = first.calls.length > 0 ? first : await reply(reminded, tools);
      const filled = form.safeParse(calls[0]?.args);
      if (!filled.success) throw malformedReply();
      return filled.data;
    },
  };
}
