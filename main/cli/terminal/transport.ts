/** How an MCP server is reached: by standard input and output, or over HTTP. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Command, Option } from 'commander';
import { messageOf } from '../../../common/errors.ts';
import { isSameToken, LOOPBACK, newToken } from '../../../common/http.ts';
import type { ServerDefinition } from '../../../servers/kit/serve.ts';
import type { Caller } from '../../../servers/kit/tool.ts';
import { addEncryptionOptions, certificateOf } from './encryption.ts';
import { portOption } from './options.ts';
import { print, warn } from './output.ts';
import { workspaceOf } from './session.ts';

export interface HttpOptions {
  http?: boolean;
  listen: string;
  port: number;
}

/** Long enough not to be guessed, and fit for a header. */
const TOKEN = /^[\w.~+/=-]{16,}$/;

export function addHttpOptions(command: Command): Command {
  command
    .option(
      '--http',
      'serve Streamable HTTP, behind a bearer token (PLAINSIFT_MCP_TOKEN, or one that is made and kept)',
    )
    .addOption(new Option('--listen <host>', 'the address to listen on').default(LOOPBACK).implies({ http: true }))
    .addOption(portOption().implies({ http: true }));
  return addEncryptionOptions(command);
}

/** Kept, so that clients outlive a restart; one for each server, so that no client's token opens more than its own. */
function keptToken(workspace: string, server: string): string {
  const path = join(workspace, 'tokens', server);
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  if (!existsSync(path)) writeFileSync(path, newToken(), { mode: 0o600, flush: true });
  return readFileSync(path, 'utf8').trim();
}

/** Checks the options before anything is started, and returns the function that serves. */
export async function transportOf(
  command: Command,
  server: string,
): Promise<(definition: ServerDefinition) => Promise<void>> {
  const { http, listen: host, port } = command.opts<HttpOptions>();
  if (!http) return (await import('../../../servers/kit/serve.ts')).serveOverStdio;

  const certificate = await certificateOf(command);
  const given = process.env.PLAINSIFT_MCP_TOKEN?.trim();
  const own = given || keptToken(workspaceOf(command), server);
  if (!TOKEN.test(own)) command.error('The token must be at least 16 letters, digits or dashes.');
  const { serveOverHttp } = await import('../../../servers/kit/http.ts');

  return (definition) => {
    const { members } = definition;
    // Otherwise a member who was removed could come back with the token that everybody once shared.
    const takesOwnToken = async (): Promise<boolean> => Boolean(given) || !(await members?.areRequired());

    async function identify(token: string): Promise<Caller | null> {
      if (isSameToken(token, own)) return (await takesOwnToken()) ? { member: null } : null;
      const member = await members?.holderOf(token);
      return member ? { member } : null;
    }

    async function announce(address: string): Promise<void> {
      print(address);
      await definition.checkHealth?.();
      const isOpen = await takesOwnToken();
      if (isOpen && !given) print(own);
      const token = isOpen ? `${given ? 'your' : 'this'} token` : "a member's token";
      warn(`Give a client this address and ${token}. Ctrl+C stops the server.`);
    }

    // A database that is away at the start may yet come up, so the server says why and stays.
    return serveOverHttp(definition, { host, port, identify, certificate }, (address) =>
      announce(address).catch((error: unknown) => warn(messageOf(error))),
    );
  };
}
