/** What other criteria would do to a ranking. Nothing here is recorded. */
import type { Criterion, Verdict } from '../../../common/screening.ts';
import type { Extras } from '../../matching/score/assessment.ts';
import { criteriaInRound } from './brief.ts';
import { nameOf, type Ranked, type Ranking, rankAll } from './ranking.ts';

interface Standing {
  rank: number;
  score: number;
  verdict: Verdict;
}

export interface Move {
  id: string;
  name: string | null;
  file: string;
  before: Standing;
  after: Standing;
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

/** Carries over what is known for each criterion whose wording is unchanged. */
export function carryOver(before: Criterion[], after: Criterion[]): (extras: Extras) => Extras {
  const places = after.map(({ text }) => before.findIndex((criterion) => criterion.text === text));
  return ({ nearness, statuses, corrections }) => ({
    corrections,
    nearness: nearness?.sentences
      ? { ...nearness, sentences: places.map((place) => nearness.sentences?.[place] ?? { sentence: 0, cosine: 0 }) }
      : nearness,
    statuses:
      statuses &&
      new Map(
        after.flatMap(({ id }, index) => {
          const status = statuses.get(before[places[index] ?? -1]?.id ?? '');
          return status ? [[id, status]] : [];
        }),
      ),
  });
}

function standingIn(people: Ranked[], poolIndex: number): Standing | undefined {
  const place = people.findIndex((person) => person.poolIndex === poolIndex);
  const assessment = people[place]?.assessment;
  return assessment && { rank: place + 1, score: assessment.score, verdict: assessment.verdict };
}

/** Goes down both lists together, and stops when it has enough. */
function movesNearestTheTop(earlier: Ranked[], later: Ranked[]): Move[] {
  const moves = new Map<number, Move>();
  for (const [place, now] of later.entries()) {
    const then = earlier[place] ?? now;
    if (then.poolIndex === now.poolIndex && then.assessment.verdict === now.assessment.verdict) continue;
    for (const person of [now, then]) {
      const { poolIndex, candidate } = person;
      const [before, after] = [standingIn(earlier, poolIndex), standingIn(later, poolIndex)];
      if (before && after)
        moves.set(poolIndex, { id: candidate.id, name: nameOf(person), file: candidate.file, before, after });
    }
    if (moves.size >= MOVES_SHOWN) break;
  }
  return [...moves.values()].slice(0, MOVES_SHOWN);
}

export function previewOf(ranking: Ranking, edited: Criterion[]): Preview {
  const criteria = criteriaInRound(ranking.job, ranking.roundId, edited);
  const carry = carryOver(ranking.brief.criteria, criteria);
  const entries = ranking.people.map(({ candidate, poolIndex, extras }) => ({
    candidate,
    poolIndex,
    extras: carry(extras),
  }));
  const people = rankAll(ranking.pool, { ...ranking.brief, criteria }, entries);
  const placesBefore = new Int32Array(people.length);
  for (const [place, { poolIndex }] of ranking.people.entries()) placesBefore[poolIndex] = place;
  const shifts = people.map(({ poolIndex }, place) => (placesBefore[poolIndex] ?? place) - place);
  return {
    up: shifts.filter((shift) => shift > 0).length,
    down: shifts.filter((shift) => shift < 0).length,
    verdicts: { before: countVerdicts(ranking.people), after: countVerdicts(people) },
    met: countMet(criteria, people),
    moves: movesNearestTheTop(ranking.people, people),
  };
}
