/** Which language model to use, if any. Another program's OPENAI_API_KEY never switches one on. */

import { z } from 'zod';
import { checked } from '../../common/checked.ts';
import { UserError } from '../../common/errors.ts';
import type { Context } from './context.ts';
import { secretFor, setSecretFor } from './secrets.ts';
import { Provider } from './settings.ts';

export interface Connection extends Provider {
  key: string | null;
  timeoutSeconds: number;
}

/** What the window may know. */
export interface ProviderStatus {
  provider: Provider | null;
  hasKey: boolean;
  /** The environment names the model, and overrules the settings. */
  fromEnvironment: boolean;
}

/** With no `key`, the saved one stays, so long as the address leads to the same server. */
export type ProviderChange = Provider & { key?: string };

export interface ModelSettings {
  connection(): Connection | null;
  /** The connection that a change would give. Nothing is saved. */
  trial(change: ProviderChange): Connection;
  status(): ProviderStatus;
  /** Null goes back to no model, and removes the key. */
  change(change: ProviderChange | null): void;
}

const USUAL_ADDRESS = {
  openai: 'https://api.openai.com/v1',
  responses: 'https://api.openai.com/v1',
  anthropic: 'https://api.anthropic.com',
  ollama: 'http://localhost:11434',
};
/** The libraries add these, so a pasted address that has them would have them twice. */
const ADDED_PATH = {
  openai: /(?:\/chat\/completions)?\/*$/,
  responses: /(?:\/chat\/completions|\/responses)?\/*$/,
  anthropic: /(?:\/v1(?:\/messages)?)?\/*$/,
  ollama: /(?:\/v1(?:\/chat\/completions)?|\/api(?:\/chat)?)?\/*$/,
};
/** `api.openai.com`, `eu.api.openai.com` */
const OPENAI_HOST = /(?:^|\.)api\.openai\.com$/;
const OLLAMA_PORT = new URL(USUAL_ADDRESS.ollama).port;
/** A local model on a laptop can take this long. */
const Timeout = z.coerce.number().positive().max(3600).default(120);

/** Through Chat Completions, OpenAI's own models refuse tools, and Ollama cannot be asked for a larger context. */
function protocolFor({ protocol, address }: Provider): Provider['protocol'] {
  const { hostname, port } = new URL(address);
  if (protocol !== 'openai') return protocol;
  if (OPENAI_HOST.test(hostname)) return 'responses';
  return port === OLLAMA_PORT ? 'ollama' : protocol;
}

function providerOf(given: object, where = ''): Provider {
  const provider = checked(Provider, given, where);
  const protocol = protocolFor(provider);
  return { ...provider, protocol, address: provider.address.replace(ADDED_PATH[protocol], '') };
}

export function createModelSettings(context: Pick<Context, 'settings' | 'secrets' | 'environment'>): ModelSettings {
  const { settings, secrets, environment } = context;
  const variable = (name: string): string | undefined => environment[`PLAINSIFT_LLM_${name}`]?.trim() || undefined;

  function timeoutSeconds(): number {
    const seconds = Timeout.safeParse(variable('TIMEOUT'));
    if (seconds.success) return seconds.data;
    throw new UserError('INVALID_ARGUMENT', 'PLAINSIFT_LLM_TIMEOUT must be a number of seconds, up to 3600.');
  }

  const savedKeyFor = ({ address }: Provider): string | null => secretFor(secrets, 'model_key', address);

  function connection(): Connection | null {
    const model = variable('MODEL');
    if (!model) {
      const { provider } = settings.read();
      return provider && trial(provider);
    }
    const protocol = variable('PROTOCOL')?.toLowerCase() ?? 'openai';
    const address = variable('URL') ?? USUAL_ADDRESS[Provider.shape.protocol.catch('openai').parse(protocol)];
    const provider = providerOf({ protocol, address, model }, 'The PLAINSIFT_LLM variables cannot be used. ');
    return { ...provider, key: variable('KEY') ?? null, timeoutSeconds: timeoutSeconds() };
  }

  function trial({ key, ...given }: ProviderChange): Connection {
    const provider = providerOf(given);
    return { ...provider, key: key?.trim() || savedKeyFor(provider), timeoutSeconds: timeoutSeconds() };
  }

  return {
    connection,
    trial,
    status() {
      const current = connection();
      const provider = current && Provider.parse(current);
      return { provider, hasKey: Boolean(current?.key), fromEnvironment: variable('MODEL') !== undefined };
    },
    change(change) {
      const next = change && trial(change);
      setSecretFor(secrets, 'model_key', next?.key ? { address: next.address, secret: next.key } : null);
      settings.update(() => ({ provider: next && Provider.parse(next) }));
    },
  };
}
