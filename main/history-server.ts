/** The setting that points the app at a history server on another computer, in place of its own. */

import { z } from 'zod';
import type { ServerAddress } from '../agent/clients/routes.ts';
import type { Context } from '../agent/workspace/context.ts';
import { secretFor, setSecretFor } from '../agent/workspace/secrets.ts';
import { WebAddress } from '../agent/workspace/settings.ts';
import { checked } from '../common/checked.ts';
import { reachHistory } from './launch.ts';

export interface HistoryServerStatus {
  /** The address that this process works with; null for its own history. */
  inUse: string | null;
  /** The address in the settings, which is used from the next start. */
  saved: string | null;
  /** The environment names the server, and overrules the settings. */
  fromEnvironment: boolean;
}

export interface HistoryServerSetting {
  status(): HistoryServerStatus;
  /** Saved only if the server answers. Null goes back to this computer's own history. */
  change(server: ServerAddress | null): Promise<void>;
}

const Given = z.object({
  address: WebAddress,
  token: z
    .string()
    .trim()
    .regex(/^[!-~]+$/, 'Enter the token that the history server printed.'),
});

export function chosenHistoryServer({
  environment,
  settings,
  secrets,
}: Pick<Context, 'environment' | 'settings' | 'secrets'>): ServerAddress | null {
  const { PLAINSIFT_HISTORY_URL: named, PLAINSIFT_HISTORY_TOKEN: token = '' } = environment;
  if (named) return checked(Given, { address: named, token }, 'The PLAINSIFT_HISTORY variables cannot be used. ');
  const address = settings.read().history_server;
  return address ? { address, token: secretFor(secrets, 'history_token', address) ?? '' } : null;
}

export function createHistoryServerSetting(context: Context, inUse: string | null): HistoryServerSetting {
  const { settings, secrets, environment } = context;
  return {
    status: () => ({
      inUse,
      saved: settings.read().history_server,
      fromEnvironment: Boolean(environment.PLAINSIFT_HISTORY_URL),
    }),
    async change(given) {
      const server = given && checked(Given, given);
      if (server) {
        const trial = reachHistory(server);
        // Only a server that was started for the app has this tool.
        await trial.call('list_erasures', {}).finally(trial.close);
      }
      setSecretFor(secrets, 'history_token', server && { address: server.address, secret: server.token });
      settings.update(() => ({ history_server: server?.address ?? null }));
    },
  };
}
