import type { Criterion } from '../../../common/screening.ts';
import type { Application, Decision, Job } from '../../../servers/history/contract.ts';
import type { Candidate, FileAccount } from '../../library/store/inventory.ts';
import { findQuote } from '../../matching/evidence/quote.ts';
import type { JobAd } from '../../matching/job/ad.ts';
import type { Assessment, Brief, Extras, Scorer, UserStatus } from '../../matching/score/assessment.ts';
import type { PoolScorer } from '../../matching/score/pool.ts';

export interface Entry {
  candidate: Candidate;
  /** Their place among the resumes of the ranking's pool. */
  poolIndex: number;
  extras: Extras;
}

export interface Ranked extends Entry {
  assessment: Assessment;
}

/** Everybody in one round of a job, best first. It never changes: a newer one takes its place. */
export interface Ranking {
  /** Higher for each newer ranking. */
  revision: number;
  /** The library's count of merges, corrections and erasures when it was made. */
  peopleRevision: number;
  job: Job;
  roundId: string;
  brief: Brief & { ad: JobAd };
  scorer: Scorer;
  /** Remembers what it has judged, so that edited criteria cost only their own judging. */
  pool: PoolScorer;
  files: FileAccount;
  embeddings: boolean;
  /** Why the ranking is on words alone although meaning was asked for. */
  embeddingsFailure: string | null;
  people: Ranked[];
}

/** What users have set for a person, where the criterion has the same wording, and a model's evidence, while the resume holds it. */
export function userStatusesOf(
  criteria: Criterion[],
  application: Application | undefined,
  resumeText: () => string,
): Map<string, UserStatus> | undefined {
  if (!application?.statuses.length) return undefined;
  const standing = application.statuses.filter(
    ({ source, words }) => source !== 'model' || findQuote(words ?? '', resumeText()),
  );
  const byWording = new Map(standing.map((status) => [status.criterion, status]));
  return new Map(
    criteria.flatMap(({ id, text }) => {
      const status = byWording.get(text);
      return status ? [[id, status]] : [];
    }),
  );
}

/** By candidate id, what was decided in one round. */
export function decisionsIn(roundId: string, applications: Application[]): Map<string, Decision | undefined> {
  return new Map(
    applications.map(({ candidate_id, decisions }) => [
      candidate_id,
      decisions.find((made) => made.round_id === roundId)?.decision,
    ]),
  );
}

export function bestFirst(people: Ranked[]): Ranked[] {
  // Ties fall by path, so that the order of reading never shows.
  return people.toSorted(
    (a, b) => b.assessment.score - a.assessment.score || (a.candidate.file < b.candidate.file ? -1 : 1),
  );
}

/** Takes one entry for each place in the pool, in any order, and returns them best first. */
export function rankAll(pool: PoolScorer, brief: Brief, entries: Entry[]): Ranked[] {
  const inPoolOrder = new Array<Entry>(entries.length);
  for (const entry of entries) inPoolOrder[entry.poolIndex] = entry;
  const assessments = pool.assess(brief, (poolIndex) => inPoolOrder[poolIndex]?.extras);
  return bestFirst(
    inPoolOrder.flatMap(({ candidate, poolIndex, extras }) => {
      const assessment = assessments[poolIndex];
      return assessment ? [{ candidate, poolIndex, extras, assessment }] : [];
    }),
  );
}

export function nameOf({ candidate, extras }: Entry): string | null {
  return extras.corrections?.name ?? candidate.document.name;
}

export function titleOf({ candidate, extras }: Entry): string | null {
  return extras.corrections?.latest_title ?? candidate.document.latestTitle;
}

/** The matcher's flags, and what the way of reading adds to them. */
export function flagsOf({ candidate: { document }, assessment }: Ranked): string[] {
  return [
    ...assessment.flags,
    ...(document.hasHiddenText ? ['Has hidden text, which was not scored'] : []),
    ...(document.source === 'ocr' ? ['Read from a scan, so words may be misread'] : []),
  ];
}
