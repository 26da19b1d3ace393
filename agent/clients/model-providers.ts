/** LangChain's chat model for each protocol. A provider's code loads only when it is used. */
import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import type { Connection } from '../workspace/model-settings.ts';

/** What is about to be asked. */
export interface Asking {
  characters: number;
  signal: AbortSignal;
}

/** Anthropic wants a limit, and counts the model's thinking against it. */
const LONGEST_REPLY_TOKENS = 16_384;
/** Local servers want no key. Given none, the libraries would send whichever one the environment holds. */
const NO_KEY = 'none';
/** A redirect would carry the key and the conversation to an address that the user did not choose. */
const NO_REDIRECTS = { redirect: 'manual' } as const;

/** Ollama's own default holds 4,096 tokens. Its memory grows with the context, and each new size loads the model again. */
const OLLAMA = { leastContext: 16_384, replyTokens: 4096, charactersPerToken: 3 };

/** Retries are our own: LangChain's cannot be cancelled while they wait, and leave out Ollama. */
const fieldsOf = ({ model, key }: Connection) => ({ model, apiKey: key ?? NO_KEY, maxRetries: 0 });
const clientOf = ({ address }: Connection) =>
  ({ baseURL: address, logLevel: 'off', fetchOptions: NO_REDIRECTS }) as const;

async function chatCompletions(connection: Connection): Promise<BaseChatModel> {
  const { ChatOpenAICompletions } = await import('@langchain/openai');
  return new ChatOpenAICompletions({ ...fieldsOf(connection), configuration: clientOf(connection) });
}

async function responses(connection: Connection): Promise<BaseChatModel> {
  const { ChatOpenAIResponses } = await import('@langchain/openai');
  return new ChatOpenAIResponses({
    ...fieldsOf(connection),
    configuration: clientOf(connection),
    // Otherwise OpenAI stores the conversation.
    zdrEnabled: true,
    // Otherwise the model must fill in every optional argument.
    supportsStrictToolCalling: false,
  });
}

async function anthropic(connection: Connection): Promise<BaseChatModel> {
  const { ChatAnthropic } = await import('@langchain/anthropic');
  return new ChatAnthropic({
    ...fieldsOf(connection),
    maxTokens: LONGEST_REPLY_TOKENS,
    anthropicApiUrl: connection.address,
    clientOptions: { ...clientOf(connection), authToken: null },
  });
}

async function ollama({ address, model, key }: Connection, { characters, signal }: Asking): Promise<BaseChatModel> {
  const { ChatOllama } = await import('@langchain/ollama');
  const tokens = characters / OLLAMA.charactersPerToken + OLLAMA.replyTokens;
  return new ChatOllama({
    model,
    baseUrl: address,
    headers: { authorization: `Bearer ${key ?? NO_KEY}` },
    numCtx: Math.max(OLLAMA.leastContext, 2 ** Math.ceil(Math.log2(tokens))),
    // The library passes on no signal, prints refusals on standard output, and has no setting for `truncate`,
    // without which Ollama silently drops what the model has no room for.
    async fetch(url, request) {
      const body = JSON.stringify({ ...JSON.parse(String(request?.body)), truncate: false });
      const response = await fetch(url, { ...request, ...NO_REDIRECTS, body, signal });
      if (response.ok) return response;
      throw Object.assign(new Error(await response.text()), { status: response.status, headers: response.headers });
    },
  });
}

const PROVIDERS = { openai: chatCompletions, responses, anthropic, ollama };

export function chatModelFor(connection: Connection, asking: Asking): Promise<BaseChatModel> {
  return PROVIDERS[connection.protocol](connection, asking);
}
