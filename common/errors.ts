export const ERROR_CODES = [
  'NOT_FOUND',
  'PERMISSION_DENIED',
  'INVALID_PATH',
  'INVALID_ARGUMENT',
  'EMPTY_FILE',
  'FILE_TOO_LARGE',
  'UNSUPPORTED_TYPE',
  'ENCRYPTED',
  'CORRUPT_FILE',
  'NO_TEXT',
  'TIMEOUT',
  'MISSING_DEPENDENCY',
  'INTERNAL_ERROR',
] as const;
export type ErrorCode = (typeof ERROR_CODES)[number];

/** A failure that we foresaw. Its message is shown as it is, so it is a plain sentence that says what to do. */
export class UserError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** A quota or a limit on a file's size is a full disk too, and SQLite reports both as a failed write. */
const NO_ROOM = /^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE))$/;

export function isDiskFull(error: unknown): boolean {
  return NO_ROOM.test(systemCodeOf(error) ?? '');
}

export function messageOf(error: unknown): string {
  if (isDiskFull(error)) return 'The disk is full, so this was not saved. Free some space and try again.';
  return error instanceof Error ? error.message : String(error);
}

/** The `ENOENT` or `SQLITE_BUSY` of an error from the system or a native library. */
export function systemCodeOf(error: unknown): string | null {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : null;
}
