import { setImmediate as nextTurn } from 'node:timers/promises';
import { layoutOf, withLayout } from '../../../common/layout.ts';
import type { TextSource } from '../../../common/origin.ts';
import { type Database, watchOtherWriters } from '../../../common/sqlite.ts';
import type { Profile } from '../../matching/resume/profile.ts';
import type { PackedResume } from '../../matching/score/assessment.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';
import { outdateVectors } from '../vectors/store.ts';
import { blobOf, integersIn } from './blobs.ts';
import { emptying } from './bulky.ts';
import { type Document, type DocumentSummary, documentFrom, type SourceText } from './document.ts';
import type { SegmentStore } from './segment-store.ts';
import type { WordStore } from './word-store.ts';

export interface DocumentStore {
  /** From memory after the first time. */
  summary(hash: string): DocumentSummary | undefined;
  /** Drops from memory what another process may have erased or made anew. */
  refresh(): void;
  /** Before so many calls of `summary`. Reading all in a row is far quicker than fetching many one by one. */
  prepareFor(summaries: number): Promise<void>;
  /** From the disk each time. A large library's would fill the memory, and a job judges few of them. */
  packed(hash: string): PackedResume | undefined;
  load(hash: string): Document | undefined;
  /** Empty for content that gave no document. */
  textOf(hash: string): string;
  /** The hashes of the texts that pass. It reads them all, in the order in which they lie on the disk. */
  having(passes: (text: string) => boolean): Promise<Set<string>>;
  /** What an earlier version made, by hash: the `text`, or only the `profile` that the history was told. Saving settles both. */
  outdated(): Map<string, 'text' | 'profile'>;
  save(documents: Document[]): void;
  forget(hash: string): void;
}

interface TextRow {
  source: TextSource;
  is_pdf: number;
  saved_on: string | null;
  hidden_text: string;
  text: string;
  layout: string;
  profile: string | null;
}

const SUMMARIES_AT_ONCE = 2000;
const TEXTS_AT_ONCE = 200;

function sourceOf(hash: string, row: TextRow): SourceText {
  const origin = { hash, source: row.source, isPdf: row.is_pdf === 1, savedOn: row.saved_on };
  return { ...origin, ...withLayout(row.text, row.layout), hiddenText: JSON.parse(row.hidden_text) };
}

