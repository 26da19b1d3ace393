import { systemCodeOf, UserError } from '../../../common/errors.ts';
import { isDamage } from '../../../common/sqlite.ts';
import { openHistoryFile, refusal } from './files.ts';
import { type Queries, queriesOn } from './queries.ts';

/** One transaction, and the moment at which everything in it happens. */
export interface Transaction {
  db: Queries;
  now: string;
}

/** A workspace's history. If it cannot be opened, each use fails with the reason, and the next tries again. */
export class History {
  private opening: Promise<Queries> | null = null;

  constructor(
    readonly workspace: string,
    readonly now: () => Date,
  ) {}

  /** The database outside any transaction, for the few statements that SQLite allows only there. */
  async use<Result>(work: (db: Queries) => Promise<Result>): Promise<Result> {
    try {
      return await work(await this.open());
    } catch (error) {
      throw this.explained(error);
    }
  }

  transact<Result>(access: 'read only' | 'read write', work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    return this.use((queries) =>
      queries
        .transaction()
        .setAccessMode(access)
        .execute((db) => work({ db, now: this.now().toISOString() })),
    );
  }

  open(): Promise<Queries> {
    this.opening ??= openHistoryFile(this.workspace, this.now()).then(queriesOn, (error: unknown) => {
      this.opening = null;
      throw error;
    });
    return this.opening;
  }

  async close(): Promise<void> {
    const queries = await this.opening?.catch(() => null);
    // Taking the connection waits for the work in hand.
    await queries?.connection().execute(async () => {});
    await queries?.destroy();
  }

  private explained(error: unknown): unknown {
    const code = systemCodeOf(error) ?? '';
    if (isDamage(error)) return refusal(this.workspace, 'damaged');
    if (code.startsWith('SQLITE_BUSY')) {
      return new UserError('TIMEOUT', 'Another program is holding the history. Close it and try again.');
    }
    if (/^(SQLITE_READONLY|SQLITE_CANTOPEN|EACCES|EPERM|EROFS|ENOTDIR|EEXIST)/.test(code)) {
      return new UserError('PERMISSION_DENIED', `Cannot write in ${this.workspace}. Choose a folder that you own.`);
    }
    return error;
  }
}
