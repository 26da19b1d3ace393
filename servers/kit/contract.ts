/** What both sides of an MCP connection know about a tool. */
import { z } from 'zod';
import { ERROR_CODES, messageOf, UserError } from '../../common/errors.ts';

export interface ToolContract<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject> {
  description: string;
  /** `adds` never removes or replaces what is stored; `destroys` may. */
  effect: 'reads' | 'adds' | 'destroys';
  /** Served only to our own host: it gives contact details, erases, or records what a person decided. */
  hostOnly?: true;
  input: Input;
  /** The reply, less the `success` that every reply carries. */
  output: Output;
}

export type ServerContract = Record<string, ToolContract>;

/** A reply is sent twice, as data and as text, unless the request's `_meta` has this key. That halves a batch of resumes. */
export const WITHOUT_TEXT = 'plainsift/without-text';

export const Failure = z.object({ success: z.literal(false), error_code: z.enum(ERROR_CODES), error: z.string() });
export type Failure = z.infer<typeof Failure>;

export function failureOf(error: unknown): Failure {
  const code = error instanceof UserError ? error.code : 'INTERNAL_ERROR';
  return { success: false, error_code: code, error: messageOf(error) };
}
