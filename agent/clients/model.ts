/** A language model behind either protocol. Each provider's code loads only when it is used. */
import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { type AIMessageChunk, type BaseMessage, HumanMessage, SystemMessage } from '@langchain/core/messages';
import { z } from 'zod';
import type { Connection } from '../workspace/model-settings.ts';
import { malformedReply, modelFailureOf } from './model-failure.ts';

export interface OfferedTool {
  name: string;
  description: string;
  input: z.ZodObject;
}

export interface ToolCall {
  id: string;
  name: string;
  args: Record<string, unknown>;
}

export interface Reply {
  text: string;
  calls: ToolCall[];
}

/** Every failure is a `ModelFailure`. */
export interface Model {
  name: string;
  /** Used so far, as the provider counts them. */
  tokens: { input: number; output: number };
  /** `onText` gets all of the text so far. */
  reply(messages: BaseMessage[], tools: OfferedTool[], onText: (text: string) => void): Promise<Reply>;
  /** An answer in a fixed form, which is checked. */
  fill<Form extends z.ZodObject>(form: Form, task: string, material: string): Promise<z.output<Form>>;
}

const LONGEST_REPLY_TOKENS = 4096;
/** Ollama and llama.cpp want no key. Given none, the libraries would send whichever one the environment holds. */
const NO_KEY = 'none';

async function chatModelFor({ protocol, address, model, key }: Connection): Promise<BaseChatModel> {
  const common = { model, apiKey: key ?? NO_KEY, maxRetries: 0 };
  // A redirect would carry the key and the conversation to an address that the user did not choose.
  const client = { baseURL: address, logLevel: 'off', fetchOptions: { redirect: 'manual' } } as const;
  if (protocol === 'anthropic') {
    const { ChatAnthropic } = await import('@langchain/anthropic');
    const clientOptions = { ...client, authToken: null };
    return new ChatAnthropic({ ...common, maxTokens: LONGEST_REPLY_TOKENS, anthropicApiUrl: address, clientOptions });
  }
  const { ChatOpenAICompletions } = await import('@langchain/openai');
  return new ChatOpenAICompletions({ ...common, configuration: client });
}

function declarationOf({ name, description, input }: OfferedTool): object {
  const { $schema: _, ...parameters } = z.toJSONSchema(input, { io: 'input' });
  return { type: 'function', function: { name, description, parameters } };
}

function replyOf(whole: AIMessageChunk | undefined): Reply {
  const calls = (whole?.tool_calls ?? []).map(({ id, name, args }, index) => ({
    id: id ?? `call_${index}`,
    name,
    args,
  }));
  const text = whole?.text.trim() ?? '';
  if (whole?.invalid_tool_calls?.length || (text === '' && calls.length === 0)) throw malformedReply();
  // LangChain completes arguments that were cut short, which would turn half a request into a different one.
  for (const { args } of whole?.tool_call_chunks ?? []) JSON.parse(args || '{}');
  return { text, calls };
}

/** `cancelled` ends whatever is being asked, with its own reason. */
export async function connectModel(connection: Connection, cancelled: AbortSignal): Promise<Model> {
  const chatModel = await chatModelFor(connection);
  const tokens = { input: 0, output: 0 };

  async function ask(
    messages: BaseMessage[],
    tools: OfferedTool[],
    onText: (text: string) => void,
    choice?: { tool_choice: 'any' },
  ): Promise<Reply> {
    const timeLimit = AbortSignal.timeout(connection.timeoutSeconds * 1000);
    const signal = AbortSignal.any([cancelled, timeLimit]);
    const bound = (tools.length > 0 && chatModel.bindTools?.(tools.map(declarationOf), choice)) || chatModel;
    try {
      let whole: AIMessageChunk | undefined;
      for await (const chunk of await bound.stream(messages, { signal })) {
        whole = whole ? whole.concat(chunk) : chunk;
        if (chunk.text) onText(whole.text);
      }
      signal.throwIfAborted();
      tokens.input += whole?.usage_metadata?.input_tokens ?? 0;
      tokens.output += whole?.usage_metadata?.output_tokens ?? 0;
      return replyOf(whole);
    } catch (error) {
      cancelled.throwIfAborted();
      throw modelFailureOf(timeLimit.aborted ? timeLimit.reason : error, connection);
    }
  }

  return {
    name: connection.model,
    tokens,
    reply: ask,
    async fill(form, task, material) {
      // A tool call is the one way to a typed answer that every provider and local server knows.
      const tool = { name: 'answer', description: 'Gives your answer.', input: form };
      const messages = [new SystemMessage(`${task}\nReply by calling the tool.`), new HumanMessage(material)];
      const { calls } = await ask(messages, [tool], () => {}, { tool_choice: 'any' });
      const filled = form.safeParse(calls[0]?.args);
      if (!filled.success) throw malformedReply();
      return filled.data;
    },
  };
}
