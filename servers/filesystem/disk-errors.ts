import { type ErrorCode, systemCodeOf, UserError } from '../../common/errors.ts';

type Explanation = [ErrorCode, string];

const MISSING: Explanation = [
  'NOT_FOUND',
  'There is no such file or folder. Check the path, and that its drive is connected.',
];
const FORBIDDEN: Explanation = [
  'PERMISSION_DENIED',
  'The system does not allow access to this path. Check its permissions. On a Mac, look in System Settings, Privacy & Security, Files & Folders.',
];
const NOT_A_FOLDER: Explanation = ['INVALID_PATH', 'This path uses a file as a folder. Check the path.'];

const EXPLANATIONS: Record<string, Explanation> = {
  ENOENT: MISSING,
  ENODEV: MISSING,
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  EROFS: FORBIDDEN,
  ENOTDIR: NOT_A_FOLDER,
  EEXIST: NOT_A_FOLDER,
  EBUSY: ['PERMISSION_DENIED', 'Another program is holding this file. Close it there and try again.'],
  EISDIR: ['INVALID_PATH', 'This is a folder. Give the path of a file.'],
  ERR_FS_EISDIR: ['INVALID_PATH', 'This is a folder. Give the path of a file.'],
  ELOOP: ['INVALID_PATH', 'This link leads back to itself. Give the path of the file itself.'],
  ENAMETOOLONG: ['INVALID_PATH', 'This path is too long. Use a shorter one.'],
};

/** A system error as a sentence for the user. Any other error is returned as it is. */
export function explained(error: unknown): unknown {
  const explanation = EXPLANATIONS[systemCodeOf(error) ?? ''];
  return explanation ? new UserError(...explanation) : error;
}

export function isMissing(error: unknown): boolean {
  return systemCodeOf(error) === 'ENOENT';
}
