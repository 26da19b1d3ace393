/** What is left of erased people: hashes, by which their resumes are known if they come again. */
import { createHash } from 'node:crypto';
import type { z } from 'zod';
import { agreementOf, type Name, nameOf, spelledOut } from '../../../common/identity/names.ts';
import { abbreviationsOf, formsOf } from '../../../common/identity/short-names.ts';
import type { Transaction } from '../database/history.ts';
import { among, groupBy, insertRows } from '../database/queries.ts';
import {
  areCopies,
  haveRivals,
  isEdit,
  isEmail,
  isNamedAfter,
  isOwnContact,
  namesAgree,
  Traits,
} from '../identity/comparison.ts';
import { removeSharedTexts } from '../team/shared-files.ts';

interface ResumeInFile extends Traits {
  file: string;
}

/** A hashed word no longer tells its initial. */
const Erased = Traits.extend({ abbreviations: Traits.shape.names.default([]) });
type Erased = z.infer<typeof Erased>;

function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** What another version of a resume has in common with it. */
function cluesTo({ file, contacts, fingerprint }: ResumeInFile): string[] {
  return [...contacts, ...(fingerprint ? [file] : []), ...(fingerprint?.wording ? [fingerprint.wording] : [])];
}

/** Each part is hashed with the clue, so that no list of names or addresses reveals it. */
function hashedPart(clue: string, part: string): string {
  return hashOf(`${clue} ${part}`);
}

function hashedName(clue: string, name: Name): string[] {
  return nameOf(name.join(' ')).map((word) => hashedPart(clue, word));
}

function hashedContact(clue: string, contact: string): string {
  return hashedPart(clue, contact) + (isEmail(contact) ? '@' : '');
}

/** Part by part, so that resumes can still be compared. */
function hashedTraits(clue: string, { names, contacts, fingerprint }: Traits): Erased {
  return {
    names: names.map((name) => hashedName(clue, name)),
    abbreviations: names.flatMap(abbreviationsOf).map((name) => hashedName(clue, name)),
    contacts: contacts.map((contact) => hashedContact(clue, contact)),
    fingerprint: fingerprint && {
      wording: fingerprint.wording && hashedPart(clue, fingerprint.wording),
      sketch: fingerprint.sketch,
      career: fingerprint.career.map((mark) => hashedPart(clue, mark)),
      employers: fingerprint.employers.map((mark) => hashedPart(clue, mark)),
    },
  };
}

export async function barDocuments(tx: Transaction, hashes: string[]): Promise<void> {
  await removeSharedTexts(tx, hashes);
  await insertRows(
    tx.db,
    'erased_documents',
    hashes.map((hash) => ({ hash })),
    'skip',
  );
}

/** A contact that a named person who stays has too would turn that person's next resume away, so it is no clue. */
export async function barResumes({ db }: Transaction, resumes: ResumeInFile[]): Promise<void> {
  if (resumes.length === 0) return;
  const ofOthers = await db
    .selectFrom('contacts')
    .innerJoin('documents', 'documents.id', 'contacts.document_id')
    .select('contact')
    .distinct()
    .where('contact', 'in', among(resumes.flatMap(({ contacts }) => contacts)))
    .where('name', 'is not', null)
    .where('hash', 'not in', db.selectFrom('erased_documents').select('hash'))
    .execute();
  const shared = new Set(ofOthers.map((row) => row.contact));
  const rows = resumes.flatMap((resume) =>
    cluesTo(resume)
      .filter((clue) => !shared.has(clue))
      .map((clue) => ({ clue_hash: hashOf(clue), traits: JSON.stringify(hashedTraits(clue, resume)) })),
  );
  await insertRows(db, 'erased_resumes', rows, 'skip');
}

export async function barredHashes({ db }: Transaction, hashes: string[]): Promise<Set<string>> {
  const rows = await db.selectFrom('erased_documents').select('hash').where('hash', 'in', among(hashes)).execute();
  return new Set(rows.map((row) => row.hash));
}

/** A row, which has no fingerprint, is joined on its address and a name that fits. The same keeps it out. */
function fitsByAddress(erased: Erased, resume: Traits, clue: string): boolean {
  if (!isEmail(clue) || (erased.fingerprint && resume.fingerprint)) return false;
  if (resume.names.flatMap(spelledOut).length === 0) return !resume.fingerprint;
  const forms = resume.names.flatMap(formsOf).map((name) => hashedName(clue, name));
  const names = namesAgree(erased, { ...resume, names: forms });
  if (names !== 'not') return names !== 'unknown' || isNamedAfter(resume, clue);
  const hashed = hashedTraits(clue, resume);
  const abbreviates = (short: Traits, { abbreviations }: Erased): boolean =>
    namesAgree(short, { ...short, names: abbreviations }) === 'fully';
  return abbreviates(hashed, erased) || abbreviates(erased, hashed);
}

/** As the identity rule, except that an address named after them makes up for a name that agrees only in part. */
function isVersionOf(erased: Erased, resume: ResumeInFile, clue: string): boolean {
  const hashed = hashedTraits(clue, resume);
  if (clue === resume.file) return isEdit(erased, hashed);
  if (areCopies(erased, hashed) || fitsByAddress(erased, resume, clue)) return true;
  const names = namesAgree(erased, hashed);
  if (names === 'fully' && isOwnContact(hashedContact(clue, clue), erased, hashed)) return true;
  return ['fully', 'partly'].includes(names) && isNamedAfter(resume, clue) && !haveRivals(erased, hashed, isEmail);
}

/** A history of version 1 kept only a name under each contact. */
function hasErasedName(nameHashes: string, { names }: Traits, contact: string): boolean {
  const found = names.map((name) => agreementOf(nameHashes.split(' '), hashedName(contact, name)));
  return found.includes('fully') || (found.includes('partly') && isEmail(contact));
}

/** Those of the resumes that an erased person wrote. */
export async function ofErasedPeople<Each extends ResumeInFile>({ db }: Transaction, resumes: Each[]): Promise<Each[]> {
  const sought = among(resumes.flatMap(cluesTo).map(hashOf));
  const versions = await db.selectFrom('erased_resumes').selectAll().where('clue_hash', 'in', sought).execute();
  const names = await db.selectFrom('erased_identities').selectAll().where('contact_hash', 'in', sought).execute();
  if (versions.length + names.length === 0) return [];
  const versionsAt = groupBy(versions, (row) => row.clue_hash);
  const namesAt = groupBy(names, (row) => row.contact_hash);
  return resumes.filter((resume) =>
    cluesTo(resume).some(
      (clue) =>
        versionsAt.get(hashOf(clue))?.some((row) => isVersionOf(Erased.parse(JSON.parse(row.traits)), resume, clue)) ||
        namesAt.get(hashOf(clue))?.some((row) => hasErasedName(row.name_hashes, resume, clue)),
    ),
  );
}
