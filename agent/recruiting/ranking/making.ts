/** Scores everybody in a job, each by the criteria of their own round. Nothing here is held or recorded. */
import { UserError } from '../../../common/errors.ts';
import type { Application, Job } from '../../../servers/history/contract.ts';
import type { Library } from '../../library/library.ts';
import type { Candidate } from '../../library/store/inventory.ts';
import type { Meaning } from '../../library/vectors/meaning.ts';
import { tokensOf } from '../../matching/index/packed.ts';
import type { Nearness } from '../../matching/score/assessment.ts';
import type { PoolScorer } from '../../matching/score/pool.ts';
import { createScorer } from '../../matching/score/scorer.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';
import type { Context } from '../../workspace/context.ts';
import { briefOf, criteriaInRound, type JobBrief } from './brief.ts';
import type { Field } from './field.ts';
import type { Pools } from './pools.ts';
import { bestFirst, byBrief, type Entry, givenStatusesOf, type Ranked, type Ranking } from './ranking.ts';

export interface Method {
  asOf: string;
  /** Waits for the embedding model, and falls back on words if it cannot be had. */
  embeddings: boolean;
}

export interface MakingParts {
  context: Context;
  library: Library;
  meaning: Meaning;
  pools: Pools;
  vocabulary(): Vocabulary;
}

export type Records = Pick<Ranking, 'job' | 'applications'>;
export type UnnumberedRanking = Omit<Ranking, 'revision'>;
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

/** The pool, which remembers what it has judged, takes the first round's criteria: those count for nearly everybody. */
function assessAll(pool: PoolScorer, firstBrief: JobBrief, entries: Entry[]): Ranked[] {
  const pooled = pool.assess(firstBrief, (at) => (entries[at]?.brief === firstBrief ? entries[at].extras : undefined));
  return entries.map(({ candidate, brief, scorer, extras }, at) => {
    const assessment = (brief === firstBrief && pooled[at]) || scorer.assess(candidate.document.packed, extras);
    return { candidate, brief, scorer, extras, assessment };
  });
}

/** By document hash. Embeds whatever is still missing for these people. */
export async function nearnessOf(
  { context, library, meaning }: MakingParts,
  people: Ranked[],
  signal: AbortSignal,
): Promise<Map<string, Nearness>> {
  const nearness = new Map<string, Nearness>();
  for (const [brief, group] of byBrief(people)) {
    const documents = group.map(({ candidate: { document }, assessment, scorer }) => ({
      hash: document.hash,
      quickScore: assessment.score,
      words: tokensOf(document.packed).length,
      load: () => library.load(document.hash),
      doubtsIn: (near: Nearness) => scorer.doubts(document.packed, near),
    }));
    const found = await meaning.refine(brief, documents, {
      signal,
      onProgress: (progress) => context.events.emit({ type: 'progress', ...progress }),
    });
    for (const [hash, near] of found) nearness.set(hash, near);
  }
  return nearness;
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
  const entries = field.candidates.map((candidate) => {
    const application = applications.get(candidate.id);
    const { brief, scorer } = scorerOf(application?.round_id);
    return { candidate, brief, scorer, extras: recordedOf(library, candidate, brief, application) };
  });
  const resumes = field.candidates.map(({ document }) => document.packed);
  const pool = pools.poolFor(job.id, resumes, vocabulary());
  const onWords = assessAll(pool, scorerOf().brief, entries);
  const { brief } = scorerOf(job.round_id);
  const made = { job, applications, brief, files: field.files, embeddings: false, embeddingsFailure: null };
  if (!method.embeddings || onWords.length === 0 || !context.settings.read().embeddings) {
    return { ...made, people: bestFirst(onWords) };
  }
  try {
    const nearness = await nearnessOf(parts, bestFirst(onWords), context.closing);
    const refined = entries.map((entry) => ({
      ...entry,
      extras: { ...entry.extras, nearness: nearness.get(entry.candidate.document.hash) },
    }));
    return { ...made, embeddings: true, people: bestFirst(assessAll(pool, scorerOf().brief, refined)) };
  } catch (error) {
    if (error instanceof UserError) return { ...made, embeddingsFailure: error.message, people: bestFirst(onWords) };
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

/** Scores again those whose answers or corrected statuses have changed. With none, it gives the very same list. */
export function withNewStatuses(library: Library, ranking: UnnumberedRanking, { applications }: Records): Ranked[] {
  if (applications === ranking.applications) return ranking.people;
  const statusesIn = (all: Records['applications'], id: string): string => JSON.stringify(all.get(id)?.statuses ?? []);
  const known = [...applications.keys(), ...ranking.applications.keys()];
  const changed = new Set(known.filter((id) => statusesIn(applications, id) !== statusesIn(ranking.applications, id)));
  if (changed.size === 0) return ranking.people;
  return bestFirst(
    ranking.people.map((person) => {
      const { candidate, brief, scorer } = person;
      if (!changed.has(candidate.id)) return person;
      const extras = { ...person.extras, ...recordedOf(library, candidate, brief, applications.get(candidate.id)) };
      return { ...person, extras, assessment: scorer.assess(candidate.document.packed, extras) };
    }),
  );
}
