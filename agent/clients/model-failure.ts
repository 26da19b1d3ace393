import { z } from 'zod';
import { messageOf, UserError } from '../../common/errors.ts';
import type { Connection } from '../workspace/model-settings.ts';

/** Its message is ours. A provider's own may repeat the key or what was sent. */
export class ModelFailure extends UserError {}

const Refusal = z.object({ status: z.number() });
/** Anthropic's 529, when it comes after the reply has begun. */
const Overloaded = z.object({ error: z.object({ error: z.object({ type: z.literal('overloaded_error') }) }) });
/** "exceeds the context length", "exceeds the available context size", "prompt is too long" */
const NO_ROOM = /context (?:length|size|window)|prompt is too long/i;
/** What the libraries say of a failed connection, which has no name of its own. */
const NO_CONNECTION = /^(?:Connection error|fetch failed)/;

export function statusOf(error: unknown): number | undefined {
  return Overloaded.safeParse(error).success ? 529 : Refusal.safeParse(error).data?.status;
}

export function cutShort(): ModelFailure {
  return new ModelFailure('INVALID_ARGUMENT', "The model's reply was cut short. Ask for less at once.");
}

export function malformedReply(): ModelFailure {
  return new ModelFailure(
    'INTERNAL_ERROR',
    "The model's reply could not be understood. Try again, or choose a model that can call tools.",
  );
}

function refusedWith(status: number, { model }: Connection): ModelFailure {
  if (status === 401 || status === 403) {
    return new ModelFailure('PERMISSION_DENIED', "The model's provider refused the key. Check it in Settings.");
  }
  if (status === 404) {
    return new ModelFailure('NOT_FOUND', `The provider has no model ${model} at that address. Check both in Settings.`);
  }
  if (status === 429) {
    const advice = 'Wait a minute, or check your quota.';
    return new ModelFailure('TIMEOUT', `The model's provider is limiting requests (429). ${advice}`);
  }
  const advice = status >= 500 ? 'Try again later.' : 'Check the address, and that the model can call tools.';
  return new ModelFailure('INTERNAL_ERROR', `The model's provider answered with status ${status}. ${advice}`);
}

export function modelFailureOf(error: unknown, connection: Connection): ModelFailure {
  if (error instanceof ModelFailure) return error;
  if (NO_ROOM.test(messageOf(error))) {
    const advice = 'Begin a new chat, or choose a model with a context of 16,000 tokens or more.';
    return new ModelFailure('INVALID_ARGUMENT', `The model has no room for this much text. ${advice}`);
  }
  const status = statusOf(error);
  if (status) return refusedWith(status, connection);
  if (error instanceof Error && error.name === 'TimeoutError') {
    const wait = `${connection.timeoutSeconds} seconds`;
    return new ModelFailure(
      'TIMEOUT',
      `The model did not answer within ${wait}. Try again, or choose a smaller model.`,
    );
  }
  if (NO_CONNECTION.test(messageOf(error))) {
    const { host } = new URL(connection.address);
    return new ModelFailure(
      'NOT_FOUND',
      `Nothing answered at ${host}. Check the address, and that the server is running.`,
    );
  }
  return malformedReply();
}
