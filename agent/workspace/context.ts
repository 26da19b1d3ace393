import { join } from 'node:path';
import { dayOf } from '../../common/days.ts';
import { messageOf } from '../../common/errors.ts';
import type { Log } from '../../common/log.ts';
import type { filesystemContract } from '../../servers/filesystem/contract.ts';
import type { historyContract } from '../../servers/history/contract.ts';
import type { Events } from './events.ts';
import type { SecretStore } from './secrets.ts';
import type { ServerClient } from './server-client.ts';
import type { SettingsStore } from './settings.ts';

/** The world outside the agent, as its host provides it. */
export interface Context {
  /** The workspace's folder. Its `imports` and `reports` are the filesystem server's writable roots. */
  workspace: string;
  filesystem: ServerClient<typeof filesystemContract>;
  history: ServerClient<typeof historyContract>;
  /** Of the team's history server; null for a user alone. */
  historyAddress: string | null;
  settings: SettingsStore;
  secrets: SecretStore;
  environment: Record<string, string | undefined>;
  events: Events;
  log: Log;
  /** Shows the host a failure that reached nobody else, in case it can mend the cause. */
  notice(error: unknown): void;
  now(): Date;
  /** Aborted when the workspace closes. */
  closing: AbortSignal;
}

export function importsFolder({ workspace }: Context): string {
  return join(workspace, 'imports');
}

/** The user's own calendar day, as `YYYY-MM-DD`. */
export function today({ now }: Pick<Context, 'now'>): string {
  return dayOf(now());
}

export function wasCancelled(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}

/** Lets work go on with nobody waiting for it, and tells the user if it fails. */
export function inBackground(context: Context, name: string, work: Promise<unknown>): void {
  work.catch((error: unknown) => {
    if (context.closing.aborted || wasCancelled(error)) return;
    context.log(`${name} failed`, error);
    context.notice(error);
    context.events.emit({ type: 'trouble', message: messageOf(error) });
  });
}
