/** Takes erased people out of what was written about others. */

import { sql } from 'kysely';
import { z } from 'zod';
import { contactReplacer } from '../../../common/identity/contact-mentions.ts';
import { loadLexicon } from '../../../common/identity/lexicon.ts';
import { nameReplacer } from '../../../common/identity/name-mentions.ts';
import { ERASED } from '../../../common/identity/placeholders.ts';
import type { Erasure } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import type { Tables } from '../database/tables.ts';
import { rewriteStrings } from '../identity/rewrite-strings.ts';
import { identifiersOf } from './identifiers.ts';

type Column = { [Table in keyof Tables]: [Table, keyof Tables[Table]] }[keyof Tables];
type Rewrite = (text: string) => string;

/** Every column but paths that a user or a document can put a name in. */
const TEXT_COLUMNS: Column[] = [
  ['documents', 'latest_title'],
  ['supplied_texts', 'text'],
  ['jobs', 'title'],
  ['jobs', 'company'],
  ['jobs', 'text'],
  ['postings', 'title'],
  ['postings', 'company'],
  ['postings', 'text'],
  ['postings', 'address'],
  ['company_tiers', 'company'],
  ['approvals', 'problem'],
  ['rounds', 'name'],
  ['runs', 'report'],
];
const JSON_COLUMNS: Column[] = [['supplied_texts', 'reading']];
/** The fields of an action in which a first name or a surname alone can mean a person. */
const REMARKS = ['text', 'reason', 'note', 'question', 'answer', 'subject', 'comment'];
const REMARK_COLUMNS: Column[] = [
  ['actions', 'detail'],
  ['approvals', 'letter'],
];

/** Returns whether anything changed. */
async function rewriteColumn({ db }: Transaction, [tableName, columnName]: Column, rewrite: Rewrite): Promise<boolean> {
  const [table, column] = [sql.table(tableName), sql.ref(columnName)];
  const values = sql<{ text: string }>`SELECT DISTINCT ${column} AS text FROM ${table} WHERE ${column} IS NOT NULL`;
  let hasChanged = false;
  for (const { text } of (await values.execute(db)).rows) {
    const rewritten = rewrite(text);
    if (rewritten === text) continue;
    await sql`UPDATE ${table} SET ${column} = ${rewritten} WHERE ${column} = ${text}`.execute(db);
    hasChanged = true;
  }
  return hasChanged;
}

const LAST_NAME_IN_PATH = /[^\\/]*$/;

/** The path to a job's folder must go on working, even through a home folder that is named after the erased. */
async function redactPaths(tx: Transaction, redact: Rewrite): Promise<void> {
  const jobs = await tx.db.selectFrom('jobs').select('folders').execute();
  const folders = new Set(jobs.flatMap((job) => z.array(z.string()).parse(JSON.parse(job.folders))));
  const holdingOthers = new Set<string>();
  const redactFile: Rewrite = (file) => {
    const above = [...folders].filter((folder) => file.startsWith(folder) && /[\\/]/.test(file.charAt(folder.length)));
    for (const folder of above) holdingOthers.add(folder);
    const kept = Math.max(0, ...above.map((folder) => folder.length));
    return file.slice(0, kept) + redact(file.slice(kept));
  };
  await rewriteColumn(tx, ['documents', 'file'], redactFile);
  await rewriteColumn(tx, ['shared_files', 'path'], redactFile);
  const redactFolder: Rewrite = (folder) =>
    holdingOthers.has(folder) ? folder : folder.replace(LAST_NAME_IN_PATH, (name) => redact(name));
  await rewriteColumn(tx, ['jobs', 'folders'], (json) => rewriteStrings(json, redactFolder));
}

/** Call it once their own rows are gone. A name or contact that somebody else still has is that person's, and stays. */
export async function redactMentions(tx: Transaction, erasures: Erasure[]): Promise<{ inVerdicts: boolean }> {
  const [identifiers, lexicon] = [await identifiersOf(tx, erasures), await loadLexicon()];
  const withoutContacts = contactReplacer(identifiers.contacts, ERASED);
  const withoutWholeNames = nameReplacer({ ...identifiers, loneWords: [] }, lexicon, ERASED);
  const withoutAnyNames = nameReplacer(identifiers, lexicon, ERASED);
  const redact: Rewrite = (text) => withoutWholeNames(withoutContacts(text));

  await redactPaths(tx, redact);
  for (const column of TEXT_COLUMNS) await rewriteColumn(tx, column, redact);
  const redactJson: Rewrite = (json) => rewriteStrings(json, redact);
  for (const column of JSON_COLUMNS) await rewriteColumn(tx, column, redactJson);
  const redactField = (text: string, field: string): string =>
    REMARKS.includes(field) ? withoutAnyNames(withoutContacts(text)) : redact(text);
  for (const column of REMARK_COLUMNS) await rewriteColumn(tx, column, (json) => rewriteStrings(json, redactField));

  // There can be millions of verdicts, and a blocker quotes nothing but a criterion.
  const inCriteria = await rewriteColumn(tx, ['criteria_versions', 'criteria'], redactJson);
  return { inVerdicts: inCriteria && (await rewriteColumn(tx, ['verdicts', 'blockers'], redactJson)) };
}
