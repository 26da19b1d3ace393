import type { Criterion, Status } from '../screening.ts';

/** Few resumes give a notice period or a right to work, so silence on either tells nobody from anybody else. */
export function isLeftForCall({ kind }: Criterion, status: Status | undefined): boolean {
  return status === 'not_stated' && (kind === 'notice' || kind === 'authorisation');
}
