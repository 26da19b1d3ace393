/** What other criteria would do to a ranking. Nothing here is recorded. */
import type { Criterion, Verdict } from '../../../common/screening.ts';
import type { UnnumberedRanking } from './making.ts';
import { nameOf, type Ranked } from './ranking.ts';

interface Place {
  rank: number;
  score: number;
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
  up: number;
  down: number;
  verdicts: Record<'before' | 'after', Record<Verdict, number>>;
  /** By criterion id, how many people meet it. */
  met: Record<string, number>;
  /** The moves that end or begin nearest the top. */
  moves: Move[];
}

const MOVES_SHOWN = 12;

function countVerdicts(people: Ranked[]): Record<Verdict, number> {
  const counts = { go: 0, maybe: 0, no_go: 0 };
  for (const { assessment } of people) counts[assessment.verdict]++;
  return counts;
}

/** One pass over the people: a pass for each criterion is slow in a large library. */
function countMet(criteria: Criterion[], people: Ranked[]): Preview['met'] {
  const counts = criteria.map(() => 0);
  for (const { assessment } of people) {
    assessment.statuses.forEach((status, at) => {
      if (status === 'met') counts[at] = (counts[at] ?? 0) + 1;
    });
  }
  return Object.fromEntries(criteria.map(({ id }, at) => [id, counts[at] ?? 0]));
}

function placeIn(people: Ranked[], id: string): Place | undefined {
  const place = people.findIndex(({ candidate }) => candidate.id === id);
  const assessment = people[place]?.assessment;
  return assessment && { rank: place + 1, score: assessment.score, verdict: assessment.verdict };
}

/** Goes down both lists together, and stops when it has enough. */
function movesNearestTheTop(earlier: Ranked[], later: Ranked[]): Move[] {
  const moves = new Map<string, Move>();
  for (const [place, now] of later.entries()) {
    const then = earlier[place] ?? now;
    if (then.candidate.id === now.candidate.id && then.assessment.verdict === now.assessment.verdict) continue;
    for (const person of [now, then]) {
      const { id, file } = person.candidate;
      const [before, after] = [placeIn(earlier, id), placeIn(later, id)];
      if (before && after) moves.set(id, { id, name: nameOf(person), file, before, after });
    }
    if (moves.size >= MOVES_SHOWN) break;
  }
  return [...moves.values()].slice(0, MOVES_SHOWN);
}

export function previewOf(ranking: UnnumberedRanking, { people, brief }: UnnumberedRanking): Preview {
  const placesBefore = new Map(ranking.people.map(({ candidate }, place) => [candidate.id, place]));
  const shifts = people.map(({ candidate }, place) => (placesBefore.get(candidate.id) ?? place) - place);
  return {
    up: shifts.filter((shift) => shift > 0).length,
    down: shifts.filter((shift) => shift < 0).length,
    verdicts: { before: countVerdicts(ranking.people), after: countVerdicts(people) },
    met: countMet(brief.criteria, people),
    moves: movesNearestTheTop(ranking.people, people),
  };
}
