/** Takes stock of some folders: where every file went, and which resume speaks for each person. */

import { join } from 'node:path';
import type { ErrorCode } from '../../../common/errors.ts';
import { isNewer, type Version } from '../../../common/identity/versions.ts';
import { mapPolitely } from '../../../common/sequences.ts';
import { ASKS_FOR_PASSWORD } from '../../../servers/filesystem/contract.ts';
import type { DocumentKind, DocumentSummary } from './document.ts';
import type { KnownFile, StoredFile } from './file-store.ts';
import { datedOn } from './owners.ts';
import type { Store } from './store.ts';

/** `found` = `read` + `duplicates` + `problems` + `notRanked` + `waiting`, and nothing waits once reading is done. */
export interface FileAccount {
  found: number;
  read: number;
  duplicates: number;
  waiting: number;
  /** `hash` is what a remedy needs; an entry that never left its archive has none. */
  problems: { file: string; hash: string | null; code: ErrorCode; message: string; takesPassword: boolean }[];
  /** An erased person's file is counted but not named, since its path can hold their name. */
  notRanked: { file: string; hash: string | null; kind: NotRankedKind; reason: string }[];
}

export type NotRankedKind = Exclude<DocumentKind, 'resume'> | 'archive' | 'erased';

/** A person, with the newest of their resumes. */
export interface Candidate {
  id: string;
  file: string;
  dated: string;
  modified: string;
  document: DocumentSummary;
}

export interface Inventory {
  account: FileAccount;
  candidates: Candidate[];
  byId: ReadonlyMap<string, Candidate>;
  /** The resumes whose text is the user's doing. */
  supplied: Candidate[];
}

export const NOT_RANKED_REASONS: Record<NotRankedKind, string> = {
  cover_letter: 'It reads like a cover letter, not a resume.',
  job_ad: 'It reads like a job ad, not a resume.',
  archive: 'It is a ZIP file. The files inside it are counted one by one.',
  erased: 'It belongs to a person who was erased.',
};

const UNNAMED = '[erased]';

function candidateAt({ owners, documents }: Store, file: KnownFile): Candidate | undefined {
  const [id, document] = [owners.of(file.hash), documents.summary(file.hash)];
  if (!id || document?.kind !== 'resume') return undefined;
  return { id, file: file.path, dated: datedOn(document, file), modified: file.modified, document };
}

function versionOf({ document, dated, modified }: Candidate): Version {
  return { latestMonth: document.latestMonth, dated: dated + modified };
}

/** By id. */
function newestOfEach(versions: Candidate[]): Map<string, Candidate> {
  const newest = new Map<string, Candidate>();
  for (const version of versions) {
    const rival = newest.get(version.id);
    if (!rival || isNewer(versionOf(version), versionOf(rival))) newest.set(version.id, version);
  }
  return newest;
}

/** The files of the folders and of the archives in them, each once even when one folder is inside another. */
export function filesUnder(store: Store, folders: string[]): { files: StoredFile[]; erased: Set<string> } {
  const files = new Map<string, StoredFile>();
  const erased = new Set<string>();
  const visiting = new Set(folders);
  for (const folder of visiting) {
    for (const path of store.erased.get(folder) ?? []) erased.add(path);
    for (const file of store.files.inFolder(folder)) {
      files.set(file.path, file);
      if (file.outcome === 'archive') visiting.add(store.unpackedFolder(file.hash));
    }
  }
  return { files: [...files.values()], erased };
}

export async function takeInventory(store: Store, folders: string[]): Promise<Inventory> {
  const { files, erased } = filesUnder(store, folders);
  const account: FileAccount = { found: 0, read: 0, duplicates: 0, waiting: 0, problems: [], notRanked: [] };
  const versions = new Map<string, Candidate>();
  const leaveOut = (file: string, hash: string | null, kind: NotRankedKind): void =>
    void account.notRanked.push({ file, hash, kind, reason: NOT_RANKED_REASONS[kind] });

  function place(file: StoredFile): void {
    const { path, hash, outcome, code, message } = file;
    const kind = outcome === 'document' ? store.documents.summary(hash)?.kind : undefined;
    const candidate = kind === 'resume' ? candidateAt(store, file) : undefined;
    if (store.owners.of(hash) === null) erased.add(path);
    else if (candidate && versions.has(hash)) account.duplicates++;
    else if (candidate) versions.set(hash, candidate);
    else if (kind && kind !== 'resume') leaveOut(path, hash, kind);
    else if (outcome === 'problem' && code && message)
      account.problems.push({ file: path, hash, code, message, takesPassword: message === ASKS_FOR_PASSWORD });
    else if (outcome === 'archive') {
      leaveOut(path, hash, 'archive');
      for (const { entry, ...problem } of store.files.skippedIn(hash)) {
        account.problems.push({ file: join(path, entry), hash: null, ...problem, takesPassword: false });
      }
    } else account.waiting++;
  }

  await mapPolitely(files, place);
  for (let left = erased.size; left > 0; left--) leaveOut(UNNAMED, null, 'erased');
  account.read = versions.size;
  account.found =
    account.read + account.duplicates + account.waiting + account.problems.length + account.notRanked.length;
  const resumes = [...versions.values()];
  const supplied = resumes.filter(({ document }) => document.source === 'supplied');
  const byId = newestOfEach(resumes);
  return { account, candidates: [...byId.values()], byId, supplied };
}

/** These people's newest resumes, wherever in the library they lie or lately lay. */
export function findCandidates(store: Store, candidateIds: ReadonlySet<string>): Candidate[] {
  if (candidateIds.size === 0) return [];
  const files = store.owners.documentsOf(candidateIds).flatMap((hash) => store.files.withHash(hash) ?? []);
  return [...newestOfEach(files.flatMap((file) => candidateAt(store, file) ?? [])).values()];
}
