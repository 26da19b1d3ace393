/** The account of some folders: who is in them, and where every other file went. */

import { dirname, join, relative } from 'node:path';
import type { ErrorCode } from '../../../common/errors.ts';
import type { MessageOrigin } from '../../../common/origin.ts';
import { Recent } from '../../../common/recent.ts';
import { mapPolitely } from '../../../common/sequences.ts';
import {
  ASKS_FOR_COLUMNS,
  ASKS_FOR_PASSWORD,
  IS_FEEDBACK_SHEET,
  IS_OWN_EXPORT,
} from '../../../servers/filesystem/contract.ts';
import type { DocumentKind } from './document.ts';
import type { Problem, StoredFile } from './file-store.ts';
import { type Candidate, type Stock, takeStock } from './stock.ts';
import type { Store } from './store.ts';

/** `found` = `read` + `duplicates` + `problems` + `notRanked` + `waiting`, and nothing waits once reading is done. */
export interface FileAccount {
  found: number;
  /** Resumes, and the saved mail and lists that they came in. */
  read: number;
  duplicates: number;
  waiting: number;
  /** `hash` is what a remedy needs; an entry that never left its archive has none. */
  problems: {
    file: string;
    hash: string | null;
    code: ErrorCode;
    message: string;
    takesPassword: boolean;
    takesColumns: boolean;
  }[];
  /** An erased person's file is counted but not named, since its path can hold their name. */
  notRanked: { file: string; hash: string | null; kind: NotRankedKind; reason: string }[];
}

export type NotRankedKind =
  Exclude<DocumentKind, 'resume'> | 'archive' | 'erased' | 'no_resume' | 'export' | 'feedback';

export interface Inventory {
  account: FileAccount;
  /** In no order. */
  candidates: Candidate[];
  find(candidateId: string): Candidate | undefined;
  /** Where they are among the candidates, or -1. */
  placeOf(candidateId: string): number;
  /** The resumes whose text is the user's doing. */
  supplied: Candidate[];
  lists: { file: string; hash: string; rows: number }[];
}

export const NOT_RANKED_REASONS: Record<NotRankedKind, string> = {
  cover_letter: 'It reads like a cover letter, not a resume.',
  job_ad: 'It reads like a job ad, not a resume.',
  archive: 'It is a ZIP file. The files inside it are counted one by one.',
  erased: 'It belongs to a person who was erased.',
  no_resume: 'This message holds no resume. Ask the sender for one, or follow its link if it has one.',
  enclosure: 'It came in a message beside a resume, and reads like a certificate or other paper.',
  export: IS_OWN_EXPORT,
  feedback: IS_FEEDBACK_SHEET,
};

const UNNAMED = '[erased]';
/** Of folders: the whole library, and those of the jobs in hand. */
const CHOICES_KEPT = 8;

/** The files of the folders and of the archives in them, each once even when one folder is inside another. */
export function filesUnder(store: Store, folders: string[]): { files: StoredFile[]; erased: Set<string> } {
  const files: StoredFile[] = [];
  const erased = new Set<string>();
  const visiting = new Set(folders);
  for (const folder of visiting) {
    for (const path of store.erased.get(folder) ?? []) erased.add(path);
    for (const file of store.files.inFolder(folder)) {
      files.push(file);
      if (file.outcome === 'archive') visiting.add(store.unpackedFolder(file.hash));
    }
  }
  const mayOverlap = folders.filter((folder) => store.files.inFolder(folder).length > 0).length > 1;
  return { files: mayOverlap ? [...new Map(files.map((file) => [file.path, file])).values()] : files, erased };
}

/** Fetches what an inventory needs from the index. */
export async function loadFolders(store: Store, folders: string[]): Promise<void> {
  for (const folder of folders) await store.files.load(folder);
  await store.documents.prepareFor(folders.reduce((sum, folder) => sum + store.files.inFolder(folder).length, 0));
}

