import type { Database } from '../../../common/sqlite.ts';
import firstSchema from './001-first-schema.sql?raw';
import whoIsWho from './002-who-is-who.sql?raw';
import stages from './003-stages.sql?raw';
import suppliedReadings from './004-supplied-readings.sql?raw';
import clientPacks from './005-client-packs.sql?raw';
import members from './006-members.sql?raw';
import sharing from './007-sharing.sql?raw';
import distributions from './008-distributions.sql?raw';
import { forSqlite } from './spelling.ts';

/** In order. A database's version is how many it has had, so a released one is never edited or moved. */
export const MIGRATIONS: readonly string[] = [
  firstSchema,
  whoIsWho,
  stages,
  suppliedReadings,
  clientPacks,
  members,
  sharing,
  distributions,
];

export function versionOf(database: Database): number {
  return Number(database.pragma('user_version', { simple: true }));
}

/** Applies each missing migration in a transaction of its own, so a failure leaves the last whole version. */
export function migrate(database: Database, migrations: readonly string[]): void {
  const apply = database.transaction((migration: string, from: number) => {
    // Another process may have done it while this one waited for the lock.
    if (versionOf(database) !== from) return;
    database.exec(forSqlite(migration));
    database.pragma(`user_version = ${from + 1}`);
  });
  for (const [from, migration] of migrations.entries()) {
    if (versionOf(database) === from) apply.immediate(migration, from);
  }
}
