import { MCPAdapter } from '@langchain/mcp-adapters';
import { z } from 'zod';
import { UserError } from '../../common/errors.ts';
import { Failure, type ToolContract } from '../../servers/kit/contract.ts';

export interface ServerLaunch {
  command: string;
  args: string[];
  env: Record<string, string>;
}

/** A server's tools, typed by its contract. A failure is thrown as a `UserError`. */
export interface ServerClient<Server extends Record<keyof Server, ToolContract>> {
  call<Name extends keyof Server & string>(
    name: Name,
    input: z.input<Server[Name]['input']>,
    signal?: AbortSignal,
  ): Promise<z.output<Server[Name]['output']>>;
  close(): Promise<void>;
}

type Client = NonNullable<Awaited<ReturnType<MCPAdapter['getClient']>>>;

interface Connection {
  adapter: MCPAdapter;
  client: Promise<Client>;
  lost: boolean;
}

/** The servers enforce their own limits. This only has to outlast a long queue of scans. */
const CALL_TIMEOUT_MS = 30 * 60_000;

/** Every write carries a key, so a call that was cut off by the server's death is safe to make again. */
const ATTEMPTS = 3;

const Reply = z.object({
  isError: z.boolean().optional(),
  structuredContent: z.unknown().optional(),
  _meta: z.unknown().optional(),
});

function connect(launch: ServerLaunch): Connection {
  // In any other mode the adapter starts the server twice, to find out which protocol it speaks.
  const adapter = new MCPAdapter({ servers: { server: { ...launch, mode: 'legacy' } } });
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

/** Starts a server at once, and again whenever it is found dead. */
export function startServer<Server extends Record<keyof Server, ToolContract>>(
  contract: Server,
  launch: ServerLaunch,
  onRestart: () => void,
): ServerClient<Server> {
  let connection = connect(launch);
  let closed = false;

  async function request(name: string, input: unknown, signal?: AbortSignal): Promise<z.infer<typeof Reply>> {
    for (let attempt = 1; !closed && attempt <= ATTEMPTS; attempt++) {
      if (connection.lost) {
        connection = connect(launch);
        onRestart();
      }
      const used = connection;
      try {
        const message = { method: 'tools/call', params: { name, arguments: input } };
        return await (await used.client).request(message, Reply, { signal, timeout: CALL_TIMEOUT_MS });
      } catch (error) {
        signal?.throwIfAborted();
        if (!used.lost) throw error;
      }
    }
    throw new UserError('INTERNAL_ERROR', 'A part of Plainsift has stopped. Close Plainsift and open it again.');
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
