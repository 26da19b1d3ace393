import { systemCodeOf, UserError } from '../../../common/errors.ts';
import { isDamage } from '../../../common/sqlite.ts';
import type { Access, Engine } from './engine.ts';
import { openHistoryFile, refusal } from './files.ts';
import type { Queries } from './queries.ts';
import { sqliteEngine } from './sqlite.ts';

/** One transaction, the moment at which everything in it happens, and who does it. */
export interface Transaction {
  db: Queries;
  now: string;
  /** The name of the member whose token came with the call; null for a user who works alone. */
  member: string | null;
}

export interface HistoryPlace {
  /** Holds the backups, and without a `databaseUrl` the history itself. */
  workspace: string;
  /** Of a PostgreSQL database. */
  databaseUrl?: string;
}

async function openEngine({ workspace, databaseUrl }: HistoryPlace, now: Date): Promise<Engine> {
  if (databaseUrl) return (await import('./postgres/engine.ts')).openPostgres(databaseUrl);
  return sqliteEngine(await openHistoryFile(workspace, now));
}

/** A workspace's history, or a team's. If it cannot be opened, each use fails with the reason, and the next tries again. */
export class History {
  readonly workspace: string;
  private opening: Promise<Engine> | null = null;

  constructor(
    private readonly place: HistoryPlace,
    readonly now = (): Date => new Date(),
  ) {
    this.workspace = place.workspace;
  }

  /** For the work that is more than one transaction. */
  async use<Result>(work: (engine: Engine) => Promise<Result>): Promise<Result> {
    try {
      return await work(await this.open());
    } catch (error) {
      throw this.explained(error);
    }
  }

  transactionOn(db: Queries, member: string | null = null): Transaction {
    return { db, now: this.now().toISOString(), member };
  }

  transact<Result>(
    access: Access,
    work: (tx: Transaction) => Promise<Result>,
    member: string | null = null,
  ): Promise<Result> {
    return this.use((engine) => engine.transact(access, (db) => work(this.transactionOn(db, member))));
  }

  open(): Promise<Engine> {
    this.opening ??= openEngine(this.place, this.now()).catch((error: unknown) => {
      this.opening = null;
      throw error;
    });
    return this.opening;
  }

  async close(): Promise<void> {
    await (await this.opening?.catch(() => null))?.close();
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
