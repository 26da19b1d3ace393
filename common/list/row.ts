/** The window arranges and counts the rows that it holds, and the agent those that it does not. Both go by this folder. */
import type { Status, Verdict } from '../screening.ts';

export interface ListedRow {
  rank: number;
  id: string;
  name: string | null;
  title: string | null;
  file: string;
  years: number | null;
  score: number;
  verdict: Verdict;
  /** In the order of the table's criteria. Those of a round that the person has not reached have none. */
  statuses: Status[];
  glance: Partial<Record<string, { groups: string[]; amount?: number }>>;
}

export const PROVISIONAL_FLAG = 'Provisional score, on words alone: open the resume for the final one';

/** The choice of a fact's filter for those of whom it is not known. */
export const UNKNOWN = 'Unknown';

export function groupsOf(glance: ListedRow['glance'], key: string): string[] {
  return glance[key]?.groups ?? [UNKNOWN];
}
