import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { UserError } from '../../../common/errors.ts';
import { normalContacts } from '../../../common/identity/contacts.ts';
import { agreementOf, type Name, wordsOf } from '../../../common/identity/names.ts';
import type { Stated } from '../../../servers/history/contract.ts';
import type { History } from '../../clients/history.ts';
import type { Library } from '../../library/library.ts';
import type { FileAccount } from '../../library/store/inventory.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';
import type { Fits } from '../../recruiting/fit/fits.ts';
import { checkStated, NOTHING_STATED } from '../../recruiting/fit/stated.ts';
import type { Context } from '../../workspace/context.ts';

export interface Me {
  candidateId: string;
  name: string | null;
  file: string;
  stated: Stated;
}

/** The person in the library who is the user, when the user is looking for a job. */
export interface Seeker {
  /** Null until they have given a resume, and when it has gone. */
  get(): Promise<Me | null>;
  /** Adds a folder that holds their resume to the library. What they have stated, and their applications, stay. */
  setResume(folder: string): Promise<void>;
  state(stated: Stated): Promise<void>;
}

export const NO_SEEKER = 'Plainsift does not have your resume yet. Drop it on the “Find a job” screen.';

function whyNobody({ problems, notRanked }: FileAccount): string {
  const [first] = [...problems.map(({ file, message }) => ({ file, reason: message })), ...notRanked.toReversed()];
  return first ? `${basename(first.file)}: ${first.reason}` : 'The resume was not read. Drop it again.';
}

async function identityOf(history: History, candidate_id: string): Promise<{ name: Name; contacts: string[] }> {
  const { candidate } = await history.call('get_candidate', { candidate_id });
  const contacts = await history.call('get_contact', { candidate_id });
  return { name: wordsOf(candidate.name ?? ''), contacts: normalContacts(contacts) };
}

export function createSeeker(context: Context, library: Library, fits: Fits, vocabulary: () => Vocabulary): Seeker {
  const { history, events } = context;
  async function save(candidate_id: string, stated: Stated): Promise<void> {
    await history.call('set_seeker', { candidate_id, stated });
    events.emit({ type: 'jobs' });
  }

  /** The user calls both resumes theirs. Only another name with other contacts shows that the first was a slip. */
  async function couldBeOne(earlierId: string, newerId: string): Promise<boolean> {
    const [first, second] = await Promise.all([identityOf(history, earlierId), identityOf(history, newerId)]);
    return (
      agreementOf(first.name, second.name) !== 'not' || first.contacts.some((each) => second.contacts.includes(each))
    );
  }

  return {
    async get() {
      const { seeker } = await history.call('get_seeker', {});
      const known = seeker && (await fits.person(seeker.candidate_id));
      if (!known) return null;
      const name = known.corrections?.name ?? known.resume.profile.name;
      return { candidateId: seeker.candidate_id, name, file: known.file, stated: known.stated };
    },
    async setResume(path) {
      const folder = await library.addFolder(path);
      await library.read([folder]);
      const { candidates, account } = await library.inventory([folder]);
      const [me, other] = candidates;
      if (!me || other) {
        await library.removeFolder(folder);
        const reason = other ? 'That holds the resumes of several people. Drop only your own.' : whyNobody(account);
        throw new UserError('INVALID_ARGUMENT', reason);
      }
      const { seeker } = await history.call('get_seeker', {});
      if (seeker && seeker.candidate_id !== me.id && (await couldBeOne(seeker.candidate_id, me.id))) {
        await history.call('merge_candidates', { key: randomUUID(), keep_id: seeker.candidate_id, merge_id: me.id });
      }
      await save(me.id, seeker?.stated ?? NOTHING_STATED);
    },
    async state(stated) {
      checkStated(stated, vocabulary());
      const { seeker } = await history.call('get_seeker', {});
      if (!seeker) throw new UserError('NOT_FOUND', NO_SEEKER);
      await save(seeker.candidate_id, stated);
    },
  };
}
