/** Applications as clients see them: with the person's name, and without contact details. */
import { stageName, stagesOf, type Tracked, type TrackedInFull } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { applicationId, candidateId, jobId } from '../store/ids.ts';
import { type Person, readPeople } from '../store/people.ts';
import { withoutContacts } from '../store/withholding.ts';
import { type Entry, isStale, notesOf, standingOf } from './entries.ts';

function trackedOf(entry: Entry, person: Person): Tracked {
  const { job, owner, current, idleDays, followUps, score, verdict, own } = entry;
  return {
    id: applicationId(job.id, owner),
    candidate_id: candidateId(owner),
    name: person.name,
    file: person.name === null ? (person.documents[0]?.file ?? null) : null,
    job_id: jobId(job.id),
    job_title: job.title,
    company: job.company,
    tier: job.tier,
    ...standingOf(entry),
    since: current.on,
    idle_days: idleDays,
    stale: isStale(entry),
    follow_ups: followUps,
    score,
    verdict,
    own,
    sample: job.sample,
  };
}

function inFull(entry: Entry, person: Person): TrackedInFull {
  const { job, earlier, current } = entry;
  return {
    ...trackedOf(entry, person),
    steps: [...earlier, current].map(({ stage, on, by, reason }) => ({
      stage_name: stageName(job, stage),
      on,
      by,
      reason,
    })),
    notes: notesOf(entry),
    stages: [...new Set(stagesOf(job).map(({ name }) => name))],
  };
}

async function describeWith<Described>(
  tx: Transaction,
  entries: Entry[],
  describeOne: (entry: Entry, person: Person) => Described,
): Promise<Described[]> {
  const owners = entries.map(({ owner }) => owner);
  const people = new Map((await readPeople(tx, owners)).map((person) => [person.id, person]));
  return entries.flatMap((entry) => {
    const person = people.get(entry.owner);
    return person ? [withoutContacts(person, describeOne(entry, person))] : [];
  });
}

export function describe(tx: Transaction, entries: Entry[]): Promise<Tracked[]> {
  return describeWith(tx, entries, trackedOf);
}

export function describeInFull(tx: Transaction, entries: Entry[]): Promise<TrackedInFull[]> {
  return describeWith(tx, entries, inFull);
}
