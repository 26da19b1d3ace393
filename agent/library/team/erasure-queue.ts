/** The erasures that this computer has heard of and not yet carried out, with all that it knows the people by. */
import { z } from 'zod';
import { namesMeant } from '../../../common/identity/names.ts';
import type { Database } from '../../../common/sqlite.ts';
import { ERASURES_AT_ONCE, Erasure, type TeamChange } from '../../../servers/history/contract.ts';
import type { Store } from '../store/store.ts';

type Erased = Extract<TeamChange, { kind: 'erased' }>;

export interface ErasureQueue {
  /** The team's history keeps no name of theirs, so this looks them up while their resumes are still here. */
  add(erased: Erased): void;
  oldest(): Erasure[];
  /** Their names go before the index is scrubbed, and the rest once that has worked. */
  finish(erasures: Erasure[], scrub: () => void): void;
}

function erasureOf({ documents, files, owners }: Store, { kind, ...erased }: Erased): Erasure {
  const profiles = erased.hashes.flatMap((hash) => documents.load(hash)?.profile ?? []);
  const written = profiles.flatMap(({ name }) => name ?? []);
  return {
    ...erased,
    files: erased.hashes.flatMap((hash) => files.withHash(hash)?.path ?? []),
    names: namesMeant(written, owners.correctionsOf(erased.candidate_id)?.name),
    emails: profiles.flatMap(({ emails }) => emails),
    phones: profiles.flatMap(({ phones }) => phones),
  };
}

export function createErasureQueue(database: Database, store: Store): ErasureQueue {
  database.exec('CREATE TABLE IF NOT EXISTS team_erasures (candidate_id TEXT PRIMARY KEY, erasure TEXT NOT NULL)');
  const insert = database.prepare('INSERT OR IGNORE INTO team_erasures VALUES (?, ?)');
  const update = database.prepare('UPDATE team_erasures SET erasure = ? WHERE candidate_id = ?');
  const remove = database.prepare('DELETE FROM team_erasures WHERE candidate_id = ?');
  const oldest = database.prepare<[number], string>('SELECT erasure FROM team_erasures ORDER BY rowid LIMIT ?').pluck();
  return {
    add: (erased) => void insert.run(erased.candidate_id, JSON.stringify(erasureOf(store, erased))),
    oldest: () => z.array(Erasure).parse(oldest.all(ERASURES_AT_ONCE).map((json) => JSON.parse(json))),
    finish(erasures, scrub) {
      for (const erasure of erasures) {
        update.run(JSON.stringify({ ...erasure, files: [], names: [], emails: [], phones: [] }), erasure.candidate_id);
      }
      scrub();
      for (const { candidate_id } of erasures) remove.run(candidate_id);
    },
  };
}
