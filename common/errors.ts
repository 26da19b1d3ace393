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

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `ENOENT` or `SQLITE_BUSY` of an error from the system or a native library. */
export function systemCodeOf(error: unknown): string | null {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : null;
}
