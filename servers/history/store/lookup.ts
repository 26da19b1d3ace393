/** Finding people by name. */
import { parse } from 'node:path';
import similarity from 'jaro-winkler';
import { UserError } from '../../../common/errors.ts';
import { contactHider } from '../../../common/identity/contact-mentions.ts';
import { areCompatible, type Name, nameOf, wordsOf } from '../../../common/identity/names.ts';
import type { Transaction } from '../database/history.ts';
import { readNames } from './people.ts';

/** More whole histories than this would not fit in one reply. */
const MOST_PEOPLE = 200;
const MOST_SUGGESTIONS = 5;
/** Admits a slip or two in each word, but not another name. */
const LEAST_SIMILARITY = 0.75;

/** Strictest first. The first that fits anybody decides, so "Ann Lee" does not bring Joanna Leeds as well. */
const FITS: ((asked: Name, name: Name) => boolean)[] = [
  (asked, name) => asked.every((word) => name.includes(word)),
  (asked, name) => asked.every((part) => name.some((word) => word.startsWith(part))),
  (asked, name) => areCompatible(nameOf(asked.join(' ')), nameOf(name.join(' '))),
  (asked, name) => asked.every((part) => name.join('').includes(part)),
];

function nearness(asked: Name, name: Name): number {
  const best = asked.map((part) => Math.max(0, ...name.map((word) => similarity(part, word))));
  return best.reduce((sum, each) => sum + each, 0) / asked.length;
}

export function thoseThatFit<Named extends { words: Name }>(asked: Name, all: Named[]): Named[] {
  if (asked.length === 0) return [];
  for (const fits of FITS) {
    const found = all.filter(({ words }) => fits(asked, words));
    if (found.length > 0) return found;
  }
  return [];
}

/** What may have been meant, without any contact details that were misread as part of a name. */
export function nearestNames(asked: Name, names: string[]): string[] {
  return [...new Set(names)]
    .map((name) => ({ name, nearness: nearness(asked, wordsOf(name)) }))
    .filter((each) => each.nearness >= LEAST_SIMILARITY)
    .sort((a, b) => b.nearness - a.nearness)
    .slice(0, MOST_SUGGESTIONS)
    .map(({ name }) => contactHider([])(name));
}

/** Somebody whose resume gives no name is shown by its file's name, and so is sought by it. */
async function namelessIn(tx: Transaction, fileName: string): Promise<{ owner: number }[]> {
  const nameless = await tx.db
    .selectFrom('documents')
    .innerJoin('people', 'people.id', 'documents.person_id')
    .select(['owner_id as owner', 'file'])
    .where('name', 'is', null)
    .execute();
  return nameless.filter(({ file }) => {
    const { base, name } = parse(file.toLowerCase());
    return [base, name].includes(fileName.toLowerCase());
  });
}

export async function findByName(tx: Transaction, text: string): Promise<{ owners: number[]; suggestions: string[] }> {
  const asked = wordsOf(text);
  const names = (await readNames(tx)).map(({ owner, name }) => ({ owner, name, words: wordsOf(name) }));
  const named = thoseThatFit(asked, names);
  const owners = [...new Set((named.length > 0 ? named : await namelessIn(tx, text)).map(({ owner }) => owner))];
  if (owners.length > MOST_PEOPLE) {
    throw new UserError('INVALID_ARGUMENT', `That name fits ${owners.length} people. Give more of it.`);
  }
  if (owners.length > 0) return { owners, suggestions: [] };
  return {
    owners,
    suggestions: nearestNames(
      asked,
      names.map(({ name }) => name),
    ),
  };
}
