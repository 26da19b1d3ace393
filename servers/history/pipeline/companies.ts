/** The companies that the user has given a tier. */
import { UserError } from '../../../common/errors.ts';
import { wordsOf } from '../../../common/identity/names.ts';
import type { Tier } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import type { Input } from '../store/ids.ts';
import { raiseRevisions } from '../store/revisions.ts';

/** The " inc" of "Acme, Inc.". */
const LEGAL_FORM = / (?:inc|llc|llp|ltd|limited|plc|corp|corporation|co|gmbh|ag|bv|sa)$/;

export function companyKey(company: string): string {
  return wordsOf(company).join(' ').replace(LEGAL_FORM, '');
}

/** By company key, in order of tier and name. */
export async function readTiers({ db }: Transaction): Promise<Map<string, { company: string; tier: Tier }>> {
  const rows = await db.selectFrom('company_tiers').selectAll().orderBy('tier').orderBy('company').execute();
  return new Map(rows.map((row) => [companyKey(row.company), row]));
}

export async function setTier(tx: Transaction, { company, tier }: Input<'set_company_tier'>): Promise<void> {
  const key = companyKey(company);
  if (key === '') throw new UserError('INVALID_ARGUMENT', "Give the company's name.");
  const known = (await readTiers(tx)).get(key);
  if (known) await tx.db.deleteFrom('company_tiers').where('company', '=', known.company).execute();
  if (tier !== null) await tx.db.insertInto('company_tiers').values({ company, tier }).execute();
  await raiseRevisions(tx, 'jobs');
}
