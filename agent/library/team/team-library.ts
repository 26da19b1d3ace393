import PQueue from 'p-queue';
import { packagePath } from '../../../common/package.ts';
import type { Database } from '../../../common/sqlite.ts';
import { TEXTS_AT_ONCE } from '../../../servers/history/contract.ts';
import type { Context } from '../../workspace/context.ts';
import type { Progress } from '../../workspace/events.ts';
import { type ReadingState, withTimeLeft } from '../ingest/queue.ts';
import type { Store } from '../store/store.ts';
import { createErasureQueue, type ErasureQueue } from './erasure-queue.ts';
import { followFeed } from './feed.ts';
import { fetchFiles } from './fetching.ts';
import { forgetTeamFiles } from './filing.ts';
import { planSharing, withdraw } from './sharing.ts';
import { createTeamSynonyms, type TeamSynonyms } from './synonyms.ts';
import { createTeamStore, wasInTeam } from './team-store.ts';

/** The part of the library that is shared with colleagues, through the team's history. */
export interface TeamLibrary {
  /** Hears what has changed. It costs one small call, however large the library. */
  follow(): Promise<void>;
  /** The folders here that have to be shared again; none if there are only texts to fetch; null with nothing to do. */
  takeDue(): string[] | null;
  /** Shares what has changed in these folders of this computer, and fetches what colleagues have shared. */
  exchange(folders: string[], isCancelled: () => boolean): Promise<void>;
  /** Those that colleagues have and this computer has not. */
  folders(): string[];
  /** Whether some of the folder's resumes have been shared, and have not come here yet. */
  isFetching(folder: string): boolean;
  /** Whether only a colleague has the file itself. */
  isColleagues(hash: string): boolean;
  erasures: ErasureQueue;
  synonyms: TeamSynonyms['all'];
  progress(): ReadingState['progress'];
  idle(): Promise<void>;
}

interface Parts {
  store: Store;
  index: Database;
  onNewSynonyms(): void;
}

/** The team's erasures would no longer reach its resumes here. */
function leaveTeam(context: Context, { store, index }: Parts): void {
  forgetTeamFiles({ store, team: createTeamStore(index) });
  createTeamSynonyms(context, index).clear();
}

/** Null for a user alone. */
export function createTeamLibrary(context: Context, given: Parts): TeamLibrary | null {
  const { store, index, onNewSynonyms } = given;
  if (!context.historyAddress) {
    if (wasInTeam(index)) leaveTeam(context, given);
    return null;
  }
  const team = createTeamStore(index);
  const erasures = createErasureQueue(index, store);
  const synonyms = createTeamSynonyms(context, index);
  const parts = { context, store, team, erasures, synonyms, toShareAgain: new Set<string>() };
  const [following, exchanging] = [new PQueue({ concurrency: 1 }), new PQueue({ concurrency: 1 })];
  const follow = (): Promise<void> => following.add(catchUp);
  const isOwn = (folder: string): boolean => context.settings.read().folders.includes(folder);
  let progress: ReadingState['progress'] = null;
  let started = 0;
  /** By folder, the store's revision when it was last shared in full. */
  const sharedAt = new Map<string, number>();
  let lastSynonyms = JSON.stringify(synonyms.all());

  async function catchUp(): Promise<void> {
    await followFeed(parts);
    await synonyms.share();
    const before = lastSynonyms;
    lastSynonyms = JSON.stringify(synonyms.all());
    if (lastSynonyms !== before) onNewSynonyms();
  }

  function report(step: Progress['step'], done: number, total: number): void {
    if (done === 0) started = context.now().getTime();
    progress = withTimeLeft({ step, done, total }, context.now().getTime() - started);
    context.events.emit({ type: 'progress', step, done, total });
  }

  /** It withdraws last, or a colleague could record a ranking without those whose files were only moved or changed. */
  async function share(folders: string[], isCancelled: () => boolean): Promise<void> {
    const revision = store.revision();
    const due = folders.filter((folder) => parts.toShareAgain.delete(folder) || sharedAt.get(folder) !== revision);
    if (due.length === 0) return;
    for (const folder of due) sharedAt.delete(folder);
    // The release shared one token among colleagues, and promised them that resumes stay on each computer.
    if ((await context.history.call('get_member', {})).member === null) return;
    const plans = due.map((folder) => planSharing(parts, folder));
    const steps = plans.flatMap((plan) => plan.steps);
    const total = steps.reduce((sum, { size }) => sum + size, 0);
    let done = 0;
    for (const { size, run } of steps) {
      if (isCancelled()) return;
      report('share', done, total);
      await run();
      done += size;
    }
    if (total > 0) report('share', total, total);
    for (const { departed } of plans) await withdraw(parts, departed);
    for (const folder of due) sharedAt.set(folder, revision);
  }

  async function fetchWanted(isCancelled: () => boolean): Promise<void> {
    const total = team.countWanted();
    let done = 0;
    for (let files = team.wanted(TEXTS_AT_ONCE); files.length > 0; files = team.wanted(TEXTS_AT_ONCE)) {
      if (isCancelled()) return;
      report('fetch', done, Math.max(total, done + files.length));
      await fetchFiles(parts, files);
      done += files.length;
    }
    if (done > 0) report('fetch', done, done);
  }

  async function exchange(folders: string[], isCancelled: () => boolean): Promise<void> {
    try {
      await share(folders.filter(isOwn), isCancelled);
      for (const { folder } of team.folders('own')) {
        if (!isOwn(folder)) await withdraw(parts, team.inFolder(folder, 'own'));
      }
      await follow();
      await fetchWanted(isCancelled);
    } finally {
      const wasBusy = progress !== null;
      progress = null;
      if (wasBusy) store.changed();
    }
  }

  return {
    follow,
    takeDue() {
      if (exchanging.pending > 0) return null;
      const folders = [...parts.toShareAgain];
      for (const folder of folders) sharedAt.delete(folder);
      parts.toShareAgain.clear();
      return folders.length + team.wanted(1).length > 0 ? folders : null;
    },
    exchange: (folders, isCancelled) => exchanging.add(() => exchange(folders, isCancelled)),
    folders() {
      // Under another path than ours, the sample's invented people would be taken for real ones.
      const real = [...team.folders('fetched'), ...team.folders('wanted')].filter(
        ({ folder, sample }) => !sample || folder === packagePath('resumes'),
      );
      return [...new Set(real.map(({ folder }) => folder))].filter((folder) => !isOwn(folder));
    },
    isFetching: (folder) => team.folders('wanted').some((wanted) => wanted.folder === folder),
    isColleagues(hash) {
      const copies = team.withHashes([hash]);
      return copies.length > 0 && copies.every(({ state }) => state !== 'own');
    },
    erasures,
    synonyms: synonyms.all,
    progress: () => progress,
    idle: () => exchanging.onIdle(),
  };
}
