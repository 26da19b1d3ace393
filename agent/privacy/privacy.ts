import PQueue from 'p-queue';
import { allPages } from '../../common/sequences.ts';
import type { ExportedFile } from '../recruiting/reports/formats.ts';
import { filesMentioning } from './belongings.ts';
import { doubtsAbout, refuseIfDoubtful } from './doubts.ts';
import { erase, followColleagues, type PrivacyParts, type Untouched } from './erasure.ts';

export interface Inactive {
  id: string;
  name: string | null;
  lastActivity: string;
  /** Their resumes may be several people's, so they cannot be erased until the user has said. */
  mayBeSeveral: boolean;
}

export interface Receipt extends Untouched {
  /** Other people's files that name them. It reads every text, so the erasure does not wait for it. */
  findMentions(): Promise<string[]>;
}

/** What a person may ask of their data, and how long it is kept. Export and erasure refuse a doubtful join. */
export interface Privacy {
  exportPerson(candidateId: string): Promise<ExportedFile>;
  /** Cannot be undone, so the caller asks first. */
  erase(candidateIds: string[]): Promise<Receipt>;
  /** Also those that colleagues made while this computer was away. */
  finishInterrupted(): Promise<void>;
  /** Carries out the erasures that the library has heard of from the team. */
  followColleagues(): Promise<void>;
  /** Tells the user, once, which of their own files still hold somebody whom a colleague has erased. */
  takeNotice(): string | null;
  /** People with no new resume, decision or note in so many months. Nobody is erased automatically. */
  inactiveFor(months: number): Promise<Inactive[]>;
}

const DAYS_IN_A_MONTH = 365.25 / 12;

export function createPrivacy(parts: PrivacyParts): Privacy {
  const { history } = parts.context;
  const erasing = new PQueue({ concurrency: 1 });
  // A file's name can be the person's, so these are never stored.
  const originals = new Set<string>();
  return {
    async exportPerson(candidateId) {
      await refuseIfDoubtful(parts, [candidateId]);
      return (await import('./personal-data.ts')).exportPerson(parts, candidateId);
    },
    async erase(candidateIds) {
      await refuseIfDoubtful(parts, candidateIds);
      const { untouched, erased } = await erasing.add(() => erase(parts, candidateIds));
      return { ...untouched, findMentions: () => filesMentioning(parts.store, erased) };
    },
    async finishInterrupted() {
      await erasing.add(() => erase(parts, []));
      await erasing.add(() => followColleagues(parts, originals));
    },
    async followColleagues() {
      if (erasing.pending === 0) await erasing.add(() => followColleagues(parts, originals));
    },
    takeNotice() {
      const files = [...originals];
      originals.clear();
      const opening = 'A colleague has erased somebody who is still in your own files. Take them out of:';
      return files.length > 0 ? [opening, ...files].join('\n') : null;
    },
    async inactiveFor(months) {
      const days = Math.ceil(months * DAYS_IN_A_MONTH);
      const pages = await allPages((cursor) => history.call('list_inactive', { days, cursor }));
      const rows = pages.flatMap((page) => page.people);
      const doubts = await doubtsAbout(
        parts,
        rows.map(({ candidate_id }) => candidate_id),
      );
      const doubted = new Set(doubts.map(({ candidate }) => candidate.id));
      return rows.map(({ candidate_id, name, last_activity }) => ({
        id: candidate_id,
        name,
        lastActivity: last_activity,
        mayBeSeveral: doubted.has(candidate_id),
      }));
    },
  };
}
