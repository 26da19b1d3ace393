import { type CallToolResult, type Tool as ToolListing, ToolSchema } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { UserError } from '../../common/errors.ts';
import { failureOf, type ToolContract } from './contract.ts';

export interface Tool {
  name: string;
  contract: ToolContract;
  call(input: unknown, signal: AbortSignal): Promise<object>;
}

export type Handler<Contract extends ToolContract> = (
  input: z.output<Contract['input']>,
  signal: AbortSignal,
) => z.output<Contract['output']> | Promise<z.output<Contract['output']>>;

/** Pairs one entry of a server's contract with its handler, which only ever sees parsed input. */
export function defineTool<Name extends string, Server extends Record<Name, ToolContract>>(
  server: Server,
  name: Name,
  handle: Handler<Server[Name]>,
): Tool {
  const contract = server[name];
  return {
    name,
    contract,
    async call(input, signal) {
      const parsed = z.safeParse<Server[Name]['input']>(contract.input, input ?? {});
      if (!parsed.success) throw new UserError('INVALID_ARGUMENT', z.prettifyError(parsed.error));
      return handle(parsed.data, signal);
    },
  };
}

function jsonSchemaOf(schema: z.ZodObject, io: 'input' | 'output'): ToolListing['inputSchema'] {
  return ToolSchema.shape.inputSchema.parse(z.toJSONSchema(schema, { io, target: 'draft-7' }));
}

export function listingOf({ name, contract }: Tool): ToolListing {
  return {
    name,
    description: contract.description,
    inputSchema: jsonSchemaOf(contract.input, 'input'),
    outputSchema: jsonSchemaOf(contract.output.extend({ success: z.literal(true) }), 'output'),
    annotations: {
      readOnlyHint: contract.effect === 'reads',
      destructiveHint: contract.effect === 'destroys',
      // Every write carries a key or replaces a whole value, so a retry changes nothing.
      idempotentHint: true,
      openWorldHint: false,
    },
  };
}

/** The one place where a handler's return value or exception becomes an MCP result. */
export async function dispatch(tool: Tool, input: unknown, signal: AbortSignal): Promise<CallToolResult> {
  try {
    const reply = { success: true, ...(await tool.call(input, signal)) };
    return { content: [{ type: 'text', text: JSON.stringify(reply) }], structuredContent: reply };
  } catch (error) {
    // Clients check `structuredContent` against the output schema, so a failure travels in the text and `_meta`.
    const failure = failureOf(error);
    return { isError: true, content: [{ type: 'text', text: JSON.stringify(failure) }], _meta: failure };
  }
}
