/** How an MCP server is reached: by standard input and output, or over HTTP. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Command, Option } from 'commander';
import { LOOPBACK, newToken } from '../../../common/http.ts';
import type { ServerDefinition } from '../../../servers/kit/serve.ts';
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
  return command
    .option(
      '--http',
      'serve Streamable HTTP, behind a bearer token (PLAINSIFT_MCP_TOKEN, or one that is made and kept)',
    )
    .addOption(new Option('--listen <host>', 'the address to listen on').default(LOOPBACK).implies({ http: true }))
    .addOption(portOption().implies({ http: true }));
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

  const given = process.env.PLAINSIFT_MCP_TOKEN?.trim();
  const token = given || keptToken(workspaceOf(command), server);
  if (!TOKEN.test(token)) command.error('The token must be at least 16 letters, digits or dashes.');
  const { serveOverHttp, sharedToken } = await import('../../../servers/kit/http.ts');
  return (definition) =>
    serveOverHttp(definition, { host, port, identify: sharedToken(token) }, (address) => {
      print(address);
      if (!given) print(token);
      warn(`Give a client this address and ${given ? 'your' : 'this'} token. Ctrl+C stops the server.`);
      if (host !== LOOPBACK) warn('HTTP is not encrypted: use it inside a VPN or tunnel, or behind an HTTPS proxy.');
    });
}
