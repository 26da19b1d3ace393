import { randomUUID } from 'node:crypto';
import { UserError } from '../../../common/errors.ts';
import { fetchApplications, fetchJob } from '../../clients/history.ts';
import type { Library } from '../../library/library.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';
import { jobsCalled } from '../../recruiting/jobs/called.ts';
import type { People } from '../../recruiting/people/people.ts';
import { briefOf } from '../../recruiting/ranking/brief.ts';
import { givenStatusesOf } from '../../recruiting/ranking/ranking.ts';
import { type Context, today } from '../../workspace/context.ts';
import { composeNote } from './compose.ts';
import { describeObjections, type Objection, objectionsTo } from './guard.ts';
import type { Pitch, Voice } from './pitch.ts';

export interface PersonInJob {
  jobId: string;
  candidateId: string;
}

/** Notes on why a person fits a job. The person need not have been ranked for it. */
export interface Pitches {
  /** The one person and the one job that some words fit. With no words for the job, the only one in their history. */
  find(who: string, job?: string): Promise<PersonInJob>;
  /** Stores nothing. By default a cover note for the user's own application, and otherwise a note for a client. */
  draft(about: PersonInJob & { voice?: Voice }): Promise<{ text: string; voice: Voice }>;
  check(note: PersonInJob & { text: string }): Promise<Objection[]>;
  /** Keeps it among the application's notes, unless the guard objects. Returns the id that undoes it. */
  save(note: PersonInJob & { text: string }): Promise<string>;
}

interface Parts {
  library: Library;
  people: People;
  vocabulary(): Vocabulary;
}

/** "J-3/C-7" */
const APPLICATION_ID = /^(J-\d+)[\s/]+(C-\d+)$/i;
const MOST_CHOICES = 8;

export function createPitches(context: Context, { library, people, vocabulary }: Parts): Pitches {
  const { history, events } = context;

  async function pitchOf({ jobId, candidateId }: PersonInJob): Promise<Pitch> {
    const [job, applications] = await Promise.all([
      fetchJob(history, jobId),
      fetchApplications(history, jobId),
      library.refreshPeople(),
    ]);
    const [candidate] = library.find(new Set([candidateId]));
    if (!candidate) throw new UserError('NOT_FOUND', `The library has no resume of ${candidateId} to write from.`);
    const resume = library.load(candidate.document.hash);
    const application = applications.find(({ candidate_id }) => candidate_id === candidateId);
    const brief = briefOf(job, application?.round_id ?? null, today(context));
    // A user's correction can take a claim away, but only the resume can give one.
    const lowered = [...(givenStatusesOf(brief.criteria, application, () => resume.text) ?? [])].filter(
      ([, { status, source }]) => source !== 'model' && status !== 'met',
    );
    const extras = { corrections: library.correctionsOf(candidateId), statuses: new Map(lowered) };
    return { brief, adText: job.text, company: job.company, resume, extras, vocabulary: vocabulary() };
  }

  async function usualVoice({ jobId, candidateId }: PersonInJob): Promise<Voice> {
    const { applications } = await history.call('get_application', { query: `${jobId}/${candidateId}` });
    return applications[0]?.own ? 'cover' : 'client';
  }

  const find: Pitches['find'] = async (who, words) => {
    const [, job = words, name = who] = APPLICATION_ID.exec(who.trim()) ?? [];
    const [person, { jobs }] = await Promise.all([people.theOne(name), history.call('search_jobs', {})]);
    const theirs = new Set([...person.screenings, ...person.events].map(({ job_id }) => job_id));
    // The sample's jobs are in no list.
    if (job && /^J-\d+$/i.test(job)) return { jobId: job.toUpperCase(), candidateId: person.id };
    const fitting = job ? jobsCalled(jobs, job) : jobs.filter(({ id }) => theirs.has(id));
    const [only, other] = fitting;
    if (only && !other) return { jobId: only.id, candidateId: person.id };
    if (jobs.length === 0) throw new UserError('NOT_FOUND', 'There is no job yet. Rank some resumes for one first.');
    const choices = (only ? fitting : jobs).slice(0, MOST_CHOICES).map(({ id, title }) => `${id} (${title})`);
    throw new UserError('INVALID_ARGUMENT', `Say which job the note is for: ${choices.join('; ')}.`);
  };

  const check: Pitches['check'] = async (note) => objectionsTo(note.text, await pitchOf(note));

  return {
    find,
    async draft(about) {
      const pitch = await pitchOf(about);
      const voice = about.voice ?? (await usualVoice(about));
      return { text: composeNote(pitch, voice), voice };
    },
    check,
    async save(note) {
      const objections = await check(note);
      if (objections.length > 0) throw new UserError('INVALID_ARGUMENT', describeObjections(objections));
      const { jobId: job_id, candidateId: candidate_id, text } = note;
      const { action_id } = await history.call('add_note', { key: randomUUID(), job_id, candidate_id, text });
      events.emit({ type: 'jobs' });
      return action_id;
    },
  };
}
