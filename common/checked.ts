import type { z } from 'zod';
import { UserError } from './errors.ts';

/** What a user typed, or the schema's own advice on it, after the words in `where`. */
export function checked<Schema extends z.ZodType>(schema: Schema, typed: unknown, where = ''): z.output<Schema> {
  const parsed = schema.safeParse(typed);
  if (parsed.success) return parsed.data;
  throw new UserError('INVALID_ARGUMENT', where + (parsed.error.issues[0]?.message ?? 'That is not valid.'));
}
