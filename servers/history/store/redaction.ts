/** Takes erased people out of what was written about others. */
import { sql } from 'kysely';
import { contactReplacer } from '../../../common/identity/contact-mentions.ts';
import { normalContacts } from '../../../common/identity/contacts.ts';
import { nameReplacer } from '../../../common/identity/name-mentions.ts';
import { nameOf, spelledOut, spellingOf } from '../../../common/identity/names.ts';
import type { Erasure } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { among } from '../database/queries.ts';
import type { Tables } from '../database/tables.ts';
import { rewriteStrings } from '../identity/rewrite-strings.ts';
import { readNames } from './people.ts';

const ERASED = '[erased]';

type Column = { [Table in keyof Tables]: [Table, keyof Tables[Table]] }[keyof Tables];
type Rewrite = (text: string) => string;

/** Every column that a user or a document can put a name in. */
const TEXT_COLUMNS: Column[] = [
  ['documents', 'file'],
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
const JSON_COLUMNS: Column[] = [
  ['jobs', 'folders'],
  ['criteria_versions', 'criteria'],
  ['verdicts', 'blockers'],
];
/** The fields of an action in which "Baker" alone means a person. In an ad or a criterion it means a trade. */
const REMARKS = ['text', 'reason', 'note', 'question', 'answer', 'subject'];
const REMARK_COLUMNS: Column[] = [
  ['actions', 'detail'],
  ['approvals', 'letter'],
];

async function rewriteColumn({ db }: Transaction, [tableName, columnName]: Column, rewrite: Rewrite): Promise<void> {
  const [table, column] = [sql.table(tableName), sql.ref(columnName)];
  const values = sql<{ text: string }>`SELECT DISTINCT ${column} AS text FROM ${table} WHERE ${column} IS NOT NULL`;
  for (const { text } of (await values.execute(db)).rows) {
    const rewritten = rewrite(text);
    if (rewritten !== text)
      await sql`UPDATE ${table} SET ${column} = ${rewritten} WHERE ${column} = ${text}`.execute(db);
  }
}

/** Call it once their own rows are gone. A name or contact that somebody else still has is that person's, and stays. */
export async function redactMentions(tx: Transaction, erasures: Erasure[]): Promise<void> {
  const remaining = (await readNames(tx)).map(({ name }) => nameOf(name));
  const remainingNames = new Set(remaining.map(spellingOf));
  const remainingWords = new Set(remaining.flat());
  const names = erasures
    .flatMap((each) => each.names.map(nameOf))
    .filter((name) => !remainingNames.has(spellingOf(name)));
  const loneWords = new Set(names.flatMap(spelledOut).filter((word) => !remainingWords.has(word)));

  const contacts = new Set(erasures.flatMap(normalContacts));
  const shared = await tx.db.selectFrom('contacts').select('contact').where('contact', 'in', among(contacts)).execute();
  for (const { contact } of shared) contacts.delete(contact);

  const withoutContacts = contactReplacer([...contacts], ERASED);
  const withoutWholeNames = nameReplacer(names, new Set(), ERASED);
  const withoutAnyNames = nameReplacer(names, loneWords, ERASED);
  const redact: Rewrite = (text) => withoutWholeNames(withoutContacts(text));

  for (const column of TEXT_COLUMNS) await rewriteColumn(tx, column, redact);
  for (const column of JSON_COLUMNS) await rewriteColumn(tx, column, (json) => rewriteStrings(json, redact));
  const redactField = (text: string, field: string): string =>
    REMARKS.includes(field) ? withoutAnyNames(withoutContacts(text)) : redact(text);
  for (const column of REMARK_COLUMNS) await rewriteColumn(tx, column, (json) => rewriteStrings(json, redactField));
}
