import { createHash, timingSafeEqual } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { NONCE, secureHeaders } from 'hono/secure-headers';

export const LOOPBACK = '127.0.0.1';

/** Another site can reach this port through a name that it points at 127.0.0.1, or from its own page. */
export function sameOrigin(port: number): MiddlewareHandler {
  const { host, origin } = new URL(`http://${LOOPBACK}:${port}`);
  return async (context, next) => {
    const from = context.req.header('origin') ?? origin;
    if (context.req.header('host') === host && from === origin) return next();
    return context.text('Open Plainsift at the address that it printed when it started.', 403);
  };
}

const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Every account on this computer can reach the port; only the one that launched Plainsift knows the token. */
export function bearerToken(token: string): MiddlewareHandler {
  const expected = digestOf(`Bearer ${token}`);
  return async (context, next) => {
    if (timingSafeEqual(digestOf(context.req.header('authorization') ?? ''), expected)) return next();
    return context.text('Send the token from the address that Plainsift printed, as a bearer token.', 401);
  };
}

/** The page runs only our own scripts and talks only to this server, whatever a resume holds. */
export function strictHeaders(): MiddlewareHandler {
  return secureHeaders({
    strictTransportSecurity: false,
    contentSecurityPolicy: {
      defaultSrc: ["'none'"],
      scriptSrc: ["'self'"],
      styleSrc: ["'self'", NONCE],
      imgSrc: ["'self'", 'data:'],
      fontSrc: ["'self'"],
      connectSrc: ["'self'"],
      baseUri: ["'none'"],
      formAction: ["'none'"],
      frameAncestors: ["'none'"],
    },
  });
}
