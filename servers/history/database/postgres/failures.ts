import { messageOf, systemCodeOf, UserError } from '../../../../common/errors.ts';

/** The network's, and PostgreSQL's for a broken connection, too many of them, and starting or stopping. */
const AWAY_CODE = /^(E(CONN|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN)|08|53300|57P0|25P03)/;
/** The driver gives its own failures no code. */
const AWAY_MESSAGE = /^(Connection terminated|Client has encountered a connection error|timeout ex)/;
const LOCK_NOT_AVAILABLE = '55P03';
const DISK_FULL = '53100';

/** Throws the error again, as a plain sentence if we foresaw it. */
export function explained(error: unknown): never {
  const code = systemCodeOf(error) ?? '';
  if (error instanceof UserError) throw error;
  if (AWAY_CODE.test(code) || AWAY_MESSAGE.test(messageOf(error))) {
    throw new UserError('TIMEOUT', "The history server's database does not answer. Try again in a moment.");
  }
  if (code === LOCK_NOT_AVAILABLE) {
    throw new UserError('TIMEOUT', "The history server's database is busy with a long task. Try again in a moment.");
  }
  if (code === DISK_FULL) {
    throw new UserError('INTERNAL_ERROR', "The disk of the history server's database is full, so this was not saved.");
  }
  throw error;
}
