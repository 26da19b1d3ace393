import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** The folder named on the command line, or in the environment, or else the system's place for a user's data. */
export function workspaceFolder(named?: string): string {
  return resolve(named || process.env.PLAINSIFT_WORKSPACE || envPaths('plainsift', { suffix: '' }).data);
}

/** The PostgreSQL database in which a team's server keeps the history, if it has one. */
export function databaseUrl(): string | undefined {
  return process.env.PLAINSIFT_DATABASE_URL?.trim() || undefined;
}

/** An inherited LangSmith variable makes LangChain upload its state, even with no key. Call this before it loads. */
export function forbidTracing(): void {
  for (const name of Object.keys(process.env)) if (/^LANG(SMITH|CHAIN)_/i.test(name)) delete process.env[name];
}
