import type { Criterion } from '../../../common/screening.ts';
import { mapPolitely } from '../../../common/sequences.ts';
import type { Standing } from '../../../servers/history/contract.ts';
import type { Library } from '../../library/library.ts';
import type { Meaning } from '../../library/vectors/meaning.ts';
import type { Context } from '../../workspace/context.ts';
import type { Vocabularies } from '../../workspace/vocabularies.ts';
import { settled } from '../jobs/criteria.ts';
import { type Report, reportOf } from '../reports/report.ts';
import { type Audit, auditOf } from './audit.ts';
import { type Census, censusOf } from './census.ts';
import { type FactLine, type FactRow, type FactTable, factRowOf, factSheetOf, withFacts } from './fact-sheet.ts';
import { type MustHaveCost, nearMissesOf } from './near-misses.ts';
import type { Reach } from './order.ts';
import {
  type Listing,
  othersListed,
  type Page,
  type PageRequest,
  pageOf,
  type Remainder,
  remainderOf,
} from './pages.ts';
import { type Preview, previewOf } from './preview.ts';
import type { Ranker } from './ranker.ts';
import { type Ranking, reaching, refinedTo, standingOf } from './ranking.ts';
import { type Comparison, comparisonOf, type Review, rankedAt, reviewOf } from './review.ts';
import { type Suggestion, suggestionsOf } from './suggestions.ts';
import { nameless, rowOf, type Table, tableOf } from './table.ts';
import type { News, Updates } from './updates.ts';

export interface View {
  jobId: string;
  /** One that the caller has had made, in place of the job's living ranking. */
  ranking?: Ranking;
  /** Leaves out names, file names and contacts. */
  blind?: boolean;
}

/** The ways of looking at a job's latest ranking. They record nothing but the verdict of somebody who is opened. */
export interface Rankings {
  /** With a `reach`, it has every row from the top down to there. */
  table(view: View, reach?: Reach): Promise<Table>;
  /** Like `factTable`, it has facts that are not for a language model. */
  page(view: View, request: PageRequest): Promise<Page>;
  /** Null for somebody who is not in the job. */
  row(view: View, candidateId: string): Promise<FactRow | null>;
  remainder(view: View): Promise<Remainder>;
  /** How many of the remainder pass the filters. It waits until everybody has been judged. */
  othersListed(view: View, listing: Listing): Promise<number>;
  /** How many are in each stage, and the verdicts of one stage or of all. */
  census(view: View, stage: string | null): Promise<Census>;
  /** Tells where anybody stands, by their id. */
  standings(view: View): Promise<(candidateId: string) => Standing>;
  /** The table with each person's facts, which are not for a language model. */
  factTable(view: View): Promise<FactTable>;
  facts(view: View, candidateId: string): Promise<FactLine[]>;
  news(view: View): Promise<News>;
  review(view: View, candidateId: string): Promise<Review>;
  compare(view: View, candidateIds: string[]): Promise<Comparison>;
  /** Takes all of the job's criteria, as edited, and gives what saving them would. */
  preview(view: View, criteria: Criterion[]): Promise<Preview>;
  nearMisses(view: View): Promise<MustHaveCost[]>;
  /** Changes to the criteria that would explain the decisions so far, or the client's feedback. */
  suggestions(view: View): Promise<Suggestion[]>;
  /** With the evidence of the best `quoted` people. */
  report(view: View, quoted: number): Promise<Report>;
  audit(view: View): Promise<Audit>;
}

interface Parts {
  library: Library;
  meaning: Meaning;
  ranker: Ranker;
  updates: Updates;
  vocabularies: Vocabularies;
}

export function createRankings(context: Context, { library, meaning, ranker, updates, vocabularies }: Parts): Rankings {
  async function latest({ jobId, ranking }: View, reach?: Reach): Promise<Ranking> {
    const now = ranking ?? (await ranker.latest(jobId));
    return reach ? reaching(now, reach) : now;
  }
  const final = async (view: View, reach: Reach): Promise<Ranking> => refinedTo(await latest(view), reach);
  const shown = <Person extends { name: string | null; file: string }>(view: View, people: Person[]): Person[] =>
    view.blind ? people.map(nameless) : people;

  async function table(view: View, reach?: Reach): Promise<Table> {
    const ranking = await latest(view, reach);
    const all = tableOf(
      ranking,
      reach && (await mapPolitely(ranking.people, (person, place) => rowOf(ranking, person, place))),
    );
    return { ...all, rows: shown(view, all.rows) };
  }

  return {
    table,
    page: async (view, request) => pageOf(await latest(view), request, view.blind),
    async row(view, candidateId) {
      const ranking = await final(view, { ids: [candidateId] });
      const place = ranking.people.findIndex(({ candidate }) => candidate.id === candidateId);
      return place < 0 ? null : factRowOf(ranking, rankedAt(ranking, place), place, view.blind);
    },
    remainder: async (view) => remainderOf(await latest(view), view.blind),
    othersListed: async (view, listing) => othersListed(await latest(view), listing, view.blind),
    census: async (view, stage) => censusOf(context, await latest(view), stage),
    async factTable(view) {
      const ranking = await latest(view);
      return withFacts(await table({ ...view, ranking }), ranking, view.blind);
    },
    async standings(view) {
      const ranking = await latest(view);
      return (candidateId) => standingOf(ranking, candidateId);
    },
    facts: async (view, candidateId) =>
      factSheetOf(library, await latest(view, { ids: [candidateId] }), candidateId, view.blind),
    news: ({ jobId }) => updates.newsOf(jobId),
    async review(view, candidateId) {
      const ranking = await final(view, { ids: [candidateId] });
      await ranker.afterLook(ranking, [candidateId]);
      return reviewOf(library, ranking, candidateId, view.blind);
    },
    compare: async (view, candidateIds) =>
      comparisonOf(library, await final(view, { ids: candidateIds }), candidateIds, view.blind),
    async preview(view, criteria) {
      const ranking = await latest(view);
      const preview = previewOf(ranking, await ranker.trial(ranking, settled(ranking.job, criteria)));
      return { ...preview, moves: shown(view, preview.moves) };
    },
    async nearMisses(view) {
      const costs = await nearMissesOf(library, ranker, await latest(view));
      return costs.map((cost) => ({ ...cost, oneShort: shown(view, cost.oneShort) }));
    },
    report: async (view, quoted) =>
      reportOf(library, await final(view, { count: quoted }), { chosen: quoted, blind: view.blind }),
    suggestions: async (view) => suggestionsOf(library, await latest(view), vocabularies.current()),
    audit: async (view) => auditOf(await latest(view), { library, meaning, vocabulary: vocabularies.shipped() }),
  };
}
