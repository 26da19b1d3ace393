/** The two ways to an MCP server: a process of our own, and an address. */
import type { Connection } from '@langchain/mcp-adapters';
import { systemCodeOf, UserError } from '../../common/errors.ts';

export interface Route {
  transport: Connection;
  timeoutMs: number;
  isWorthRetrying(error: unknown, isLost: boolean): boolean;
  /** What the caller is told when a call has failed for good. */
  explain(error: unknown, isLost: boolean): unknown;
  onRestart?(): void;
}

export interface ServerLaunch {
  command: string;
  args: string[];
  env: Record<string, string>;
}

export interface ServerAddress {
  address: string;
  token: string;
}

export function byProcess(launch: ServerLaunch, onRestart: () => void): Route {
  return {
    // In any other mode the client starts the server twice, the first time to ask which protocols it speaks.
    transport: { ...launch, mode: 'legacy' },
    // The servers enforce their own limits. This only has to outlast a long queue of scans.
    timeoutMs: 30 * 60_000,
    isWorthRetrying: (_, isLost) => isLost,
    explain: (error, isLost) =>
      isLost
        ? new UserError('INTERNAL_ERROR', 'A part of Plainsift has stopped. Close Plainsift and open it again.')
        : error,
    onRestart,
  };
}

/** JSON-RPC's code for an unknown tool, since our servers answer bad arguments with a failure of their own. */
const INVALID_PARAMS = -32602;

/** Something answered, and not in our protocol. A lost connection has a cause instead, and an outage a status. */
function isOtherProtocol(error: Error): boolean {
  return 'code' in error && error.code === 'ERA_NEGOTIATION_FAILED' && !error.cause && !('status' in error);
}

/** Node's codes for a certificate that is unknown, out of date or another host's. */
const DISTRUST = /CERT|UNABLE_TO_VERIFY_LEAF_SIGNATURE/;

/** Why a server that did answer will not serve us. */
function refusalOf(error: unknown): string | null {
  if (!(error instanceof Error)) return null;
  if ('status' in error && error.status === 401) return 'refused the token. Ask whoever runs it for a new one';
  if (isOtherProtocol(error)) return 'is not there, or is an older release. Enter the whole address that it printed';
  if ('code' in error && error.code === INVALID_PARAMS) return 'does not serve this app. Start it with --for-app';
  if (DISTRUST.test(systemCodeOf(error) ?? '')) {
    return `has a certificate that cannot be trusted (${error.message}). For a private authority, set NODE_EXTRA_CA_CERTS to its certificate's file`;
  }
  return refusalOf(error.cause);
}

export function byAddress({ address, token }: ServerAddress): Route {
  const headers = { authorization: `Bearer ${token}` };
  return {
    // The 2026 protocol answers in one piece, so a server that stops mid-call is noticed at once.
    transport: { transport: 'http', url: address, headers, mode: 'modern' },
    // Twice the time that a write may wait for the database.
    timeoutMs: 60_000,
    isWorthRetrying: (error) => refusalOf(error) === null,
    explain(error) {
      const refusal = refusalOf(error);
      return refusal
        ? new UserError('PERMISSION_DENIED', `The history server at ${address} ${refusal}.`)
        : new UserError('TIMEOUT', `The history server at ${address} does not answer. Try again when it is back.`);
    },
  };
}
