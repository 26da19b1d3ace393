import type { PastRound, TableRow } from '../../backend/shapes.ts';
import type { RankingData } from '../job/ranking-data.ts';

export interface Leaver extends PastRound {
  person: TableRow;
}

export interface Members {
  /** Best first. */
  here: TableRow[];
  /** By the score with which they left, best first. */
  left: Leaver[];
}

export function membersOf({ table, applications, standingOf }: RankingData, roundId: string): Members {
  const left = table.rows.flatMap((person) => {
    const past = applications.get(person.id)?.past_rounds.find(({ round_id }) => round_id === roundId);
    return past ? [{ ...past, person }] : [];
  });
  return {
    here: table.rows.filter(({ id }) => standingOf(id).stage === roundId),
    left: left.sort((a, b) => (b.scored?.score ?? 0) - (a.scored?.score ?? 0)),
  };
}