export function createDocumentStore(
  database: Database,
  { words, segments }: { words: WordStore; segments: SegmentStore },
  vocabulary: () => Vocabulary,
): DocumentStore {
  const memory = new Map<string, DocumentSummary>();
  const selectSummary = database.prepare<[string], string>('SELECT summary FROM summaries WHERE hash = ?').pluck();
  const selectSummaries = database
    .prepare<[number], [lastRow: number | null, summaries: string | null]>(`
      SELECT max(rowid), '[' || group_concat(summary) || ']' FROM (
        SELECT rowid, summary FROM summaries WHERE rowid > ? AND summary > '' ORDER BY rowid LIMIT ${SUMMARIES_AT_ONCE}
      )`)
    .raw();
  const selectPacked = database.prepare<[string], Buffer>('SELECT packed FROM packs WHERE hash = ?').pluck();
  const selectText = database.prepare<[string], TextRow>(
    'SELECT * FROM texts LEFT JOIN profiles USING (hash) WHERE hash = ?',
  );
  const selectOnlyText = database.prepare<[string], string>('SELECT text FROM texts WHERE hash = ?').pluck();
  const selectTexts = database.prepare<[number], { rowid: number; hash: string | null; text: string }>(
    `SELECT rowid, hash, text FROM texts WHERE rowid > ? ORDER BY rowid LIMIT ${TEXTS_AT_ONCE}`,
  );
  const selectOutdated = database.prepare<[], [string, 'text' | 'profile']>('SELECT hash, part FROM outdated').raw();
  const insertText = database.prepare('INSERT INTO texts VALUES (?, ?, ?, ?, ?, ?, ?)');
  const insertProfile = database.prepare('INSERT OR IGNORE INTO profiles VALUES (?, ?)');
  const insertSummary = database.prepare('INSERT INTO summaries VALUES (?, ?)');
  const insertPacked = database.prepare('INSERT INTO packs VALUES (?, ?)');
  const removals = [
    'DELETE FROM outdated WHERE hash = ?',
    ...(['summaries', 'packs', 'profiles', 'texts'] as const).map((table) => emptying(table, 'hash = ?')),
  ].map((statement) => database.prepare(statement));
  let loading: Promise<void> | undefined;
  const haveOthersWritten = watchOtherWriters(database);
  const countEmptied = database.prepare<[], number>('SELECT count(*) FROM summaries WHERE hash IS NULL').pluck();
  let emptied: number | undefined;

  /** A summary never changes but by the emptying of its row. */
  function refresh(): void {
    if (!haveOthersWritten()) return;
    const before = emptied;
    emptied = countEmptied.get();
    if (emptied === before) return;
    memory.clear();
    loading = undefined;
  }

  function insertDerived({ text, blocks, hiddenText, profile, packed, ...summary }: Document): void {
    insertProfile.run(summary.hash, JSON.stringify(profile));
    insertSummary.run(summary.hash, JSON.stringify(summary));
    insertPacked.run(summary.hash, blobOf(packed));
  }

  /** Makes again what a new version threw away. Another process may have got there first. */
  const derive = database.transaction((hash: string) => {
    const row = selectSummary.get(hash) ? undefined : selectText.get(hash);
    if (!row) return;
    const profile: Profile | undefined = row.profile === null ? undefined : JSON.parse(row.profile);
    insertDerived(documentFrom(sourceOf(hash, row), vocabulary(), profile));
  }).immediate;

  function summary(hash: string): DocumentSummary | undefined {
    const known = memory.get(hash);
    if (known) return known;
    let row = selectSummary.get(hash);
    if (!row && selectText.get(hash)) {
      derive(hash);
      row = selectSummary.get(hash);
    }
    if (row) memory.set(hash, JSON.parse(row));
    return memory.get(hash);
  }

  async function loadSummaries(): Promise<void> {
    for (let page = selectSummaries.get(0); page?.[0]; page = selectSummaries.get(page[0])) {
      const summaries: DocumentSummary[] = JSON.parse(page[1] ?? '');
      for (const one of summaries) if (!memory.has(one.hash)) memory.set(one.hash, one);
      await nextTurn();
    }
  }

  function packed(hash: string): PackedResume | undefined {
    const blob = summary(hash) && selectPacked.get(hash);
    return blob && integersIn(blob);
  }

  function insertSource(document: Document): void {
    const { hash, source, isPdf, savedOn, hiddenText, text } = document;
    insertText.run(hash, source, Number(isPdf), savedOn, JSON.stringify(hiddenText), text, layoutOf(document));
  }

  function remove(hashes: string[]): void {
    for (const hash of hashes) {
      if (selectOnlyText.get(hash) !== undefined) {
        words.remove(hash);
        segments.dropWith(hash);
        for (const removal of removals) removal.run(hash);
      }
      // One that is saved is loaded afresh: a name sliced from the text would keep the whole text in memory.
      memory.delete(hash);
    }
  }

  return {
    summary,
    refresh,
    async prepareFor(summaries) {
      refresh();
      if (summaries > SUMMARIES_AT_ONCE) loading ??= loadSummaries();
      // What it could not read is fetched one by one, and fails there.
      await loading?.catch(() => {});
    },
    packed,
    load(hash) {
      refresh();
      const [known, integers, row] = [summary(hash), packed(hash), selectText.get(hash)];
      if (!known || !integers || !row?.profile) return undefined;
      return { ...known, ...sourceOf(hash, row), packed: integers, profile: JSON.parse(row.profile) };
    },
    textOf: (hash) => selectOnlyText.get(hash) ?? '',
    async having(passes) {
      const found = new Set<string>();
      for (let page = selectTexts.all(0); page.length > 0; page = selectTexts.all(page.at(-1)?.rowid ?? 0)) {
        for (const { hash, text } of page) if (hash && passes(text)) found.add(hash);
        await nextTurn();
      }
      return found;
    },
    outdated: () => new Map(selectOutdated.all()),
    save: database.transaction((documents: Document[]) => {
      const distinct = new Map(documents.map((document) => [document.hash, document]));
      remove([...distinct.keys()]);
      outdateVectors(database, [...distinct.keys()]);
      // Texts that lie together on the disk are read in two thirds of the time.
      distinct.forEach(insertSource);
      distinct.forEach(insertDerived);
    }).immediate,
    forget: database.transaction((hash: string) => remove([hash])).immediate,
  };
}
