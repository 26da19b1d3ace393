import type { Criterion, Status, Verdict } from '../../../common/screening.ts';
import type { FileAccount } from '../../library/store/inventory.ts';
import { flagsOf, nameOf, type Ranked, type Ranking, titleOf } from './ranking.ts';

/** One person's line of a ranking. */
export interface Row {
  rank: number;
  id: string;
  name: string | null;
  title: string | null;
  file: string;
  years: number | null;
  score: number;
  verdict: Verdict;
  /** One for each of the table's criteria, in their order. */
  statuses: Status[];
  blockers: string[];
  flags: string[];
}

export interface Table {
  revision: number;
  roundId: string;
  asOf: string;
  embeddings: boolean;
  criteria: Criterion[];
  files: FileAccount;
  rows: Row[];
}

export function rowOf(person: Ranked, index: number): Row {
  const { id, file } = person.candidate;
  const { years, score, verdict, statuses, blockers } = person.assessment;
  const [name, title, flags] = [nameOf(person), titleOf(person), flagsOf(person)];
  return { rank: index + 1, id, name, title, file, years, score, verdict, statuses, blockers, flags };
}

export function nameless<Person extends Pick<Row, 'name' | 'file'>>(person: Person): Person {
  return { ...person, name: null, file: '' };
}

export function tableOf({ revision, roundId, brief, embeddings, files, people }: Ranking): Table {
  return { revision, roundId, asOf: brief.asOf, embeddings, criteria: brief.criteria, files, rows: people.map(rowOf) };
}
