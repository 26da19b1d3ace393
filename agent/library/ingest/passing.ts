/** Problems that can pass while the file stays the same. */
import type { ErrorCode } from '../../../common/errors.ts';
import type { Sync } from './intake.ts';

const PASSING_PROBLEMS: readonly (ErrorCode | null)[] = [
  'NOT_FOUND',
  'PERMISSION_DENIED',
  'FILE_TOO_LARGE',
  'MISSING_DEPENDENCY',
  'INTERNAL_ERROR',
  'TIMEOUT',
];

/** A file may time out only because the computer was busy. Trying it again is costly, so it waits for this, or for a restart. */
const TIMEOUT_WAIT_MS = 20 * 60_000;

export function canPass(code: ErrorCode | null): boolean {
  return PASSING_PROBLEMS.includes(code);
}

export function timedOutLately({ context, store }: Sync, hash: string): boolean {
  return context.now().getTime() - (store.timeouts.get(hash) ?? 0) <= TIMEOUT_WAIT_MS;
}