/** Its inventories are made once for each revision of the store, each on the stock of the one before. */
export function createInventories(store: Store): (folders: string[]) => Promise<Inventory> {
  const taken = new Recent<string, { revision: number; inventory: Promise<Inventory> }>(CHOICES_KEPT);
  const stocks = new Recent<string, Stock>(CHOICES_KEPT);
  let people = store.owners.revision();

  async function take(folders: string[], key: string): Promise<Inventory> {
    await loadFolders(store, folders);
    const { files, erased } = filesUnder(store, folders);
    // With those inside archives, they may be many more.
    await store.documents.prepareFor(files.length);
    const earlier = stocks.get(key);
    stocks.delete(key);
    const stock = await takeStock(store, files, earlier);
    const inventory = inventoryOf(store, stock, erased);
    stocks.set(key, stock);
    return inventory;
  }

  return (folders) => {
    // Those of other folders may hold somebody who has been erased.
    if (people !== store.owners.revision()) for (const kept of [taken, stocks]) kept.clear();
    people = store.owners.revision();
    const [key, revision] = [folders.join('\0'), store.revision()];
    const kept = taken.get(key);
    const inventory = kept?.revision === revision ? kept.inventory : take(folders, key);
    taken.set(key, { revision, inventory });
    // A full disk or a busy database may pass while the store stays the same.
    inventory.catch(() => taken.get(key)?.inventory === inventory && taken.delete(key));
    return inventory;
  };
}

async function inventoryOf(store: Store, stock: Stock, erased: Set<string>): Promise<Inventory> {
  const { resumes, others, candidates, supplied, duplicates, placesById } = stock;
  const account: FileAccount = { found: 0, read: 0, duplicates, waiting: 0, problems: [], notRanked: [] };
  const leaveOut = (file: string, hash: string | null, kind: NotRankedKind): void =>
    void account.notRanked.push({ file, hash, kind, reason: NOT_RANKED_REASONS[kind] });

  const lists: Inventory['lists'] = [];
  const transcripts = store.origins.all();
  const archives = new Map(
    others.filter(({ outcome }) => outcome === 'archive').map((file) => [store.unpackedFolder(file.hash), file]),
  );
  /** The paths of saved mail and lists. */
  const opened = new Set<string>();
  const withoutResume = new Set<string>();

  function report(file: string, hash: string | null, { code, message }: Problem): void {
    const kind = (['export', 'feedback'] as const).find((each) => NOT_RANKED_REASONS[each] === message);
    const remedies = {
      takesPassword: hash !== null && message === ASKS_FOR_PASSWORD,
      takesColumns: message === ASKS_FOR_COLUMNS,
    };
    if (kind) leaveOut(file, null, kind);
    else account.problems.push({ file, hash, code, message, ...remedies });
  }

  function placeArchive({ path, hash }: StoredFile): void {
    const { format, skipped = [] } = store.files.archiveOf(hash) ?? {};
    if (format === 'zip') leaveOut(path, hash, 'archive');
    else opened.add(path);
    if (format === 'csv' || format === 'xlsx')
      lists.push({ file: path, hash, rows: store.files.inFolder(store.unpackedFolder(hash)).length });
    for (const { entry, ...problem } of skipped) report(join(path, entry), null, problem);
  }

  /** A cover note is part of its message, and no file of its own. What is unread, or cannot be read, may yet be a resume. */
  function placeMessage({ path, hash }: StoredFile, { attachments, passes_on }: MessageOrigin): void {
    if (passes_on || attachments.some((each) => (store.documents.summary(each)?.kind ?? 'resume') === 'resume')) return;
    const folder = [dirname(path), dirname(dirname(path))].find((each) => archives.has(each)) ?? '';
    const archive = archives.get(folder);
    const isWhole = archive && folder === dirname(path) && store.files.archiveOf(archive.hash)?.format !== 'zip';
    if (isWhole && !withoutResume.has(archive.path)) {
      withoutResume.add(archive.path);
      leaveOut(archive.path, hash, 'no_resume');
    } else leaveOut(archive ? join(archive.path, relative(folder, path)) : path, hash, 'no_resume');
  }

  function place(file: StoredFile): void {
    const { path, hash, outcome, code, message } = file;
    const kind = outcome === 'document' ? store.documents.summary(hash)?.kind : undefined;
    const origin = transcripts.get(hash);
    if (store.owners.of(hash) === null) erased.add(path);
    else if (kind === 'cover_letter' && origin?.kind === 'message') placeMessage(file, origin);
    else if (kind && kind !== 'resume') leaveOut(path, hash, kind);
    else if (outcome === 'problem' && code && message) report(path, hash, { code, message });
    else if (outcome === 'archive') placeArchive(file);
    else account.waiting++;
  }

  await mapPolitely(others, place);
  for (let left = erased.size; left > 0; left--) leaveOut(UNNAMED, null, 'erased');
  account.read = resumes.length - duplicates + [...opened].filter((path) => !withoutResume.has(path)).length;
  account.found =
    account.read + account.duplicates + account.waiting + account.problems.length + account.notRanked.length;
  function placeOf(id: string): number {
    const place = placesById.get(id) ?? -1;
    return place < candidates.length ? place : -1;
  }
  return { account, candidates, find: (id) => candidates[placeOf(id)], placeOf, supplied, lists };
}
