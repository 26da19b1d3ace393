import { UserError } from '../../../common/errors.ts';
import { IS_OWN_EXPORT, OWN_EXPORT_KEYWORD } from '../contract.ts';

/** The file has no usable text, but has pictures that OCR might read. */
export class NeedsOcr extends UserError {
  constructor() {
    super('NO_TEXT', 'This file is a scan or a picture. Read it with OCR, or paste its text.');
  }
}

export function damaged(): UserError {
  return new UserError('CORRUPT_FILE', 'This file is damaged or incomplete. Ask for it to be sent again.');
}

export function passwordProtected(): UserError {
  return new UserError('ENCRYPTED', 'This file is protected by a password. Open it and save a copy without one.');
}

export function tooManyPages(limit: number, kind: 'pages' | 'scanned pages'): UserError {
  return new UserError(
    'FILE_TOO_LARGE',
    `This file has over ${limit} ${kind}. Save the resume's own pages as a new file.`,
  );
}

export function refuseOwnExport(keywords = ''): void {
  if (keywords.includes(OWN_EXPORT_KEYWORD)) throw new UserError('UNSUPPORTED_TYPE', IS_OWN_EXPORT);
}
