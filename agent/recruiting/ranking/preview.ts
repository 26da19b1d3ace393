/** What other criteria would do to a ranking's leaders. Nothing here is recorded. */
import type { Criterion, Verdict } from '../../../common/screening.ts';
import type { Ranked } from './entry.ts';
import { isProvisional, leadersOf, nameOf, type UnnumberedRanking } from './ranking.ts';

interface Place {
  /** Null below the leaders. */
  rank: number | null;
  score: number;
  provisional: boolean;
  verdict: Verdict;
}

export interface Move {
  id: string;
  name: string | null;
  file: string;
  before: Place;
  after: Place;
}

export interface Preview {
  /** How many leaders the counts are of. In a pile of applicants that is everybody. */
  among: number;
  isEverybody: boolean;
  up: number;
  down: number;
  verdicts: Record<'before' | 'after', Record<Verdict, number>>;
  /** By criterion id, how many people meet it. */
  met: Record<string, number>;
  /** The moves that end or begin nearest the top. */
  moves: Move[];
}

/** A ranking's leaders, and where anybody stands in it. */
interface Side {
  leaders: Ranked[];
  placeOf(id: string): Place | undefined;
}

const MOVES_SHOWN = 12;

function sideOf(ranking: UnnumberedRanking): Side {
  const leaders = leadersOf(ranking);
  const places = new Map(leaders.map(({ candidate }, place) => [candidate.id, place]));
  return {
    leaders,
    placeOf(id) {
      const place = places.get(id);
      const person = leaders[place ?? -1] ?? ranking.order.find(id);
      if (!person) return undefined;
      const { score, verdict } = person.assessment;
      return {
        rank: place === undefined ? null : place + 1,
        score,
        provisional: isProvisional(ranking, person),
        verdict,
      };
    },
  };
}

function countVerdicts({ leaders }: Side): Record<Verdict, number> {
  const counts = { go: 0, maybe: 0, no_go: 0 };
  for (const { assessment } of leaders) counts[assessment.verdict]++;
  return counts;
}

function countMet(criteria: Criterion[], { leaders }: Side): Preview['met'] {
  const meeting = (at: number): number => leaders.filter(({ assessment }) => assessment.statuses[at] === 'met').length;
  return Object.fromEntries(criteria.map(({ id }, at) => [id, meeting(at)]));
}

/** How many of one side's leaders stand lower on the other. */
function countHigher({ leaders }: Side, other: Side): number {
  return leaders.filter(({ candidate }, place) => {
    const there = other.placeOf(candidate.id);
    return there && (there.rank === null || there.rank > place + 1);
  }).length;
}

/** Goes down both lists together, and stops when it has enough. */
function movesNearestTheTop(earlier: Side, later: Side): Move[] {
  const moves = new Map<string, Move>();
  for (const [place, now] of later.leaders.entries()) {
    const then = earlier.leaders[place] ?? now;
    if (then.candidate.id === now.candidate.id && then.assessment.verdict === now.assessment.verdict) continue;
    for (const person of [now, then]) {
      const { id, file } = person.candidate;
      const [before, after] = [earlier.placeOf(id), later.placeOf(id)];
      if (before && after) moves.set(id, { id, name: nameOf(person), file, before, after });
    }
    if (moves.size >= MOVES_SHOWN) break;
  }
  return [...moves.values()].slice(0, MOVES_SHOWN);
}

export function previewOf(ranking: UnnumberedRanking, trial: UnnumberedRanking): Preview {
  const [before, after] = [sideOf(ranking), sideOf(trial)];
  return {
    among: after.leaders.length,
    isEverybody: after.leaders.length === trial.size,
    up: countHigher(after, before),
    down: countHigher(before, after),
    verdicts: { before: countVerdicts(before), after: countVerdicts(after) },
    met: countMet(trial.brief.criteria, after),
    moves: movesNearestTheTop(before, after),
  };
}
