/** The choices of each fact's filter, and who passes them. */

import { z } from 'zod';
import { groupsOf, UNKNOWN } from '../../../common/list/row.ts';
import { mapPolitely } from '../../../common/sequences.ts';
import { FACTS, FactKey, factKeys } from './fact-keys.ts';
import type { Glance } from './glance.ts';

/** For each fact, the groups of which a person must be in one. */
export const FactFilter = z.partialRecord(FactKey, z.array(z.string()));
export type FactFilter = z.infer<typeof FactFilter>;

export interface Facet {
  key: FactKey;
  heading: string;
  /** How many people the fact is known of. */
  known: number;
  choices: { group: string; people: number }[];
}

/** A large library has thousands of employers, and the search box finds the rare ones. */
const MOST_CHOICES = 500;

export function passes(glance: Glance, filter: FactFilter): boolean {
  return FactKey.options.every((key) => {
    const wanted = filter[key] ?? [];
    return wanted.length === 0 || groupsOf(glance, key).some((group) => wanted.includes(group));
  });
}

async function facetOf(glances: readonly Glance[], key: FactKey): Promise<Facet> {
  const tallies = new Map<string, { people: number; most: number }>();
  let isOrdered = false;
  await mapPolitely(glances, (glance) => {
    isOrdered ||= glance[key]?.amount !== undefined;
    const amount = glance[key]?.amount ?? Number.MAX_SAFE_INTEGER;
    for (const group of groupsOf(glance, key)) {
      const { people = 0, most = amount } = tallies.get(group) ?? {};
      tallies.set(group, { people: people + 1, most: Math.max(most, amount) });
    }
  });
  const unknown = tallies.get(UNKNOWN)?.people ?? 0;
  tallies.delete(UNKNOWN);
  const choices = [...tallies]
    .sort(([, a], [, b]) => (isOrdered ? a.most - b.most || a.people - b.people : b.people - a.people))
    .slice(0, MOST_CHOICES)
    .map(([group, { people }]) => ({ group, people }));
  return {
    key,
    heading: FACTS[key].heading,
    known: glances.length - unknown,
    choices: unknown > 0 ? [...choices, { group: UNKNOWN, people: unknown }] : choices,
  };
}

export async function facetsOf(glances: readonly Glance[], blind: boolean): Promise<Facet[]> {
  const facets: Facet[] = [];
  for (const key of factKeys(blind)) facets.push(await facetOf(glances, key));
  return facets;
}
