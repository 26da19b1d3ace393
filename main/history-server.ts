/** The setting that points the app at a team's history server, in place of its own. */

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
  /** The address in the settings, which is used once the workspace is opened again. */
  saved: string | null;
  /** The environment names the server, and overrules the settings. */
  fromEnvironment: boolean;
}

export interface HistoryServerSetting {
  status(): HistoryServerStatus;
  /** The user's name in the team; null alone, or with the server's own token. */
  member(): Promise<string | null>;
  /** Saves nothing, and sends nothing but the token. */
  test(server: ServerAddress): Promise<{ member: string | null; jobs: number }>;
  /** Saved only if the server answers. Null goes back to this computer's own history. */
  change(server: ServerAddress | null): Promise<void>;
  /** Asks the host to open the workspace again, which aborts `switching`. */
  switchNow(): void;
  switching: AbortSignal;
}

const Given = z.object({
  address: WebAddress,
  token: z
    .string()
    .trim()
    .regex(/^[!-~]+$/, 'Enter the token that you were given.'),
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

async function test(given: ServerAddress): ReturnType<HistoryServerSetting['test']> {
  const trial = reachHistory(checked(Given, given));
  try {
    // Only a server that was started for the app has this tool.
    const { member } = await trial.call('get_member', {});
    return { member, jobs: (await trial.call('search_jobs', {})).jobs.length };
  } finally {
    await trial.close();
  }
}

export function createHistoryServerSetting(context: Context): HistoryServerSetting {
  const { history, historyAddress: inUse, settings, secrets, environment } = context;
  const switching = new AbortController();
  return {
    status: () => ({
      inUse,
      saved: settings.read().history_server,
      fromEnvironment: Boolean(environment.PLAINSIFT_HISTORY_URL),
    }),
    member: async () => inUse && (await history.call('get_member', {})).member,
    test,
    switchNow: () => switching.abort(),
    switching: switching.signal,
    async change(given) {
      const server = given && checked(Given, given);
      if (server) await test(server);
      setSecretFor(secrets, 'history_token', server && { address: server.address, secret: server.token });
      settings.update(() => ({ history_server: server?.address ?? null }));
    },
  };
}
