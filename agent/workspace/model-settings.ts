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

const USUAL_ADDRESS = { openai: 'https://api.openai.com/v1', anthropic: 'https://api.anthropic.com' };
/** The libraries add these, so a pasted address that has them would have them twice. */
const ADDED_PATH = { openai: /(?:\/chat\/completions)?\/*$/, anthropic: /(?:\/v1(?:\/messages)?)?\/*$/ };
/** A local model on a laptop can take this long. */
const Timeout = z.coerce.number().positive().max(3600).default(120);

function providerOf(given: object, where: string): Provider {
  const provider = checked(Provider, given, where);
  return { ...provider, address: provider.address.replace(ADDED_PATH[provider.protocol], '') };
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
      return provider && { ...provider, key: savedKeyFor(provider), timeoutSeconds: timeoutSeconds() };
    }
    const protocol = variable('PROTOCOL')?.toLowerCase() ?? 'openai';
    const address = variable('URL') ?? USUAL_ADDRESS[protocol === 'anthropic' ? protocol : 'openai'];
    const provider = providerOf({ protocol, address, model }, 'The PLAINSIFT_LLM variables cannot be used. ');
    return { ...provider, key: variable('KEY') ?? null, timeoutSeconds: timeoutSeconds() };
  }

  function trial({ key, ...given }: ProviderChange): Connection {
    const provider = providerOf(given, '');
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
