import type { Span } from '../../../common/document.ts';
import type { Facts } from '../../../common/facts.ts';
import { ToldFacts } from '../../../common/screening.ts';
import { oneLine } from '../../../common/text.ts';
import { type Facet, facetsOf } from '../../library/glance/facets.ts';
import { FACTS, type FactKey, factKeys } from '../../library/glance/fact-keys.ts';
import { type Fact, type Glance, glanceOf } from '../../library/glance/glance.ts';
import type { Library } from '../../library/library.ts';
import type { Ranked } from './entry.ts';
import type { Ranking } from './ranking.ts';
import { rankedAt } from './review.ts';
import { nameless, type Row, rowOf, type Table } from './table.ts';

type ToldKey = keyof ToldFacts;

/** One of the facts that can be told, as it stands for one person. */
export interface FactLine {
  key: ToldKey;
  heading: string;
  /** Null while it is unknown. */
  fact: Fact | null;
  /** The resume's words. Never of a fact that was told, and never in a blind view. */
  quote: string | null;
  /** Null when the resume answers it. It stays once it has been answered. */
  question: string | null;
}

export type FactRow = Row & { glance: Glance };

export interface FactTable extends Table {
  rows: FactRow[];
  facets: Facet[];
}

export function glanceAt({ brief }: Ranking, { candidate, extras }: Ranked, blind: boolean, only?: FactKey[]): Glance {
  return glanceOf(candidate, extras.corrections, { asOf: brief.asOf, blind, only });
}

export function factRowOf(ranking: Ranking, person: Ranked, place: number, blind = false): FactRow {
  const row = { ...rowOf(ranking, person, place), glance: glanceAt(ranking, person, blind) };
  return blind ? nameless(row) : row;
}

export async function withFacts(table: Table, ranking: Ranking, blind = false): Promise<FactTable> {
  const rows = table.rows.map((row) => ({ ...row, glance: glanceAt(ranking, rankedAt(ranking, row.rank - 1), blind) }));
  return {
    ...table,
    rows,
    facets: await facetsOf(
      rows.map(({ glance }) => glance),
      blind,
    ),
  };
}

function spansOf(facts: Facts, key: ToldKey): Span[] {
  const stated = key === 'right_to_work' ? facts.rightToWork : key === 'source' ? [] : [facts[key]];
  return stated.flatMap((fact) => fact?.span ?? []);
}

/** A country alone does not say whether somebody can come in, nor "negotiable" what they want. */
function isSettled(facts: Facts, key: ToldKey): boolean {
  if (key === 'home') return Boolean(facts.home?.town);
  return key === 'pay' ? Boolean(facts.pay?.amount) : spansOf(facts, key).length > 0;
}

export function factSheetOf(library: Library, ranking: Ranking, candidateId: string, blind = false): FactLine[] {
  const person = rankedAt(
    ranking,
    ranking.people.findIndex(({ candidate }) => candidate.id === candidateId),
  );
  const { text, profile } = library.load(person.candidate.document.hash);
  const glance = glanceAt(ranking, person, blind);
  const shown = factKeys(blind);
  return ToldFacts.keyof()
    .options.filter((key) => shown.includes(key))
    .map((key) => {
      const { heading, question = null } = FACTS[key];
      const fact = glance[key] ?? null;
      const spans = blind || fact?.isTold ? [] : spansOf(profile.facts, key);
      const quote = spans.map(({ start, end }) => oneLine(text.slice(start, end))).join(' … ') || null;
      return { key, heading, fact, quote, question: isSettled(profile.facts, key) ? null : question };
    });
}
