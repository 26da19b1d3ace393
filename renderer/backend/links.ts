import { httpBatchStreamLink, httpLink, splitLink, type TRPCLink } from '@trpc/client';
import type { WindowRouter } from '../../main/backend/router.ts';

/** These run to megabytes for a large pile, and Node 20 encodes a streamed answer letter by letter. */
const LARGE_ANSWERS = ['rankings.table', 'decisions.seenBefore'];

interface Route {
  url: string;
  fetch?(address: RequestInfo | URL, init?: RequestInit): Promise<Response>;
  headers?: Record<string, string>;
}

/** Questions asked together share a request, and each answer comes as soon as it is ready. */
export function linksTo(route: Route): TRPCLink<WindowRouter>[] {
  const posted = { ...route, methodOverride: 'POST' as const };
  return [
    splitLink({
      condition: ({ path }) => LARGE_ANSWERS.includes(path),
      true: httpLink(posted),
      false: httpBatchStreamLink(posted),
    }),
  ];
}
