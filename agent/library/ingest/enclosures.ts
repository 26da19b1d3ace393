/** Applicants attach certificates, references and photographs beside their resume. None of those is another applicant. */
import { basename } from 'node:path';
import { agreementOf, wordsOf } from '../../../common/identity/names.ts';
import fileWords from '../../../data/inbox/attachments.txt?raw';
import { listPattern } from '../../matching/language/word-list.ts';
import { type DocumentSummary, documentFrom, setsOutCareer } from '../store/document.ts';
import type { Store } from '../store/store.ts';
import { type Arrival, type Sync, saveArrivals } from './intake.ts';

const NAMED_AS_RESUME = listPattern(fileWords, 'resume');
const NAMED_AS_ENCLOSURE = listPattern(fileWords, 'enclosure');

function isNamed({ files }: Store, pattern: RegExp, { hash }: DocumentSummary): boolean {
  return pattern.test(basename(files.pathOf(hash) ?? ''));
}

function readAsResumes({ documents }: Store, hashes: string[]): DocumentSummary[] {
  return hashes.flatMap((hash) => documents.summary(hash) ?? []).filter(({ kind }) => kind === 'resume');
}

function isResume(store: Store, each: DocumentSummary): boolean {
  if (each.source === 'supplied' || isNamed(store, NAMED_AS_RESUME, each)) return true;
  if (each.latestMonth === null || !isNamed(store, NAMED_AS_ENCLOSURE, each)) return each.latestMonth !== null;
  // A reference has dates too, and "Ana Ruiz, Visa Officer.pdf" is a resume.
  const profile = store.documents.load(each.hash)?.profile;
  return profile !== undefined && setsOutCareer(profile);
}

/** Of a message and its files. When in doubt it is a resume, since an agency attaches several people's. */
function enclosuresAmong(store: Store, hashes: string[]): string[] {
  const read = readAsResumes(store, hashes);
  const hasErased = hashes.some((hash) => store.owners.of(hash) === null);
  if (read.length < 2 && !hasErased) return [];
  const resumes = read.filter((each) => isResume(store, each));
  if (resumes.length === 0 && !hasErased) return [];
  const namesNobodyElse = ({ name, latestTitle }: DocumentSummary): boolean =>
    name === null
      ? latestTitle === null
      : resumes.some((resume) => ['fully', 'partly'].includes(agreementOf(wordsOf(name), wordsOf(resume.name ?? ''))));
  return read
    .filter((each) => !resumes.includes(each) && (isNamed(store, NAMED_AS_ENCLOSURE, each) || namesNobodyElse(each)))
    .map(({ hash }) => hash);
}

/** Beside an attached resume, a career in the message is a summary of it. */
function typedResume(store: Store, hash: string, attachments: string[]): Arrival[] {
  const { documents, files, owners } = store;
  const note = documents.summary(hash);
  if (note?.source !== 'cover_note' || note.latestMonth === null) return [];
  const isPending = (each: string): boolean => ['scan', 'unread'].includes(files.outcomeOf(each));
  if ([hash, ...attachments].some((each) => owners.of(each) === null || isPending(each))) return [];
  if (readAsResumes(store, attachments).some((each) => isResume(store, each))) return [];
  const [file, document] = [files.withHash(hash), documents.load(hash)];
  if (!file || !document || !setsOutCareer(document.profile)) return [];
  return [{ file, document: documentFrom({ ...document, source: 'message' }, store.vocabulary(), document.profile) }];
}

/** Ranks a resume that was typed into a message with other papers attached. Returns whether any was an erased person's. */
export async function admitTypedResumes({ context, store }: Sync): Promise<boolean> {
  const typed = [...store.origins.all()].flatMap(([hash, origin]) =>
    origin.kind === 'message' ? typedResume(store, hash, origin.attachments) : [],
  );
  if (typed.length === 0) return false;
  await saveArrivals(store, typed);
  store.changed();
  const erased = typed.map(({ file }) => file.hash).filter((hash) => store.owners.of(hash) === null);
  const hashes = erased.flatMap((hash) => {
    const origin = store.origins.of(hash);
    return origin?.kind === 'message' ? enclosuresAmong(store, [hash, ...origin.attachments]) : [];
  });
  for (const hash of hashes) await context.history.call('withdraw_document', { hash });
  if (hashes.length > 0) await context.history.call('bar_documents', { hashes });
  await store.owners.refresh();
  return erased.length > 0;
}

/** It can be told only when all of a message's files have been read, by when each has been given a person. */
export async function setAsideEnclosures({ context, store }: Sync): Promise<void> {
  const hashes = [...store.origins.all()].flatMap(([hash, origin]) =>
    origin.kind === 'message' && origin.attachments.length > 0
      ? enclosuresAmong(store, [hash, ...origin.attachments])
      : [],
  );
  for (const hash of new Set(hashes)) {
    const document = store.documents.load(hash);
    if (!document) continue;
    await context.history.call('withdraw_document', { hash });
    store.documents.save([documentFrom({ ...document, source: 'enclosure' }, store.vocabulary(), document.profile)]);
  }
  if (hashes.length === 0) return;
  await store.owners.refresh();
  store.changed();
}
