import { type Job, type Stage, stageIndex } from '../../../servers/history/contract.ts';
import { type Ranking, standingOf } from '../ranking/ranking.ts';

/** Who would go from one round into the next. */
export interface Proposal {
  /** Null in the last round. */
  nextRound: Stage | null;
  /** Unless they were named, those whom the user marked for it; when there are none, the best-ranked in their round. */
  basis: 'named' | 'advanced' | 'top';
  candidateIds: string[];
}

export interface Wanted {
  top: number;
  /** The round that they would leave. By default, the one that is due. */
  roundId?: string;
  named?: string[];
}

function roundAfter({ rounds }: Job, index: number): Stage | null {
  const next = index < 0 ? undefined : rounds[index + 1];
  return next ? { id: next.id, name: next.name } : null;
}

/** The furthest in which somebody is marked for the next; or else the first whose next has not begun. */
function roundMeant({ job, applications }: Ranking): number {
  const marked = new Set(
    [...applications.values()].flatMap(({ stage, decision }) => (decision === 'advance' ? stage : [])),
  );
  const withMarks = job.rounds.slice(0, -1).findLastIndex(({ id }) => marked.has(id));
  return withMarks < 0 ? job.rounds.findIndex((_, at) => !job.rounds[at + 1]?.started_at) : withMarks;
}

export function proposalFor(ranking: Ranking, { top, roundId, named }: Wanted): Proposal {
  if (named) return { nextRound: nextRoundFor(ranking, named), basis: 'named', candidateIds: named };
  const { job, people } = ranking;
  const from = roundId === undefined ? roundMeant(ranking) : stageIndex(job, roundId);
  const ids = people
    .map(({ candidate }) => candidate.id)
    .filter((id) => standingOf(ranking, id).stage === job.rounds[from]?.id);
  const advanced = ids.filter((id) => standingOf(ranking, id).decision === 'advance');
  const nextRound = roundAfter(job, from);
  if (advanced.length > 0) return { nextRound, basis: 'advanced', candidateIds: advanced };
  return { nextRound, basis: 'top', candidateIds: ids.slice(0, top) };
}

/** The round after that of the person among these who is least far on. */
export function nextRoundFor(ranking: Ranking, candidateIds: string[]): Stage | null {
  const stages = new Set(candidateIds.map((id) => standingOf(ranking, id).stage));
  return roundAfter(
    ranking.job,
    ranking.job.rounds.findIndex(({ id }) => stages.has(id)),
  );
}
