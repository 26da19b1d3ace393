/** Finding applications by id, or by words of a name, a company or a job title. */

import { UserError } from '../../../common/errors.ts';
import { wordsOf } from '../../../common/identity/names.ts';
import { JOINING_WORDS } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { groupBy } from '../database/queries.ts';
import { applicationId, type Output, partsOfApplication } from '../store/ids.ts';
import { nearestNames, thoseThatFit } from '../store/lookup.ts';
import { readNames, requireOwner } from '../store/people.ts';
import { type Entry, entriesOf, isInJob, isTracked, readEntries, requirePipelineJob } from './entries.ts';
import { describeInFull } from './tracked.ts';

/** "J-3/C-7", "j3 c7". */
const TYPED_ID = /^j-?(\d+)[\s/:,-]*c-?(\d+)$/i;
/** "C-7" or "J-3" alone means all of a person's or a job's. */
const TYPED_PART = /^([cj])-?(\d+)$/i;
const MOST_MATCHES = 200;

async function entryOf(tx: Transaction, id: string): Promise<Entry | undefined> {
  const { job_id, candidate_id } = partsOfApplication(id);
  const [entry] = await entriesOf(tx, await requirePipelineJob(tx, job_id), [await requireOwner(tx, candidate_id)]);
  return entry;
}

/** If it is in the pipeline. */
export async function findEntry(tx: Transaction, id: string): Promise<Entry | undefined> {
  const entry = await entryOf(tx, id);
  return entry && isTracked(entry) ? entry : undefined;
}

/** Of anybody in the job, also one who has only been ranked. */
export async function requireEntry(tx: Transaction, id: string): Promise<Entry> {
  const entry = await entryOf(tx, id);
  if (entry && isInJob(entry)) return entry;
  throw new UserError('NOT_FOUND', `${id} is not in the pipeline. Log the application first.`);
}

async function findById(tx: Transaction, query: string): Promise<Entry[] | null> {
  const [, job, person] = TYPED_ID.exec(query) ?? [];
  if (job) {
    // A whole id also finds somebody who has only been ranked, since they are in the job's first round.
    const entry = await entryOf(tx, applicationId(Number(job), Number(person)));
    return entry && isInJob(entry) ? [entry] : [];
  }
  const [, letter, number] = TYPED_PART.exec(query) ?? [];
  if (!letter) return null;
  if (letter.toUpperCase() === 'J') return readEntries(tx, { job_id: `J-${number}` });
  return readEntries(tx, {}, [await requireOwner(tx, `C-${number}`)]);
}

async function findByWords(tx: Transaction, query: string): Promise<{ entries: Entry[]; suggestions: string[] }> {
  const asked = wordsOf(query).filter((word) => !JOINING_WORDS.has(word));
  const names = groupBy(await readNames(tx), ({ owner }) => owner);
  const labelled = (await readEntries(tx)).map((entry) => {
    const { owner, job } = entry;
    const labels = [...(names.get(owner) ?? []).map(({ name }) => name), job.company ?? '', job.title];
    return { entry, labels, words: wordsOf(labels.join(' ')) };
  });
  const entries = thoseThatFit(asked, labelled).map(({ entry }) => entry);
  if (entries.length > 0) return { entries, suggestions: [] };
  return {
    entries,
    suggestions: nearestNames(
      asked,
      labelled.flatMap(({ labels }) => labels),
    ),
  };
}

export async function findApplications(tx: Transaction, query: string): Promise<Output<'get_application'>> {
  const byId = await findById(tx, query);
  const { entries, suggestions } = byId ? { entries: byId, suggestions: [] } : await findByWords(tx, query);
  if (entries.length > MOST_MATCHES) {
    throw new UserError('INVALID_ARGUMENT', `That fits ${entries.length} applications. Add a name or a company.`);
  }
  return { applications: await describeInFull(tx, entries), suggestions };
}
