import type { z } from 'zod';
import { UserError } from '../../common/errors.ts';

/** What a user typed, or the schema's own advice on it. */
export function checked<Schema extends z.ZodType>(schema: Schema, typed: z.input<Schema>): z.output<Schema> {
  const parsed = schema.safeParse(typed);
  if (!parsed.success) throw new UserError('INVALID_ARGUMENT', parsed.error.issues[0]?.message ?? 'That is not valid.');
  return parsed.data;
}
