import { randomUUID } from 'node:crypto';
import { UserError } from '../../common/errors.ts';
import { fetchApplications, fetchJob } from '../clients/history.ts';
import { type Context, today } from '../context.ts';
import type { Library } from '../library/library.ts';
import { composeNote } from '../matching/pitch/compose.ts';
import { type Objection, objectionsTo } from '../matching/pitch/guard.ts';
import type { Pitch, Voice } from '../matching/pitch/pitch.ts';
import type { Vocabulary } from '../matching/vocabulary/vocabulary.ts';
import { briefOf } from '../ranking/brief.ts';
import { userStatusesOf } from '../ranking/ranking.ts';
import { describeObjections } from './wording.ts';

export interface PersonInJob {
  jobId: string;
  candidateId: string;
}

/** Notes on why a person fits a job. The person need not have been ranked for it. */
export interface Pitches {
  /** Stores nothing. By default a cover note for the user's own application, and otherwise a note for a client. */
  draft(about: PersonInJob & { voice?: Voice }): Promise<{ text: string; voice: Voice }>;
  check(note: PersonInJob & { text: string }): Promise<Objection[]>;
  /** Keeps it among the application's notes, unless the guard objects. Returns the id that undoes it. */
  save(note: PersonInJob & { text: string }): Promise<string>;
}

export function createPitches(context: Context, library: Library, vocabulary: () => Vocabulary): Pitches {
  const { history, events } = context;

  async function pitchOf({ jobId, candidateId }: PersonInJob): Promise<Pitch> {
    const [job, applications] = await Promise.all([
      fetchJob(history, jobId),
      fetchApplications(history, jobId),
      library.refreshPeople(),
    ]);
    const [applicant] = library.find(new Set([candidateId]));
    if (!applicant) throw new UserError('NOT_FOUND', `The library has no resume of ${candidateId} to write from.`);
    const resume = library.load(applicant.document.hash);
    const brief = briefOf(job, job.round_id, today(context));
    const application = applications.find(({ candidate_id }) => candidate_id === candidateId);
    // A user's correction can take a claim away, but only the resume can give one.
    const lowered = [...(userStatusesOf(brief.criteria, application, () => resume.text) ?? [])].filter(
      ([, { status, source }]) => source !== 'model' && status !== 'met',
    );
    const extras = { corrections: library.correctionsOf(candidateId), statuses: new Map(lowered) };
    return { brief, adText: job.text, company: job.company, resume, extras, vocabulary: vocabulary() };
  }

  async function usualVoice({ jobId, candidateId }: PersonInJob): Promise<Voice> {
    const { applications } = await history.call('get_application', { query: `${jobId}/${candidateId}` });
    return applications[0]?.own ? 'cover' : 'client';
  }

  const check: Pitches['check'] = async (note) => objectionsTo(note.text, await pitchOf(note));

  return {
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
