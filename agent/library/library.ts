import { resolve, win32 } from 'node:path';
import { UserError } from '../../common/errors.ts';
import type { ProfileCorrections } from '../../common/screening.ts';
import { readBytes } from '../clients/filesystem.ts';
import type { PackedResume } from '../matching/score/assessment.ts';
import { type Context, inBackground } from '../workspace/context.ts';
import { type CoverNote, coverNotesOf } from './cover-notes.ts';
import { type Columns, createColumns } from './ingest/columns.ts';
import { createListings, type Listings } from './ingest/listings.ts';
import { createReadingQueue, type ReadingState } from './ingest/queue.ts';
import { identify, orProblem } from './ingest/reader.ts';
import { createRemedies, type Remedies } from './ingest/remedies.ts';
import { forgetOutdatedTexts, registerAgain } from './ingest/restored.ts';
import type { Document } from './store/document.ts';
import { createInventories, type FileAccount, type Inventory, loadFolders } from './store/inventory.ts';
import type { PeopleIndex } from './store/segment-store.ts';
import { type Candidate, findCandidates } from './store/stock.ts';
import type { Store } from './store/store.ts';
import { teamFolderOf } from './team/filing.ts';
import type { TeamLibrary } from './team/team-library.ts';

export interface LibraryStatus extends Pick<ReadingState, 'progress' | 'cancelled'> {
  /** `unavailable` says why the folder cannot be listed now. */
  folders: { path: string; name: string; unavailable: string | null; isColleagues: boolean }[];
  people: number;
  files: FileAccount;
  /** The files whose text the user pasted, unlocked or declared a resume, and can take back. */
  supplied: { file: string; hash: string; candidateId: string; name: string | null }[];
  lists: Inventory['lists'];
}

/** The resumes in the user's folders, and in those of their colleagues. */
export interface Library extends Remedies, Columns {
  folders(): string[];
  /** Returns the full path. A colleague's folder is there already, and any other is added. */
  chooseFolder(path: string): Promise<string>;
  /** Returns the full path. Refuses a missing or empty folder. */
  addFolder(path: string): Promise<string>;
  /** Forgets what was read from it. Its files, and its people's history, stay. */
  removeFolder(path: string): Promise<void>;
  /** Resolves when the folders (by default all) have been read. */
  read(folders?: string[]): Promise<void>;
  /** The same, going by what watching has seen where a folder is watched. An unchanged one then costs nothing. */
  readChanges(folders: string[]): Promise<void>;
  watching: Pick<Listings, 'hasChanged' | 'keepOnly'>;
  cancel(): void;
  resume(): void;
  status(): Promise<LibraryStatus>;
  /** What has been read so far of the folders, by default of all. */
  inventory(folders?: string[]): Promise<Inventory>;
  find(candidateIds: ReadonlySet<string>): Candidate[];
  load(hash: string): Document;
  /** Far quicker than `load`. Undefined for a resume that has left the library. */
  packedOf(hash: string): PackedResume | undefined;
  /** The postings of these people's resumes. */
  indexOf(candidates: readonly Candidate[]): Promise<PeopleIndex>;
  /** The ids of those whose profile the user has corrected. */
  corrected(): string[];
  correctionsOf(candidateId: string): ProfileCorrections | undefined;
  coverNotes(candidateId: string): CoverNote[];
  /** Where a file with this content lies now, if anywhere in the library. */
  pathOf(hash: string): string | null;
  /** The bytes of the file itself. */
  original(hash: string): Promise<Buffer>;
  /** Catches up with what history says of people: merges, corrections and erasures. Returns their count. */
  refreshPeople(): Promise<number>;
  /** For when the history was replaced by a backup's. */
  followRestore(): Promise<void>;
  /** Null for a user alone. */
  team: Pick<TeamLibrary, 'follow' | 'takeDue' | 'isFetching' | 'erasures'> | null;
  isReading(): boolean;
  idle(): Promise<void>;
}

/** How long the text of a file that has gone is kept, so that a drive that comes back is not read again. */
const GRACE_DAYS = 30;

const GONE = 'That resume is no longer in the library.';

