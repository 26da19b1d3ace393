import { PROVISIONAL_FLAG } from '../../../common/list/row.ts';
import type { Criterion } from '../../../common/screening.ts';
import { type Application, firstStanding, type Job, type Standing } from '../../../servers/history/contract.ts';
import type { FileAccount } from '../../library/store/inventory.ts';
import { findQuote } from '../../matching/evidence/quote.ts';
import type { JobBrief } from './brief.ts';
import type { Entry, GivenStatus, Ranked } from './entry.ts';
import { leadersAmong, type Order, type Reach } from './order.ts';

/** Everybody in a job, in every stage, best first. It never changes: a newer one takes its place. */
export interface Ranking {
  /** Higher for each ranking with other people or scores, or with others who matter. */
  revision: number;
  job: Job;
  /** By candidate id, of those about whom something is recorded. */
  applications: ReadonlyMap<string, Application>;
  /** Of the furthest round that has begun. */
  brief: JobBrief;
  files: FileAccount;
  embeddings: boolean;
  /** Why the ranking is on words alone although meaning was asked for. */
  embeddingsFailure: string | null;
  /** How many are ranked. */
  size: number;
  /** The top: the leaders, and everybody down to the last who has an application. In a pile, that is all of them. */
  people: Ranked[];
  order: Order;
  /** Gives these people their final scores. On words alone, everybody has. */
  refine(order: Order, reach: Reach): Promise<Order>;
}

export type UnnumberedRanking = Omit<Ranking, 'revision'>;

/** The same ranking, with `people` going at least as far down as this. */
export async function reaching(ranking: Ranking, { count = 0, ids }: Reach): Promise<Ranking> {
  if (ranking.people.length === ranking.size) return ranking;
  return { ...ranking, people: await ranking.order.top({ count: Math.max(count, ranking.people.length), ids }) };
}

/** The same, and with final scores for the best `count` and for `ids`. They may move, but only in what is returned. */
export async function refinedTo(ranking: Ranking, { count = 0, ids = [] }: Reach): Promise<Ranking> {
  const order = await ranking.refine(ranking.order, { count, ids });
  if (order === ranking.order) return reaching(ranking, { count, ids });
  const reach = { count: Math.max(count, ranking.people.length), ids: [...ranking.applications.keys(), ...ids] };
  return { ...ranking, order, people: await order.top(reach) };
}

/** In a library, meaning comes to somebody below the leaders only when they are asked for. */
export function isProvisional({ embeddings }: UnnumberedRanking, { extras }: Ranked): boolean {
  return embeddings && !extras.nearness;
}

export function leadersOf({ people, size }: UnnumberedRanking): Ranked[] {
  return people.slice(0, leadersAmong(size));
}

/** The leaders, and whoever has an application. The window starts with these, and the history keeps no others. */
export function whoMatter({ people, size, applications }: Ranking): { person: Ranked; place: number }[] {
  const leaders = leadersAmong(size);
  return people.flatMap((person, place) =>
    place < leaders || applications.has(person.candidate.id) ? { person, place } : [],
  );
}

export function reachOfWhoMatter({ size, applications }: Pick<Ranking, 'size' | 'applications'>): Required<Reach> {
  return { count: leadersAmong(size), ids: [...applications.keys()] };
}

export function standingOf(
  { job, applications }: Pick<Ranking, 'job' | 'applications'>,
  candidateId: string,
): Standing {
  const { stage, stage_name, finished, decision, by } = applications.get(candidateId) ?? firstStanding(job);
  return { stage, stage_name, finished, decision, ...(by && { by }) };
}

/**
 * By criterion id. What a person set follows its criterion through a rewording, and returns to one that is added again in
 * the same words. A model's evidence holds only for the wording that it read, and while the resume has its quote.
 */
export function givenStatusesOf(
  criteria: Criterion[],
  application: Application | undefined,
  resumeText: () => string,
): Map<string, GivenStatus> | undefined {
  if (!application?.statuses.length) return undefined;
  const byPerson = application.statuses.filter(({ source }) => source !== 'model');
  const byModel = application.statuses.filter(
    ({ source, words }) => source === 'model' && findQuote(words ?? '', resumeText()),
  );
  return new Map(
    criteria.flatMap(({ id, text }) => {
      const given =
        byPerson.find(({ criterion_id }) => criterion_id === id) ??
        [...byModel, ...byPerson].findLast(({ criterion }) => criterion === text);
      return given ? [[id, { ...given, earlierWording: given.criterion === text ? null : given.criterion }]] : [];
    }),
  );
}

export function byBrief(people: Ranked[]): Map<JobBrief, Ranked[]> {
  const groups = new Map<JobBrief, Ranked[]>();
  for (const person of people) if (!groups.get(person.brief)?.push(person)) groups.set(person.brief, [person]);
  return groups;
}

export function nameOf({ candidate, extras }: Entry): string | null {
  return extras.corrections?.name ?? candidate.document.name;
}

export function titleOf({ candidate, extras }: Entry): string | null {
  return extras.corrections?.latest_title ?? candidate.document.latestTitle;
}

/** The matcher's flags, and what the way of reading adds to them. */
export function flagsOf(ranking: Ranking, person: Ranked): string[] {
  const { document } = person.candidate;
  return [
    ...(isProvisional(ranking, person) ? [PROVISIONAL_FLAG] : []),
    ...person.assessment.flags,
    ...(document.hasHiddenText ? ['Has hidden text, which was not scored'] : []),
    ...(document.source === 'ocr' ? ['Read from a scan, so words may be misread'] : []),
  ];
}
