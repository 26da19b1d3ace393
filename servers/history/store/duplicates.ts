/** People whom the identity rule kept apart, but who may be one. Only people with something in common are compared. */
import { UserError } from '../../../common/errors.ts';
import { agreementOf, type Name, nameOf, spellingOf, wordsOf } from '../../../common/identity/names.ts';
import type { Transaction } from '../database/history.ts';
import { groupBy } from '../database/queries.ts';
import type { Input, Output } from './ids.ts';
import { candidateOf, type Person, readPeople, requireOwner } from './people.ts';

const MOST_PAIRS = 200;
/** An address or number on more people than this is an agency's, and says nothing about them. */
const MOST_SHARERS = 3;
/** Each is paired with only the next few of a group, so a very common name does not give millions of pairs. */
const NEIGHBOURS = 4;

interface ComparedCandidate {
  person: Person;
  name: Name;
  contacts: Set<string>;
}

interface Pair {
  first: ComparedCandidate;
  second: ComparedCandidate;
  reason: string;
}

function* pairsWithin(
  groups: Iterable<ComparedCandidate[]>,
  reasonFor: (a: ComparedCandidate, b: ComparedCandidate) => string | null,
): Generator<Pair> {
  for (const group of groups) {
    for (const [index, first] of group.entries()) {
      for (const second of group.slice(index + 1, index + 1 + NEIGHBOURS)) {
        const reason = reasonFor(first, second);
        if (reason) yield { first, second, reason };
      }
    }
  }
}

function sharedContact(first: ComparedCandidate, second: ComparedCandidate): string | null {
  const shared = [...first.contacts].filter((contact) => second.contacts.has(contact));
  if (shared.length === 0) return null;
  const what = shared.some((contact) => contact.includes('@')) ? 'e-mail address' : 'phone number';
  if (first.name.length === 0 || second.name.length === 0) return `Same ${what}, and a resume without a name`;
  const agreement = agreementOf(first.name, second.name);
  if (agreement === 'fully') return `Same name and same ${what}`;
  return `Same ${what} with a ${agreement === 'partly' ? 'similar' : 'different'} name`;
}

/** The likeliest first. */
function* suspectPairs(suspects: ComparedCandidate[]): Generator<Pair> {
  const named = suspects.filter(({ name }) => name.length > 0);
  const namesakes = [...groupBy(named, ({ name }) => spellingOf(name)).values()].filter((group) => group.length > 1);
  yield* pairsWithin(namesakes, sharedContact);

  const uses = suspects.flatMap((suspect) => [...suspect.contacts].map((contact) => ({ contact, suspect })));
  const sharers = [...groupBy(uses, ({ contact }) => contact).values()]
    .filter((group) => group.length > 1 && group.length <= MOST_SHARERS)
    .map((group) => group.map(({ suspect }) => suspect));
  yield* pairsWithin(sharers, sharedContact);

  const titleOf = ({ person }: ComparedCandidate): string => wordsOf(person.latestTitle ?? '').join(' ');
  const colleagues = namesakes.flatMap((group) => [...groupBy(group.filter(titleOf), titleOf).values()]);
  yield* pairsWithin(colleagues, () => 'Same name and same latest title');
  yield* pairsWithin(namesakes, (first, second) =>
    first.contacts.size === 0 || second.contacts.size === 0 ? 'Same name, and a resume without contact details' : null,
  );
}

async function readSuspects(tx: Transaction): Promise<ComparedCandidate[]> {
  const owners = await tx.db
    .selectFrom('people')
    .select('id')
    .whereRef('id', '=', 'owner_id')
    .where('id', 'not in', tx.db.selectFrom('erasures').select('person_id'))
    .execute();
  const people = await readPeople(
    tx,
    owners.map(({ id }) => id),
  );
  const contacts = groupBy(await tx.db.selectFrom('contacts').selectAll().execute(), (row) => row.document_id);
  return people.map((person) => ({
    person,
    name: nameOf(person.name),
    contacts: new Set(person.documents.flatMap(({ id }) => contacts.get(id) ?? []).map((row) => row.contact)),
  }));
}

function pairKey(first: number, second: number): string {
  return `${Math.min(first, second)} ${Math.max(first, second)}`;
}

export async function suggestDuplicates(tx: Transaction): Promise<Output<'suggest_duplicates'>['pairs']> {
  const apart = await tx.db
    .selectFrom('kept_apart')
    .innerJoin('people as first', 'first.id', 'first_id')
    .innerJoin('people as second', 'second.id', 'second_id')
    .select(['first.owner_id as first', 'second.owner_id as second'])
    .execute();
  const settled = new Set(apart.map(({ first, second }) => pairKey(first, second)));
  const pairs: Output<'suggest_duplicates'>['pairs'] = [];
  for (const { first, second, reason } of suspectPairs(await readSuspects(tx))) {
    const key = pairKey(first.person.id, second.person.id);
    if (settled.has(key)) continue;
    settled.add(key);
    pairs.push({ first: candidateOf(first.person), second: candidateOf(second.person), reason });
    if (pairs.length === MOST_PAIRS) break;
  }
  return pairs;
}

export async function keepApart(tx: Transaction, { first_id, second_id }: Input<'keep_apart'>): Promise<void> {
  const owners = [await requireOwner(tx, first_id), await requireOwner(tx, second_id)];
  if (owners[0] === owners[1]) {
    throw new UserError('INVALID_ARGUMENT', `${first_id} and ${second_id} are one person. Undo their merge first.`);
  }
  const pair = { first_id: Math.min(...owners), second_id: Math.max(...owners) };
  await tx.db
    .insertInto('kept_apart')
    .values(pair)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
