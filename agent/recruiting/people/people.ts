import { randomUUID } from 'node:crypto';
import { UserError } from '../../../common/errors.ts';
import type { ProfileCorrections } from '../../../common/screening.ts';
import type { Candidate, CandidateHistory, DoubtfulJoin, WhereDecisionsGo } from '../../../servers/history/contract.ts';
import type { Library } from '../../library/library.ts';
import type { Context } from '../../workspace/context.ts';
import type { Fits } from '../fit/fits.ts';
import type { Ranker } from '../ranking/ranker.ts';
import { type OtherJob, otherJobsFor } from './other-jobs.ts';

export interface Person extends CandidateHistory {
  emails: string[];
  phones: string[];
  /** Those of their documents that are in the library, each where it lies now. Newest first. */
  resumes: Candidate['documents'];
}

/** People, across every job. A write resolves with the id that undoes it. */
export interface People {
  /** Everybody whom the name or id fits, or else the nearest names. */
  find(nameOrId: string): Promise<{ candidates: CandidateHistory[]; suggestions: string[] }>;
  /** Refuses a name that fits nobody, or several people. */
  theOne(nameOrId: string): Promise<CandidateHistory>;
  get(candidateId: string): Promise<Person>;
  otherJobs(candidateId: string): Promise<OtherJob[]>;
  correct(candidateId: string, corrections: ProfileCorrections): Promise<string>;
  duplicates(): Promise<{ first: Candidate; second: Candidate; reason: string }[]>;
  merge(keepId: string, mergeId: string): Promise<string>;
  keepApart(firstId: string, secondId: string): Promise<void>;
  /** Everybody's, or one person's. */
  doubtfulJoins(candidateId?: string): Promise<DoubtfulJoin[]>;
  confirmJoin(candidateId: string): Promise<void>;
  /** Says that one of a person's resumes is somebody else's. */
  part(said: {
    candidateId: string;
    hash: string;
    decisions: WhereDecisionsGo;
  }): Promise<{ actionId: string; newId: string }>;
}

const CANDIDATE_ID = /^C-\d+$/i;

export function nobodyCalled(nameOrId: string, suggestions: string[]): UserError {
  const hint = suggestions.length > 0 ? ` Did you mean ${suggestions.join(' or ')}?` : '';
  return new UserError('NOT_FOUND', `Nobody is known as "${nameOrId}".${hint}`);
}

export function createPeople(context: Context, library: Library, ranker: Ranker, fits: Fits): People {
  const { history, events } = context;
  const find: People['find'] = (nameOrId) => {
    const sought = nameOrId.trim();
    return history.call(
      'get_candidate_history',
      CANDIDATE_ID.test(sought) ? { candidate_id: sought.toUpperCase() } : { name: sought },
    );
  };
  async function get(candidateId: string): Promise<Person> {
    const person = await theOne(candidateId);
    const resumes = person.documents.flatMap((document) => {
      const file = library.pathOf(document.hash);
      return file === null ? [] : [{ ...document, file }];
    });
    return { ...person, resumes, ...(await history.call('get_contact', { candidate_id: person.id })) };
  }

  async function theOne(nameOrId: string): Promise<CandidateHistory> {
    const { candidates, suggestions } = await find(nameOrId);
    const [person, other] = candidates;
    if (!person) throw nobodyCalled(nameOrId, suggestions);
    if (!other) return person;
    const choices = candidates.map(
      ({ id, name, latest_title }) => `${id} (${[name, latest_title].filter(Boolean).join(', ')})`,
    );
    throw new UserError(
      'INVALID_ARGUMENT',
      `"${nameOrId}" fits several people. Give one of their ids: ${choices.join('; ')}.`,
    );
  }

  return {
    find,
    theOne,
    get,
    otherJobs: async (candidateId) => otherJobsFor(context, fits, await get(candidateId)),
    async correct(candidateId, corrections) {
      const { action_id } = await history.call('correct_profile', {
        key: randomUUID(),
        candidate_id: candidateId,
        corrections,
      });
      await ranker.rescore([candidateId]);
      return action_id;
    },
    duplicates: async () => (await history.call('suggest_duplicates', {})).pairs,
    async merge(keepId, mergeId) {
      const { action_id } = await history.call('merge_candidates', {
        key: randomUUID(),
        keep_id: keepId,
        merge_id: mergeId,
      });
      await ranker.rescore([keepId]);
      events.emit({ type: 'jobs' });
      return action_id;
    },
    doubtfulJoins: async (candidate_id) => (await history.call('list_doubtful_joins', { candidate_id })).joins,
    async confirmJoin(candidate_id) {
      await history.call('confirm_join', { candidate_id });
      events.emit({ type: 'library' });
    },
    async part({ candidateId: candidate_id, ...said }) {
      const { action_id, new_id } = await history.call('part_document', { key: randomUUID(), candidate_id, ...said });
      await library.refreshPeople();
      await ranker.rescore([candidate_id]);
      events.emit({ type: 'jobs' });
      return { actionId: action_id, newId: new_id };
    },
    async keepApart(firstId, secondId) {
      await history.call('keep_apart', { first_id: firstId, second_id: secondId });
      events.emit({ type: 'library' });
    },
  };
}
