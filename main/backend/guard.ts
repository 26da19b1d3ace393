import type { MiddlewareHandler } from 'hono';
import { NONCE, secureHeaders } from 'hono/secure-headers';
import { LOOPBACK } from '../../common/http.ts';

/** Another site can reach this port through a name that it points at 127.0.0.1, or from its own page. */
export function sameOrigin(port: number): MiddlewareHandler {
  const { host, origin } = new URL(`http://${LOOPBACK}:${port}`);
  return async (context, next) => {
    const from = context.req.header('origin') ?? origin;
    if (context.req.header('host') === host && from === origin) return next();
    return context.text('Open Plainsift at the address that it printed when it started.', 403);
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
