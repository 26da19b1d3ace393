/** Scores the people of a job, each by the criteria of their own round. Nothing here is held or recorded. */
import { UserError } from '../../../common/errors.ts';
import type { Application, Job } from '../../../servers/history/contract.ts';
import type { Library } from '../../library/library.ts';
import type { Candidate } from '../../library/store/stock.ts';
import { createScorer } from '../../matching/score/scorer.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';
import { briefOf, criteriaInRound, type JobBrief } from './brief.ts';
import type { Entry } from './entry.ts';
import type { Field } from './field.ts';
import { Order } from './order.ts';
import type { Pools } from './pools.ts';
import { givenStatusesOf, leadersOf, type Ranking, reachOfWhoMatter, type UnnumberedRanking } from './ranking.ts';
import { type RefiningParts, refined } from './refining.ts';
import { Scan } from './scan.ts';

export interface Method {
  asOf: string;
  /** Waits for the embedding model, and falls back on words if it cannot be had. */
  embeddings: boolean;
  /** For a trial, in which nobody else's rank is shown. */
  leadersOnly?: boolean;
}

export interface MakingParts extends RefiningParts {
  pools: Pools;
  vocabulary(): Vocabulary;
}

export type Records = Pick<Ranking, 'job' | 'applications'>;
type RoundScorer = Pick<Entry, 'brief' | 'scorer'>;

/** Rounds with the same criteria share one scorer. */
function scorersFor(job: Job, asOf: string, vocabulary: Vocabulary): (roundId?: string) => RoundScorer {
  const bySize = new Map<number, RoundScorer>();
  const sizes = new Map(job.rounds.map(({ id }) => [id, criteriaInRound(job, id).length]));
  return (roundId = job.rounds[0]?.id ?? '') => {
    const size = sizes.get(roundId) ?? 0;
    const known = bySize.get(size);
    if (known) return known;
    const brief = briefOf(job, roundId, asOf);
    const made = { brief, scorer: createScorer(brief, vocabulary) };
    bySize.set(size, made);
    return made;
  };
}

function recordedOf(
  library: Library,
  candidate: Candidate,
  brief: JobBrief,
  application?: Application,
): Entry['extras'] {
  return {
    statuses: givenStatusesOf(brief.criteria, application, () => library.load(candidate.document.hash).text),
    corrections: library.correctionsOf(candidate.id),
  };
}

/** Those whom the first round's criteria and their resume's words do not settle. */
function singledOut(
  library: Library,
  { applications }: Records,
  field: Field,
  scorerOf: (roundId?: string) => RoundScorer,
): Entry[] {
  return [...new Set([...applications.keys(), ...library.corrected()])].flatMap((id) => {
    const [candidate, application] = [field.find(id), applications.get(id)];
    if (!candidate) return [];
    const { brief, scorer } = scorerOf(application?.round_id);
    const extras = recordedOf(library, candidate, brief, application);
    const isPlain = brief === scorerOf().brief && !extras.statuses && !extras.corrections;
    return isPlain ? [] : { candidate, brief, scorer, extras };
  });
}

export async function make(
  parts: MakingParts,
  records: Records,
  field: Field,
  method: Method,
): Promise<UnnumberedRanking> {
  const { context, library, pools, vocabulary } = parts;
  const { job, applications } = records;
  const scorerOf = scorersFor(job, method.asOf, vocabulary());
  const pool = pools.poolFor(job.id, scorerOf().brief, vocabulary());
  const scan = new Scan(field.candidates, { ...scorerOf(), pool, library, signal: context.closing });
  const onWords = await new Order(field, scan).with(singledOut(library, records, field, scorerOf));
  const { size } = onWords;
  const matter = reachOfWhoMatter({ size, applications });

  /** If the models fail later on, the scores that they have not reached stay marked as provisional. */
  const refine: Ranking['refine'] = (order, reach) =>
    refined(parts, order, reach, context.closing).catch((error: unknown) => {
      if (error instanceof UserError) return order;
      throw error;
    });

  async function rankingBy(order: Order, embeddingsFailure: string | null = null): Promise<UnnumberedRanking> {
    const { brief } = scorerOf(job.round_id);
    const people = await order.top(method.leadersOnly ? { count: matter.count } : matter);
    const embeddings = order !== onWords;
    const made = { job, applications, brief, files: field.files, embeddings, embeddingsFailure, size, people, order };
    return { ...made, refine: embeddings ? refine : async (same) => same };
  }

  if (!method.embeddings || !context.settings.read().embeddings) return rankingBy(onWords);
  try {
    return await rankingBy(await refined(parts, onWords, matter, context.closing));
  } catch (error) {
    if (error instanceof UserError) return rankingBy(onWords, error.message);
    throw error;
  }
}

/** Whether the new records give anybody other criteria, or the job another title or other folders. */
export function needsMakingAgain(before: Records, after: Records): boolean {
  function basisOf({ job, applications }: Records): string {
    const sizes = new Map(job.rounds.map(({ id }) => [id, criteriaInRound(job, id).length]));
    const firstSize = criteriaInRound(job, null).length;
    const judgedOnMore = [...applications.values()]
      .map(({ candidate_id, round_id }) => [candidate_id, sizes.get(round_id)])
      .filter(([, size]) => size !== firstSize);
    return JSON.stringify([
      job.title,
      job.folders,
      job.criteria_version,
      criteriaInRound(job, job.round_id),
      judgedOnMore,
    ]);
  }
  return before.applications !== after.applications && basisOf(before) !== basisOf(after);
}

/**
 * Scores again those whose answers or corrected statuses have changed, and goes down to the last who has an application now.
 * With nothing of the kind, it gives the very same list.
 */
export async function withNewRecords(
  library: Library,
  ranking: Ranking,
  { applications }: Records,
): Promise<Pick<Ranking, 'order' | 'people'>> {
  if (applications === ranking.applications) return ranking;
  const statusesIn = (all: Records['applications'], id: string): string => JSON.stringify(all.get(id)?.statuses ?? []);
  const known = [...new Set([...applications.keys(), ...ranking.applications.keys()])];
  const changed = known
    .filter((id) => statusesIn(applications, id) !== statusesIn(ranking.applications, id))
    .flatMap((id) => ranking.order.find(id) ?? [])
    .map((person) => {
      const { candidate, brief, extras } = person;
      const recorded = recordedOf(library, candidate, brief, applications.get(candidate.id));
      return { ...person, extras: { ...extras, ...recorded } };
    });
  const leaders = new Set(leadersOf(ranking).map(({ candidate }) => candidate.id));
  const comesOrGoes = (id: string): boolean =>
    ranking.applications.has(id) !== applications.has(id) &&
    !leaders.has(id) &&
    ranking.order.field.find(id) !== undefined;
  if (changed.length === 0 && !known.some(comesOrGoes)) return ranking;
  const matter = reachOfWhoMatter({ size: ranking.size, applications });
  const order = await ranking.refine(await ranking.order.with(changed), matter);
  return { order, people: [...(await order.top(matter))] };
}
