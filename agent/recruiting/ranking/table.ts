import type { ListedRow } from '../../../common/list/row.ts';
import type { Criterion } from '../../../common/screening.ts';
import type { FileAccount } from '../../library/store/inventory.ts';
import { maskOf } from '../../matching/masking/resume-mask.ts';
import type { Ranked } from './entry.ts';
import { flagsOf, isProvisional, nameOf, type Ranking, titleOf, whoMatter } from './ranking.ts';

/** One person's line of a ranking. */
export interface Row extends Omit<ListedRow, 'glance'> {
  /** On words alone, in a ranking that uses meaning. */
  provisional: boolean;
  blockers: string[];
  flags: string[];
}

export interface Table {
  revision: number;
  asOf: string;
  embeddings: boolean;
  criteria: Criterion[];
  files: FileAccount;
  /** How many are ranked. */
  size: number;
  /** The job had a recorded ranking when this table was made, so it is not one of those that grow during a first reading. */
  isRecorded: boolean;
  /** Of those who matter, unless more were asked for. In a pile of applicants that is everybody. */
  rows: Row[];
}

export function rowOf(ranking: Ranking, person: Ranked, index: number): Row {
  const { id, file } = person.candidate;
  const { years, score, verdict, statuses, blockers } = person.assessment;
  const [name, title, flags] = [nameOf(person), titleOf(person), flagsOf(ranking, person)];
  const provisional = isProvisional(ranking, person);
  return { rank: index + 1, id, name, title, file, years, score, provisional, verdict, statuses, blockers, flags };
}

/** A title is masked too, since what was read as one may be anything. */
export function nameless<Person extends Pick<Row, 'name' | 'file'> & Partial<Pick<Row, 'title'>>>(
  person: Person,
): Person {
  const { name, file, title } = person;
  return { ...person, name: null, file: '', ...(title && { title: maskOf({ names: [name], file }).line(title) }) };
}

/** The counts and the reasons stay. A message may repeat its file's name. */
export function withoutFileNames(files: FileAccount): FileAccount {
  const masked = (file: string, words: string): string => maskOf({ names: [], file }).line(words);
  return {
    ...files,
    problems: files.problems.map((one) => ({ ...one, file: '', message: masked(one.file, one.message) })),
    notRanked: files.notRanked.map((one) => ({ ...one, file: '' })),
  };
}

export function tableOf(
  ranking: Ranking,
  rows = whoMatter(ranking).map(({ person, place }) => rowOf(ranking, person, place)),
): Table {
  const { revision, job, brief, embeddings, files, size } = ranking;
  const isRecorded = job.latest_run !== null;
  return { revision, asOf: brief.asOf, embeddings, criteria: brief.criteria, files, size, isRecorded, rows };
}
