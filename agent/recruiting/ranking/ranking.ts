import type { Criterion } from '../../../common/screening.ts';
import { type Application, firstStanding, type Job, type Standing } from '../../../servers/history/contract.ts';
import type { Candidate, FileAccount } from '../../library/store/inventory.ts';
import { findQuote } from '../../matching/evidence/quote.ts';
import type { Assessment, Extras, Scorer, UserStatus } from '../../matching/score/assessment.ts';
import type { JobBrief } from './brief.ts';

/** A status from outside the matcher. `earlierWording` is what it was given for, if the criterion has been reworded since. */
export type GivenStatus = UserStatus & { earlierWording: string | null };

export interface Entry {
  candidate: Candidate;
  /** Of their own round. Its criteria are the first of the ranking's, so the same place means the same criterion. */
  brief: JobBrief;
  scorer: Scorer;
  extras: Extras & { statuses?: ReadonlyMap<string, GivenStatus> };
}

export interface Ranked extends Entry {
  assessment: Assessment;
}

/** Everybody in a job, in every stage, best first. It never changes: a newer one takes its place. */
export interface Ranking {
  /** Higher for each ranking with other people or scores. A decision alone does not raise it. */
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
  people: Ranked[];
}

export function standingOf(
  { job, applications }: Pick<Ranking, 'job' | 'applications'>,
  candidateId: string,
): Standing {
  const { stage, stage_name, finished, decision } = applications.get(candidateId) ?? firstStanding(job);
  return { stage, stage_name, finished, decision };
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

export function bestFirst(people: Ranked[]): Ranked[] {
  // Ties fall by path, so that the order of reading never shows.
  return people.toSorted(
    (a, b) => b.assessment.score - a.assessment.score || (a.candidate.file < b.candidate.file ? -1 : 1),
  );
}

export function nameOf({ candidate, extras }: Entry): string | null {
  return extras.corrections?.name ?? candidate.document.name;
}

export function titleOf({ candidate, extras }: Entry): string | null {
  return extras.corrections?.latest_title ?? candidate.document.latestTitle;
}

/** The matcher's flags, and what the way of reading adds to them. */
export function flagsOf({ candidate: { document }, assessment }: Ranked): string[] {
  return [
    ...assessment.flags,
    ...(document.hasHiddenText ? ['Has hidden text, which was not scored'] : []),
    ...(document.source === 'ocr' ? ['Read from a scan, so words may be misread'] : []),
  ];
}
