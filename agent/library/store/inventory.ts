/** Takes stock of some folders: where every file went, and which resume speaks for each person. */

import { dirname, join, relative } from 'node:path';
import type { ErrorCode } from '../../../common/errors.ts';
import { isNewer, type Version } from '../../../common/identity/versions.ts';
import type { MessageOrigin, Origin } from '../../../common/origin.ts';
import { mapPolitely } from '../../../common/sequences.ts';
import {
  ASKS_FOR_COLUMNS,
  ASKS_FOR_PASSWORD,
  IS_FEEDBACK_SHEET,
  IS_OWN_EXPORT,
} from '../../../servers/filesystem/contract.ts';
import type { DocumentKind, DocumentSummary } from './document.ts';
import type { KnownFile, Problem, StoredFile } from './file-store.ts';
import { datedOn } from './owners.ts';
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

/** A person, with the newest of their resumes. */
export interface Candidate {
  id: string;
  file: string;
  dated: string;
  modified: string;
  document: DocumentSummary;
  /** The message or the row that this resume, or else another of theirs, came from. */
  origin?: Origin | undefined;
}

export interface Inventory {
  account: FileAccount;
  candidates: Candidate[];
  byId: ReadonlyMap<string, Candidate>;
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

function candidateAt({ owners, documents, origins }: Store, file: KnownFile): Candidate | undefined {
  const [id, document] = [owners.of(file.hash), documents.summary(file.hash)];
  if (!id || document?.kind !== 'resume') return undefined;
  return {
    id,
    file: file.path,
    dated: datedOn(document, file),
    modified: file.modified,
    document,
    origin: origins.of(file.hash),
  };
}

function versionOf({ document, dated, modified }: Candidate): Version {
  return { latestMonth: document.latestMonth, dated: dated + modified };
}

/** `newest` is by id. */
function keepNewest(newest: Map<string, Candidate>, version: Candidate): Map<string, Candidate> {
  const rival = newest.get(version.id);
  const [newer, older] = !rival || isNewer(versionOf(version), versionOf(rival)) ? [version, rival] : [rival, version];
  return newest.set(version.id, newer.origin || !older?.origin ? newer : { ...newer, origin: older.origin });
}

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
  return { files: visiting.size > 1 ? [...new Map(files.map((file) => [file.path, file])).values()] : files, erased };
}

/** Fetches what an inventory needs from the index. */
export async function loadFolders(store: Store, folders: string[]): Promise<void> {
  for (const folder of folders) await store.files.load(folder);
  await store.documents.prepareFor(folders.reduce((sum, folder) => sum + store.files.inFolder(folder).length, 0));
}

export async function takeInventory(store: Store, folders: string[]): Promise<Inventory> {
  await loadFolders(store, folders);
  const { files, erased } = filesUnder(store, folders);
  const account: FileAccount = { found: 0, read: 0, duplicates: 0, waiting: 0, problems: [], notRanked: [] };
  const resumes = new Set<string>();
  const byId = new Map<string, Candidate>();
  const supplied: Candidate[] = [];
  const leaveOut = (file: string, hash: string | null, kind: NotRankedKind): void =>
    void account.notRanked.push({ file, hash, kind, reason: NOT_RANKED_REASONS[kind] });

  const lists: Inventory['lists'] = [];
  const transcripts = store.origins.all();
  const archives = new Map(
    files.filter(({ outcome }) => outcome === 'archive').map((file) => [store.unpackedFolder(file.hash), file]),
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

  function placeResume(candidate: Candidate): void {
    if (resumes.size === resumes.add(candidate.document.hash).size) account.duplicates++;
    else {
      keepNewest(byId, candidate);
      if (candidate.document.source === 'supplied') supplied.push(candidate);
    }
  }

  function place(file: StoredFile): void {
    const { path, hash, outcome, code, message } = file;
    const candidate = outcome === 'document' ? candidateAt(store, file) : undefined;
    const kind = outcome === 'document' && !candidate ? store.documents.summary(hash)?.kind : undefined;
    const origin = transcripts.get(hash);
    if (candidate) placeResume(candidate);
    else if (store.owners.of(hash) === null) erased.add(path);
    else if (kind === 'cover_letter' && origin?.kind === 'message') placeMessage(file, origin);
    else if (kind && kind !== 'resume') leaveOut(path, hash, kind);
    else if (outcome === 'problem' && code && message) report(path, hash, { code, message });
    else if (outcome === 'archive') placeArchive(file);
    else account.waiting++;
  }

  await store.documents.prepareFor(files.length);
  await mapPolitely(files, place);
  for (let left = erased.size; left > 0; left--) leaveOut(UNNAMED, null, 'erased');
  account.read = resumes.size + [...opened].filter((path) => !withoutResume.has(path)).length;
  account.found =
    account.read + account.duplicates + account.waiting + account.problems.length + account.notRanked.length;
  return { account, candidates: [...byId.values()], byId, supplied, lists };
}

/** These people's newest resumes, wherever in the library they lie or lately lay. */
export function findCandidates(store: Store, candidateIds: ReadonlySet<string>): Candidate[] {
  if (candidateIds.size === 0) return [];
  store.origins.refresh();
  const files = store.owners.documentsOf(candidateIds).flatMap((hash) => store.files.withHash(hash) ?? []);
  const versions = files.flatMap((file) => candidateAt(store, file) ?? []);
  return [...versions.reduce(keepNewest, new Map<string, Candidate>()).values()];
}
