import type { PastRound, TableRow } from '../../backend/shapes.ts';
import type { OpenJob } from '../job/job-context.tsx';

export interface Leaver extends PastRound {
  person: TableRow;
}

export interface Members {
  /** Best first. */
  here: TableRow[];
  /** How many more are here, whom the table leaves out. */
  others: number;
  /** By the score with which they left, best first. */
  left: Leaver[];
}

export function membersOf({ job, table, applications, standingOf }: OpenJob, roundId: string): Members {
  const left = table.rows.flatMap((person) => {
    const past = applications.get(person.id)?.past_rounds.find(({ round_id }) => round_id === roundId);
    return past ? [{ ...past, person }] : [];
  });
  return {
    here: table.rows.filter(({ id }) => standingOf(id).stage === roundId),
    others: roundId === job.firstStanding.stage ? table.size - table.rows.length : 0,
    left: left.sort((a, b) => (b.scored?.score ?? 0) - (a.scored?.score ?? 0)),
  };
}