export function createLibrary(context: Context, store: Store, team: TeamLibrary | null): Library {
  const { settings, filesystem } = context;
  const listings = createListings(context);
  const queue = createReadingQueue(context, store, listings);
  const ownFolders = (): string[] => settings.read().folders;
  const allFolders = (): string[] => [...ownFolders(), ...(team?.folders() ?? [])];
  const share = async (folders: string[]): Promise<void> => team?.exchange(folders, () => queue.state().cancelled);
  const progress = (): ReadingState['progress'] => queue.state().progress ?? team?.progress() ?? null;
  const inventoryOf = createInventories(store);

  async function refreshPeople(): Promise<number> {
    const before = store.owners.revision();
    await store.owners.refresh();
    if (store.owners.revision() !== before) store.changed();
    return store.owners.revision();
  }

  function sweep(): void {
    store.files.forgetGoneBefore(new Date(context.now().getTime() - GRACE_DAYS * 86_400_000));
    store.forget(store.files.orphans());
  }

  async function read(folders = ownFolders(), readAll = queue.read): Promise<void> {
    // Reading forgets an erased person's resume, by which their name is known for the reports and chats.
    await team?.follow();
    await refreshPeople();
    await readAll(team ? folders.filter((folder) => ownFolders().includes(folder)) : folders);
    await share(folders);
  }

  async function inventory(folders = allFolders()): Promise<Inventory> {
    const stored = team ? [...folders.map(teamFolderOf), ...folders] : folders;
    // After a start, the index is read while the history server lists whose each resume is.
    await Promise.all([refreshPeople(), store.owners.revision() < 0 && loadFolders(store, stored)]);
    return inventoryOf(stored);
  }

  function setListed(folder: string, listed: boolean): void {
    settings.update(({ folders }) => ({
      folders: [...folders.filter((other) => other !== folder), ...(listed ? [folder] : [])],
    }));
  }

  async function refusalOf(folder: string): Promise<UserError | null> {
    if (listings.lastOf(folder)?.files.length) return null;
    const page = await orProblem(filesystem.call('list_files', { directory: folder, recursive: true }));
    if ('code' in page) return new UserError(page.code, page.message);
    if (page.files.length > 0) return null;
    const [closed] = page.unreadable;
    return closed
      ? new UserError('PERMISSION_DENIED', `The system does not allow ${closed} to be read. Check its permissions.`)
      : new UserError('NOT_FOUND', `There are no files in ${folder}. Choose the folder that holds the resumes.`);
  }

  function resume(): void {
    queue.resume();
    inBackground(context, 'reading', read());
  }

  function readAgain(): Promise<void> {
    queue.resume();
    return read();
  }

  sweep();
  const library: Library = {
    ...createRemedies(context, store, {
      readAgain,
      share: () => share(ownFolders()),
    }),
    ...createColumns(context, store, readAgain),
    folders: allFolders,
    chooseFolder: async (path) => (team?.folders().includes(path) ? path : library.addFolder(path)),
    async addFolder(path) {
      const given = resolve(path);
      // An accent can be spelt as part of its letter, or after it.
      const folder = ownFolders().find((listed) => listed.normalize() === given.normalize()) ?? given;
      const isNew = !ownFolders().includes(folder);
      // The server can look only inside the listed folders, so this comes before the check.
      if (isNew) setListed(folder, true);
      const refusal = await refusalOf(folder);
      if (refusal && isNew) setListed(folder, false);
      if (refusal) throw refusal;
      queue.resume();
      if (isNew) {
        store.changed();
        // Following would miss a folder that was removed and added again between two looks.
        inBackground(context, 'reading', read([folder]));
      }
      return folder;
    },
    async removeFolder(folder) {
      setListed(folder, false);
      const wasCancelled = queue.state().cancelled;
      queue.cancel();
      await queue.idle();
      for (const file of store.files.inFolder(folder)) {
        if (file.outcome === 'archive') store.files.forgetFolder(store.unpackedFolder(file.hash));
      }
      store.files.forgetFolder(folder);
      sweep();
      store.changed();
      if (!wasCancelled) resume();
    },
    read: (folders) => read(folders),
    async readChanges(folders) {
      for (const folder of folders) if (listings.isWatched(folder)) await listings.hasChanged(folder);
      await read(folders, queue.readChanges);
    },
    watching: listings,
    cancel: queue.cancel,
    resume,
    async status() {
      const { account, candidates, supplied, lists } = await inventory();
      const [{ cancelled, unavailable }, own] = [queue.state(), ownFolders()];
      const folders = allFolders().map((path) => ({
        path,
        // The top of a drive, such as `E:\`, has no name of its own. A colleague's path can have either kind of slash.
        name: win32.basename(path) || path,
        unavailable: unavailable.get(path) ?? null,
        isColleagues: !own.includes(path),
      }));
      return {
        progress: progress(),
        cancelled,
        folders,
        people: candidates.length,
        files: account,
        lists,
        supplied: supplied.map(({ file, id, document: { hash, name } }) => ({ file, hash, candidateId: id, name })),
      };
    },
    inventory,
    find: (candidateIds) => findCandidates(store, candidateIds),
    load(hash) {
      const document = store.documents.load(hash);
      if (!document) throw new UserError('NOT_FOUND', GONE);
      // Its pages are on the colleague's computer.
      return team?.isColleagues(hash) ? { ...document, isPdf: false } : document;
    },
    packedOf: store.documents.packed,
    indexOf: store.segments.indexOf,
    corrected: store.owners.corrected,
    correctionsOf: store.owners.correctionsOf,
    coverNotes: (candidateId) => coverNotesOf(store, candidateId),
    pathOf: (hash) => store.files.pathOf(hash),
    async original(hash) {
      const file = store.files.withHash(hash);
      // Somebody else's resume may have been saved over it since it was read.
      const [now] = file ? await identify(filesystem, [file]) : [];
      if (now?.hash !== hash) throw new UserError('NOT_FOUND', GONE);
      return readBytes(filesystem, now.path);
    },
    refreshPeople,
    async followRestore() {
      await forgetOutdatedTexts(context, store);
      await read();
      await registerAgain(store);
    },
    team,
    isReading: () => progress() !== null,
    idle: () => queue.idle().then(team?.idle),
  };
  return library;
}
