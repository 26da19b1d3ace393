/** What the window's backend and the MCP servers share when they listen on a port. */
import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { MiddlewareHandler } from 'hono';
import { systemCodeOf, UserError } from './errors.ts';

export const LOOPBACK = '127.0.0.1';

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Every account on this computer can reach a port; only the one that launched Plainsift knows the token. */
export function bearerToken(token: string): MiddlewareHandler {
  const expected = digestOf(`Bearer ${token}`);
  return async (context, next) => {
    if (timingSafeEqual(digestOf(context.req.header('authorization') ?? ''), expected)) return next();
    return context.text('Send the token that Plainsift printed, as a bearer token.', 401);
  };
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
