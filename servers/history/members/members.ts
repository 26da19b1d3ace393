/** A team's members. Each has one token, of which only a hash is kept. */
import { createHash } from 'node:crypto';
import { UserError } from '../../../common/errors.ts';
import { newToken } from '../../../common/http.ts';
import type { Transaction } from '../database/history.ts';
import { insertRows } from '../database/queries.ts';
import type { Tables } from '../database/tables.ts';
import { appendChange } from '../team/changes.ts';

export interface Member {
  name: string;
  added_at: string;
}

const LONGEST_NAME = 60;

/** A token is 256 random bits, so a quick hash hides it as well as a slow one would. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

function tidied(name: string): string {
  return name.normalize('NFC').replace(/\s+/g, ' ').trim();
}

function readRows({ db }: Transaction): Promise<Tables['members'][]> {
  return db.selectFrom('members').selectAll().orderBy('added_at').orderBy('name').execute();
}

/** In any letter case, and also if they were removed. */
async function rowNamed(tx: Transaction, typed: string): Promise<Tables['members'] | undefined> {
  return (await readRows(tx)).find(({ name }) => name.toLowerCase() === tidied(typed).toLowerCase());
}

export async function listMembers(tx: Transaction): Promise<Member[]> {
  return (await readRows(tx)).flatMap(({ token_hash, ...member }) => (token_hash ? [member] : []));
}

/** One who was removed comes back under the name that their actions bear, with a new token. */
export async function addMember(tx: Transaction, typed: string): Promise<Member & { token: string }> {
  const known = await rowNamed(tx, typed);
  const name = known?.name ?? tidied(typed);
  if (!/[\p{L}\p{N}]/u.test(name) || /\p{Cc}/u.test(name) || name.length > LONGEST_NAME) {
    throw new UserError('INVALID_ARGUMENT', `Give the member's name, in at most ${LONGEST_NAME} characters.`);
  }
  if (known?.token_hash) {
    const advice = 'For a new token, remove them and add them again. For a namesake, add a surname.';
    throw new UserError('INVALID_ARGUMENT', `${name} is a member already. ${advice}`);
  }
  const token = newToken();
  await insertRows(tx.db, 'members', [{ name, token_hash: hashOf(token), added_at: tx.now }], 'update');
  return { name, added_at: tx.now, token };
}

/** Only a member can remove their own, so these would otherwise count in everybody's scores for ever. */
export async function dropSynonymsOfRemoved(tx: Transaction): Promise<void> {
  for (const { name, token_hash } of await readRows(tx)) {
    if (!token_hash) await appendChange(tx, { kind: 'synonyms', member: name, groups: [] });
  }
}

/** Their token stops working at once, on every server. What they did stays, under their name, which is returned. */
export async function removeMember(tx: Transaction, typed: string): Promise<string> {
  const known = await rowNamed(tx, typed);
  if (!known?.token_hash) throw new UserError('NOT_FOUND', `No member is called ${typed}. See "plainsift team list".`);
  await tx.db.updateTable('members').set({ token_hash: null }).where('name', '=', known.name).execute();
  await dropSynonymsOfRemoved(tx);
  return known.name;
}

export async function holderOf({ db }: Transaction, token: string): Promise<string | null> {
  const row = await db.selectFrom('members').select('name').where('token_hash', '=', hashOf(token)).executeTakeFirst();
  return row?.name ?? null;
}

/** Whether anybody has ever been added. */
export async function isTeam(tx: Transaction): Promise<boolean> {
  return (await readRows(tx)).length > 0;
}
