import { basename, resolve } from 'node:path';
import { UserError } from '../../common/errors.ts';
import type { ProfileCorrections } from '../../common/screening.ts';
import { readBytes } from '../clients/filesystem.ts';
import { type Context, inBackground } from '../workspace/context.ts';
import { createReadingQueue, type ReadingState } from './ingest/queue.ts';
import { identify, orProblem } from './ingest/reader.ts';
import { createRemedies, type Remedies } from './ingest/remedies.ts';
import type { Document } from './store/document.ts';
import { type Applicant, type FileAccount, findApplicants, type Stock, takeStock } from './store/inventory.ts';
import type { Shelves } from './store/store.ts';

export interface LibraryStatus extends Pick<ReadingState, 'progress' | 'cancelled'> {
  /** `unavailable` says why the folder cannot be listed now. */
  folders: { path: string; name: string; unavailable: string | null }[];
  people: number;
  files: FileAccount;
}

/** The resumes in the user's folders. */
export interface Library extends Remedies {
  /** Returns the full path. Refuses a missing or empty folder. */
  addFolder(path: string): Promise<string>;
  /** Forgets what was read from it. Its files, and its people's history, stay. */
  removeFolder(path: string): Promise<void>;
  /** Resolves when the folders (by default all) have been read. */
  read(folders?: string[]): Promise<void>;
  cancel(): void;
  resume(): void;
  status(): Promise<LibraryStatus>;
  /** What has been read so far of the folders, by default of all. */
  stock(folders?: string[]): Promise<Stock>;
  find(candidateIds: ReadonlySet<string>): Applicant[];
  load(hash: string): Document;
  correctionsOf(candidateId: string): ProfileCorrections | undefined;
  /** The bytes of the file itself. */
  original(hash: string): Promise<Buffer>;
  /** Catches up with what history says of people: merges, corrections and erasures. Returns their count. */
  refreshPeople(): Promise<number>;
  isReading(): boolean;
  idle(): Promise<void>;
}

/** How long the text of a file that has gone is kept, so that a drive that comes back is not read again. */
const GRACE_DAYS = 30;

const GONE = 'That resume is no longer in the library.';

export function createLibrary(context: Context, shelves: Shelves): Library {
  const { settings, filesystem } = context;
  const queue = createReadingQueue(context, shelves);
  const allFolders = (): string[] => settings.read().folders;
  let stocks = { revision: -1, byFolders: new Map<string, Promise<Stock>>() };

  async function refreshPeople(): Promise<number> {
    const before = shelves.owners.revision();
    await shelves.owners.refresh();
    if (shelves.owners.revision() !== before) shelves.changed();
    return shelves.owners.revision();
  }

  function sweep(): void {
    shelves.files.forgetGoneBefore(new Date(context.now().getTime() - GRACE_DAYS * 86_400_000));
    shelves.forget(shelves.files.orphans());
  }

  async function read(folders = allFolders()): Promise<void> {
    await refreshPeople();
    await queue.read(folders);
  }

  async function stock(folders = allFolders()): Promise<Stock> {
    await refreshPeople();
    if (stocks.revision !== shelves.revision()) stocks = { revision: shelves.revision(), byFolders: new Map() };
    const key = folders.join('\0');
    const taken = stocks.byFolders.get(key) ?? takeStock(shelves, folders);
    stocks.byFolders.set(key, taken);
    return taken;
  }

  function setListed(folder: string, listed: boolean): void {
    settings.update(({ folders }) => ({
      folders: [...folders.filter((other) => other !== folder), ...(listed ? [folder] : [])],
    }));
  }

  async function refusalOf(folder: string): Promise<UserError | null> {
    const page = await orProblem(filesystem.call('list_files', { directory: folder, recursive: true }));
    if ('code' in page) return new UserError(page.code, page.message);
    return page.files.length > 0
      ? null
      : new UserError('NOT_FOUND', `There are no files in ${folder}. Choose the folder that holds the resumes.`);
  }

  function resume(): void {
    queue.resume();
    inBackground(context, 'reading', read());
  }

  sweep();
  return {
    ...createRemedies(context, shelves, () => {
      queue.resume();
      return read();
    }),
    async addFolder(path) {
      const folder = resolve(path);
      const isNew = !allFolders().includes(folder);
      // The server can look only inside the listed folders, so this comes before the check.
      if (isNew) setListed(folder, true);
      const refusal = await refusalOf(folder);
      if (refusal && isNew) setListed(folder, false);
      if (refusal) throw refusal;
      queue.resume();
      if (isNew) {
        shelves.changed();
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
      for (const file of shelves.files.inFolder(folder)) {
        if (file.outcome === 'archive') shelves.files.forgetFolder(shelves.unpackedFolder(file.hash));
      }
      shelves.files.forgetFolder(folder);
      sweep();
      shelves.changed();
      if (!wasCancelled) resume();
    },
    read,
    cancel: queue.cancel,
    resume,
    async status() {
      const { account, applicants } = await stock();
      const { progress, cancelled, unavailable } = queue.state();
      const folders = allFolders().map((path) => ({
        path,
        // The top of a drive, such as `E:\`, has no name of its own.
        name: basename(path) || path,
        unavailable: unavailable.get(path) ?? null,
      }));
      return { progress, cancelled, folders, people: applicants.length, files: account };
    },
    stock,
    find: (candidateIds) => findApplicants(shelves, candidateIds),
    load(hash) {
      const document = shelves.documents.load(hash);
      if (!document) throw new UserError('NOT_FOUND', GONE);
      return document;
    },
    correctionsOf: shelves.owners.correctionsOf,
    async original(hash) {
      const file = shelves.files.withHash(hash);
      // Somebody else's resume may have been saved over it since it was read.
      const [now] = file ? await identify(filesystem, [file]) : [];
      if (now?.hash !== hash) throw new UserError('NOT_FOUND', GONE);
      return readBytes(filesystem, now.path);
    },
    refreshPeople,
    isReading: () => queue.state().progress !== null,
    idle: queue.idle,
  };
}
