/** Applicants attach certificates, references and photographs beside their resume. None of those is another applicant. */
import { basename } from 'node:path';
import { agreementOf, wordsOf } from '../../../common/identity/names.ts';
import fileWords from '../../../data/inbox/attachments.txt?raw';
import { listPattern } from '../../matching/language/word-list.ts';
import { type DocumentSummary, documentFrom, setsOutCareer } from '../store/document.ts';
import type { Store } from '../store/store.ts';
import type { Sync } from './intake.ts';

const NAMED_AS_RESUME = listPattern(fileWords, 'resume');
const NAMED_AS_ENCLOSURE = listPattern(fileWords, 'enclosure');

/** When in doubt it is a resume, since an agency attaches several people's. */
function enclosuresAmong({ documents, files, owners }: Store, attachments: string[]): string[] {
  const read = attachments.flatMap((hash) => documents.summary(hash) ?? []).filter(({ kind }) => kind === 'resume');
  const isNamed = (pattern: RegExp, { hash }: DocumentSummary): boolean =>
    pattern.test(basename(files.pathOf(hash) ?? ''));
  function isResume(each: DocumentSummary): boolean {
    if (each.source === 'supplied' || isNamed(NAMED_AS_RESUME, each)) return true;
    if (each.latestMonth === null || !isNamed(NAMED_AS_ENCLOSURE, each)) return each.latestMonth !== null;
    // A reference has dates too, and "Ana Ruiz, Visa Officer.pdf" is a resume.
    const profile = documents.load(each.hash)?.profile;
    return profile !== undefined && setsOutCareer(profile);
  }
  const resumes = read.filter(isResume);
  if (resumes.length === 0 && !attachments.some((hash) => owners.of(hash) === null)) return [];
  const namesNobodyElse = ({ name, latestTitle }: DocumentSummary): boolean =>
    name === null
      ? latestTitle === null
      : resumes.some((resume) => ['fully', 'partly'].includes(agreementOf(wordsOf(name), wordsOf(resume.name ?? ''))));
  return read
    .filter((each) => !isResume(each) && (isNamed(NAMED_AS_ENCLOSURE, each) || namesNobodyElse(each)))
    .map(({ hash }) => hash);
}

/** It can be told only when all of a message's files have been read, by when each has been given a person. */
export async function setAsideEnclosures({ context, store }: Sync): Promise<void> {
  const hashes = [...store.origins.all().values()].flatMap((origin) =>
    origin.kind === 'message' && origin.attachments.length > 1 ? enclosuresAmong(store, origin.attachments) : [],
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
