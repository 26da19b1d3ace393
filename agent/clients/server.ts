import { setTimeout as sleep } from 'node:timers/promises';
import { MCPAdapter } from '@langchain/mcp-adapters';
import { z } from 'zod';
import { UserError } from '../../common/errors.ts';
import { Failure, type ToolContract, WITHOUT_TEXT } from '../../servers/kit/contract.ts';
import type { ServerClient } from '../workspace/server-client.ts';
import type { Route } from './routes.ts';

type Client = NonNullable<Awaited<ReturnType<MCPAdapter['getClient']>>>;

interface Connection {
  adapter: MCPAdapter;
  client: Promise<Client>;
  lost: boolean;
}

/** Every write carries a key, so a call that was cut off is safe to make again. */
const PAUSES_BEFORE_ATTEMPTS_MS = [0, 0, 250, 750];

const Reply = z.object({
  isError: z.boolean().optional(),
  structuredContent: z.unknown().optional(),
  _meta: z.unknown().optional(),
});

function connect(route: Route): Connection {
  const adapter = new MCPAdapter({ servers: { server: route.transport } });
  const client = adapter.getClient('server').then((connected) => {
    if (!connected) throw new Error('The adapter has no client for the server.');
    connected.onclose = markLost;
    return connected;
  });
  const connection: Connection = { adapter, client, lost: false };
  function markLost(): void {
    connection.lost = true;
  }
  client.catch(markLost);
  return connection;
}

/** Connects to a server at once, and again whenever it is found to be lost. */
export function connectTo<Server extends Record<keyof Server, ToolContract>>(
  contract: Server,
  route: Route,
): ServerClient<Server> {
  let connection = connect(route);
  let closed = false;

  async function request(name: string, input: unknown, signal?: AbortSignal): Promise<z.infer<typeof Reply>> {
    let failure: unknown;
    for (const pause of PAUSES_BEFORE_ATTEMPTS_MS) {
      if (pause > 0) await sleep(pause, undefined, { signal });
      if (closed) break;
      if (connection.lost) {
        connection = connect(route);
        route.onRestart?.();
      }
      const used = connection;
      try {
        const message = { method: 'tools/call', params: { name, arguments: input, _meta: { [WITHOUT_TEXT]: true } } };
        return await (await used.client).request(message, Reply, { signal, timeout: route.timeoutMs });
      } catch (error) {
        signal?.throwIfAborted();
        failure = error;
        if (!route.isWorthRetrying(error, used.lost)) break;
      }
    }
    throw route.explain(failure, closed || connection.lost);
  }

  return {
    async call(name, input, signal) {
      const reply = await request(name, input, signal);
      if (!reply.isError) return z.parse<Server[typeof name]['output']>(contract[name].output, reply.structuredContent);
      const failure = Failure.parse(reply._meta);
      throw new UserError(failure.error_code, failure.error);
    },
    async close() {
      closed = true;
      await connection.client.catch(() => {});
      await connection.adapter.close();
    },
  };
}
