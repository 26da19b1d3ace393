import type { CallToolRequest, CallToolResult, Tool as ToolListing } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { UserError } from '../../common/errors.ts';
import { failureOf, type ToolContract, WITHOUT_TEXT } from './contract.ts';

/** Who is calling, as their token showed. A client never names itself. */
export interface Caller {
  /** Null over standard input and output, and for a token that is nobody's in particular. */
  member: string | null;
}

export const ANONYMOUS: Caller = { member: null };

export interface Tool {
  name: string;
  contract: ToolContract;
  call(input: unknown, signal: AbortSignal, caller: Caller): Promise<object>;
}

export type Handler<Contract extends ToolContract> = (
  input: z.output<Contract['input']>,
  signal: AbortSignal,
  caller: Caller,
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
    async call(input, signal, caller) {
      const parsed = z.safeParse<Server[Name]['input']>(contract.input, input ?? {});
      if (!parsed.success) throw new UserError('INVALID_ARGUMENT', z.prettifyError(parsed.error));
      return handle(parsed.data, signal, caller);
    },
  };
}

const ObjectSchema = z.looseObject({ type: z.literal('object') });

/** In MCP's default dialect, which is the only one that every client takes. */
function jsonSchemaOf(schema: z.ZodObject, io: 'input' | 'output'): ToolListing['inputSchema'] {
  return ObjectSchema.parse(z.toJSONSchema(schema, { io, target: 'draft-2020-12' }));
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

/** For the app, which has the contracts. Its adapter lists the tools at every start, and their schemas take a tenth of that. */
export function bareListingOf({ name }: Tool): ToolListing {
  return { name, inputSchema: { type: 'object' } };
}

/** The one place where a handler's return value or exception becomes an MCP result. */
export async function dispatch(
  tool: Tool,
  request: CallToolRequest['params'],
  signal: AbortSignal,
  caller: Caller,
): Promise<CallToolResult> {
  try {
    const reply = { success: true, ...(await tool.call(request.arguments, signal, caller)) };
    if (request._meta?.[WITHOUT_TEXT]) return { content: [], structuredContent: reply };
    return { content: [{ type: 'text', text: JSON.stringify(reply) }], structuredContent: reply };
  } catch (error) {
    // Clients check `structuredContent` against the output schema, so a failure travels in the text and `_meta`.
    const failure = failureOf(error);
    return { isError: true, content: [{ type: 'text', text: JSON.stringify(failure) }], _meta: failure };
  }
}
