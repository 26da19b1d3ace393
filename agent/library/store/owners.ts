import PQueue from 'p-queue';
import { fingerprintOf } from '../../../common/identity/fingerprint.ts';
import type { ProfileCorrections } from '../../../common/screening.ts';
import { allPages, mapPolitely } from '../../../common/sequences.ts';
import type { NewDocument, Ownership } from '../../../servers/history/contract.ts';
import type { History } from '../../clients/history.ts';
import type { Document } from './document.ts';
import type { KnownFile } from './file-store.ts';

/** A copy of what the history server knows about whose each resume is. */
export interface Owners {
  /** A candidate id; null when that person was erased; undefined when the resume has not been registered. */
  of(hash: string): string | null | undefined;
  documentsOf(candidateIds: ReadonlySet<string>): string[];
  correctionsOf(candidateId: string): ProfileCorrections | undefined;
  /** The ids of those who have any. */
  corrected(): string[];
  register(resumes: { document: Document; file: KnownFile }[]): Promise<void>;
  /** Catches up with merges, corrections and erasures. */
  refresh(): Promise<void>;
  /** How many of those it has caught up with; -1 before the first refresh. */
  revision(): number;
}

/** The day by which a person's resumes are put in order. */
export function datedOn(document: Pick<Document, 'savedOn'>, file: KnownFile): string {
  return document.savedOn ?? file.modified.slice(0, 10);
}

function registrationOf({ document, file }: { document: Document; file: KnownFile }): NewDocument {
  const { name, emails, phones, roles } = document.profile;
  const dated = datedOn(document, file);
  const latest = { latest_title: document.latestTitle, latest_month: document.latestMonth };
  // A row tells too little of a career to be compared by it.
  const fingerprint = document.source === 'row' ? undefined : fingerprintOf(document.text, roles);
  return { hash: document.hash, file: file.path, dated, name, ...latest, emails, phones, fingerprint };
}

export function createOwners(history: History): Owners {
  let owners = new Map<string, string | null>();
  /** By candidate id. */
  let hashes = new Map<string, string[]>();
  let corrections = new Map<string, ProfileCorrections>();
  let revision = -1;
  // A reload must not overtake a registration and wipe it out.
  const queue = new PQueue({ concurrency: 1 });

  function own({ hash, candidate_id: owner }: Ownership, byHash = owners, byId = hashes): void {
    const before = byHash.get(hash);
    if (before === owner) return;
    if (before) byId.set(before, byId.get(before)?.filter((other) => other !== hash) ?? []);
    if (owner && !byId.get(owner)?.push(hash)) byId.set(owner, [hash]);
    byHash.set(hash, owner);
  }

  async function reloadIfChanged(): Promise<void> {
    const { people } = await history.call('get_revision', {});
    if (people === revision) return;
    const pages = await allPages((cursor) => history.call('list_documents', { cursor }));
    const [byHash, byId] = [new Map<string, string | null>(), new Map<string, string[]>()];
    for (const { documents } of pages) await mapPolitely(documents, (ownership) => own(ownership, byHash, byId));
    [owners, hashes] = [byHash, byId];
    corrections = new Map(pages.flatMap((page) => page.corrections.map((row) => [row.candidate_id, row.corrections])));
    revision = people;
  }

  return {
    of: (hash) => owners.get(hash),
    documentsOf: (ids) => [...ids].flatMap((id) => hashes.get(id) ?? []),
    correctionsOf: (candidateId) => corrections.get(candidateId),
    corrected: () => [...corrections.keys()],
    async register(resumes) {
      if (resumes.length === 0) return;
      await queue.add(async () => {
        const { documents } = await history.call('register_documents', { documents: resumes.map(registrationOf) });
        for (const ownership of documents) own(ownership);
      });
    },
    revision: () => revision,
    refresh: () => queue.add(reloadIfChanged),
  };
}
