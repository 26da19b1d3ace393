import { openPostgres } from '../../servers/history/database/postgres/engine.ts';
import { startPostgres } from '../support/postgres.ts';

/** One server for the whole run. Its first database is migrated once, and every test's is a copy of that. */
export default async function setUp({ provide }) {
  const postgres = await startPostgres({ fsync: 'off' });
  try {
    await (await openPostgres(postgres.url)).close();
  } catch (error) {
    await postgres.remove();
    throw error;
  }
  provide('postgres', postgres.url);
  return postgres.remove;
}
