import type { Transaction } from '../database/history.ts';
import { raiseRevisions } from '../store/revisions.ts';
import { companyKey, setTier } from './companies.ts';

/** In an order that leaves no row pointing at one that has gone. */
const TABLES_BY_JOB = [
  'approvals',
  'actions',
  'applications',
  'runs',
  'recordings',
  'criteria_versions',
  'rounds',
] as const;

export async function removeSamplePipeline(tx: Transaction): Promise<void> {
  const { db } = tx;
  const jobs = await db.selectFrom('jobs').select(['company', 'sample']).execute();
  const realCompanies = new Set(jobs.filter((job) => job.sample === 'no').map((job) => companyKey(job.company ?? '')));
  for (const { company, sample } of jobs) {
    if (sample !== 'no' && company && !realCompanies.has(companyKey(company)))
      await setTier(tx, { company, tier: null });
  }

  await db.updateTable('jobs').set({ sample: 'removing' }).where('sample', '=', 'yes').execute();
  const samples = db.selectFrom('jobs').select('id').where('sample', '=', 'removing');
  const actions = db.selectFrom('actions').select('id').where('job_id', 'in', samples);
  await db.deleteFrom('events').where('action_id', 'in', actions).execute();
  for (const table of TABLES_BY_JOB) await db.deleteFrom(table).where('job_id', 'in', samples).execute();
  await db.deleteFrom('jobs').where('sample', '=', 'removing').execute();
  await raiseRevisions(tx, 'jobs');
}
