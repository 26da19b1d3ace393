import type { z } from 'zod';
import type { ToolContract } from '../../servers/kit/contract.ts';

/** A server's tools, typed by its contract. A failure is thrown as a `UserError`. */
export interface ServerClient<Server extends Record<keyof Server, ToolContract>> {
  call<Name extends keyof Server & string>(
    name: Name,
    input: z.input<Server[Name]['input']>,
    signal?: AbortSignal,
  ): Promise<z.output<Server[Name]['output']>>;
  close(): Promise<void>;
}
