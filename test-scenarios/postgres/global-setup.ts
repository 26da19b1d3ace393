import { startPostgres } from '../support/postgres.ts';

/** One server for the whole run. */
export default async function setUp({ provide }) {
  const postgres = await startPostgres({ fsync: 'off' });
  provide('postgres', postgres.url);
  return postgres.remove;
}
