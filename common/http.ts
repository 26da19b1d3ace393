/** What the window's backend and the MCP servers share when they listen on a port. */
import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { Context, MiddlewareHandler } from 'hono';
import { systemCodeOf, UserError } from './errors.ts';

export const LOOPBACK = '127.0.0.1';

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest();

export function isSameToken(given: string, expected: string): boolean {
  return timingSafeEqual(digestOf(given), digestOf(expected));
}

/** Empty if the request has none. */
export function bearerTokenOf(context: Context): string {
  return context.req.header('authorization')?.match(/^Bearer (.+)$/i)?.[1] ?? '';
}

export function refuseToken(context: Context): Response {
  return context.text('Send the token that Plainsift printed, as a bearer token.', 401);
}

/** Every account on this computer can reach a port; only the one that launched Plainsift knows the token. */
export function bearerToken(token: string): MiddlewareHandler {
  return async (context, next) => (isSameToken(bearerTokenOf(context), token) ? next() : refuseToken(context));
}

/** Returns the port, which the system chooses when given 0. */
export async function listen(server: Server, port: number, host = LOOPBACK): Promise<number> {
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    const message = `Port ${port} of ${host} cannot be used (${systemCodeOf(error)}). Choose another.`;
    throw new UserError('INVALID_ARGUMENT', message);
  });
  const address = server.address();
  return typeof address === 'object' && address ? address.port : port;
}
