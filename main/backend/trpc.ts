import { initTRPC } from '@trpc/server';
import { z } from 'zod';
import { messageOf } from '../../common/errors.ts';
import type { Workspace } from '../workspace.ts';

export const { router, procedure } = initTRPC.context<Workspace>().create({
  isDev: false,
  // The window shows a failure's message as it is, and zod's own is a page of JSON.
  errorFormatter: ({ shape, error: { cause } }) =>
    cause ? { ...shape, message: cause instanceof z.ZodError ? z.prettifyError(cause) : messageOf(cause) } : shape,
});
