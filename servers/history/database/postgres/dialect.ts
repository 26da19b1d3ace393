/** The query builder, fitted to PostgreSQL so that a query means what it does on SQLite. */
import {
  type BinaryOperationNode,
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  type OperationNode,
  OperatorNode,
  PostgresAdapter,
  PostgresDriver,
  PostgresIntrospector,
  PostgresQueryCompiler,
  PrimitiveValueListNode,
  RawNode,
  type TransactionSettings,
  ValueNode,
} from 'kysely';
import pg from 'pg';
import { type Queries, storable } from '../queries.ts';
import type { Tables } from '../tables.ts';

/** Any number would do that no other program locks in this database. */
const WRITE_LOCK = 0x706c_7366;
const CONNECT_TIMEOUT_MS = 10_000;
/** A server that vanished in the middle of a write would otherwise hold the lock until TCP gave up on it. */
const TIMEOUTS = "SET lock_timeout = '30s'; SET idle_in_transaction_session_timeout = '60s'";

class LockingDriver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection, { accessMode }: TransactionSettings): Promise<void> {
    // A write must see what the lock's last holder committed, and a snapshot would be taken before the wait.
    const begin =
      accessMode === 'read only'
        ? 'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY'
        : `BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(${WRITE_LOCK})`;
    try {
      await connection.executeQuery(CompiledQuery.raw(begin));
    } catch (error) {
      // The query builder rolls back only what has begun without an error.
      await connection.executeQuery(CompiledQuery.raw('ROLLBACK'));
      throw error;
    }
  }
}

/** The values of a plain list or of an `among`. */
function listIn(node: OperationNode): readonly unknown[] | null {
  if (PrimitiveValueListNode.is(node)) return node.values;
  const [only] = RawNode.is(node) ? node.parameters : [];
  return only && ValueNode.is(only) && Array.isArray(only.value) ? only.value : null;
}

/** Sends a list as one array, which unlike `IN ()` may be empty. */
class ListCompiler extends PostgresQueryCompiler {
  protected override visitBinaryOperation(node: BinaryOperationNode): void {
    const list = listIn(node.rightOperand);
    if (list && OperatorNode.is(node.operator)) {
      this.visitNode(node.leftOperand);
      this.append(node.operator.operator === 'not in' ? ' <> ALL(' : ' = ANY(');
      this.appendValue(list.map(storable));
      this.append(')');
    } else super.visitBinaryOperation(node);
  }

  protected override addParameter(value: unknown): void {
    super.addParameter(storable(value));
  }
}

/** Counts and ids arrive as numbers, and truth as 1 or 0. */
function typesAsInSqlite(): pg.CustomTypesConfig {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  types.setTypeParser(pg.types.builtins.BOOL, (text) => Number(text === 't'));
  return types;
}

export function queriesAt(connectionString: string): Queries {
  const pool = new pg.Pool({
    connectionString,
    application_name: 'plainsift',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    types: typesAsInSqlite(),
    onConnect: (client) => client.query(TIMEOUTS),
  });
  // Unheard, a connection that breaks between two queries would end the process. The next query reports it.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return new Kysely<Tables>({
    dialect: {
      createDriver: () => new LockingDriver({ pool }),
      createAdapter: () => new PostgresAdapter(),
      createQueryCompiler: () => new ListCompiler(),
      createIntrospector: (db) => new PostgresIntrospector(db),
    },
  });
}
