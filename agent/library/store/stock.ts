/** Which resume speaks for each person. Newcomers are added to what is known, so that they cost no pass over everybody. */
import { isNewer, type Version } from '../../../common/identity/versions.ts';
import type { Origin } from '../../../common/origin.ts';
import { mapPolitely } from '../../../common/sequences.ts';
import type { DocumentSummary } from './document.ts';
import type { KnownFile, StoredFile } from './file-store.ts';
import { datedOn } from './owners.ts';
import type { Store } from './store.ts';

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

export interface Stock {
  /** Of people and of origins, as they were when it was taken. */
  revisions: string;
  /** The files that are resumes, and the rest. */
  resumes: StoredFile[];
  others: StoredFile[];
  /** In no order. */
  candidates: Candidate[];
  /** The resumes whose text is the user's doing. */
  supplied: Candidate[];
  /** How many of `resumes` are copies of others. */
  duplicates: number;
  /** A later stock adds to it. The places that it adds lie past the end of `candidates`. */
  placesById: Map<string, number>;
}

type Sources = Pick<Store, 'owners' | 'documents' | 'origins'>;

function candidateAt({ owners, documents, origins }: Sources, file: KnownFile): Candidate | undefined {
  const id = owners.of(file.hash);
  const document = id ? documents.summary(file.hash) : undefined;
  if (!id || document?.kind !== 'resume') return undefined;
  const { path, modified, hash } = file;
  return { id, file: path, dated: datedOn(document, file), modified, document, origin: origins.of(hash) };
}

function versionOf({ document, dated, modified }: Candidate): Version {
  return { latestMonth: document.latestMonth, dated: dated + modified };
}

function newerOf(rival: Candidate | undefined, version: Candidate): Candidate {
  if (!rival) return version;
  const [newer, older] = isNewer(versionOf(version), versionOf(rival)) ? [version, rival] : [rival, version];
  return newer.origin || !older.origin ? newer : { ...newer, origin: older.origin };
}

/** Null unless all of `part` is in `whole`, and in that order. */
function without<Item>(whole: readonly Item[], part: readonly Item[]): Item[] | null {
  const rest: Item[] = [];
  let found = 0;
  for (const item of whole) {
    if (item === part[found]) found++;
    else rest.push(item);
  }
  return found === part.length ? rest : null;
}

/** An `earlier` stock is used up. A file that has not changed since must be the very same object. */
export async function takeStock(sources: Sources, files: readonly StoredFile[], earlier?: Stock): Promise<Stock> {
  sources.origins.refresh();
  const revisions = `${sources.owners.revision()} ${sources.origins.revision()}`;
  const unplaced = earlier?.revisions === revisions ? without(files, earlier.resumes) : null;
  const base = unplaced ? earlier : undefined;
  const placesById = base?.placesById ?? new Map<string, number>();
  let duplicates = base?.duplicates ?? 0;
  const [candidates, supplied] = [base?.candidates.slice() ?? [], base?.supplied.slice() ?? []];
  const others: StoredFile[] = [];
  /** Of those who have several files. */
  const hashes = new Set<string>();
  const known = candidates.length;
  let isKnownPerson = false;

  await mapPolitely(unplaced ?? files, (file) => {
    const version = file.outcome === 'document' ? candidateAt(sources, file) : undefined;
    if (!version) return void others.push(file);
    const place = placesById.get(version.id) ?? candidates.length;
    isKnownPerson ||= place < known;
    const rival = candidates[place];
    if (!rival) placesById.set(version.id, place);
    else if (hashes.add(rival.document.hash).has(file.hash)) return void duplicates++;
    else hashes.add(file.hash);
    candidates[place] = newerOf(rival, version);
    if (version.document.source === 'supplied') supplied.push(version);
  });
  // Between copies, and resumes of one day, the order of the files decides.
  if (isKnownPerson) return takeStock(sources, files);
  return { revisions, resumes: without(files, others) ?? [], others, candidates, supplied, duplicates, placesById };
}

/** These people's newest resumes, wherever in the library they lie or lately lay. */
export function findCandidates(store: Store, candidateIds: ReadonlySet<string>): Candidate[] {
  if (candidateIds.size === 0) return [];
  store.origins.refresh();
  store.documents.refresh();
  const newest = new Map<string, Candidate>();
  for (const hash of store.owners.documentsOf(candidateIds)) {
    const file = store.files.withHash(hash);
    const version = file && candidateAt(store, file);
    if (version) newest.set(version.id, newerOf(newest.get(version.id), version));
  }
  return [...newest.values()];
}
