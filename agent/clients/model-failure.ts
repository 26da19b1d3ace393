import { z } from 'zod';
import { UserError } from '../../common/errors.ts';
import type { Connection } from '../workspace/model-settings.ts';

/** Its message is ours. A provider's own may repeat the key or what was sent. */
export class ModelFailure extends UserError {}

const Refusal = z.object({ status: z.number() });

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
  const refusal = Refusal.safeParse(error);
  if (refusal.success) return refusedWith(refusal.data.status, connection);
  if (error instanceof Error && error.name === 'TimeoutError') {
    const wait = `${connection.timeoutSeconds} seconds`;
    return new ModelFailure(
      'TIMEOUT',
      `The model did not answer within ${wait}. Try again, or choose a smaller model.`,
    );
  }
  // Both providers' libraries give a failed connection this message, and no name of its own.
  if (error instanceof Error && error.message.startsWith('Connection error')) {
    const { host } = new URL(connection.address);
    return new ModelFailure(
      'NOT_FOUND',
      `Nothing answered at ${host}. Check the address, and that the server is running.`,
    );
  }
  return malformedReply();
}
