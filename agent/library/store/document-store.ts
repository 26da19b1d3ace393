import { layoutOf, withLayout } from '../../../common/layout.ts';
import type { Database } from '../../../common/sqlite.ts';
import type { Document, DocumentKind, DocumentSummary, TextSource } from './document.ts';
import type { WordStore } from './word-store.ts';

export interface DocumentStore {
  /** From memory after the first time. */
  summary(hash: string): DocumentSummary | undefined;
  load(hash: string): Document | undefined;
  /** Empty for content that gave no document. */
  textOf(hash: string): string;
  save(documents: Document[]): void;
  forget(hash: string): void;
}

interface DocumentRow {
  kind: DocumentKind;
  source: TextSource;
  is_pdf: number;
  name: string | null;
  latest_title: string | null;
  latest_month: string | null;
  saved_on: string | null;
  has_hidden_text: number;
  packed: Buffer;
  stated: string;
}

interface TextRow {
  text: string;
  layout: string;
  profile: string;
  hidden_text: string;
}

function summaryOf(hash: string, row: DocumentRow): DocumentSummary {
  return {
    hash,
    kind: row.kind,
    source: row.source,
    isPdf: row.is_pdf === 1,
    name: row.name,
    latestTitle: row.latest_title,
    latestMonth: row.latest_month,
    savedOn: row.saved_on,
    hasHiddenText: row.has_hidden_text === 1,
    stated: JSON.parse(row.stated),
    // Copied, because a blob need not start on a four-byte boundary.
    packed: new Uint32Array(new Uint8Array(row.packed).buffer),
  };
}

export function createDocumentStore(database: Database, words: WordStore): DocumentStore {
  const memory = new Map<string, DocumentSummary>();
  const selectDocument = database.prepare<[string], DocumentRow>('SELECT * FROM documents WHERE hash = ?');
  const selectText = database.prepare<[string], TextRow>('SELECT * FROM texts WHERE hash = ?');
  const insertDocument = database.prepare('REPLACE INTO documents VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)');
  const insertText = database.prepare('REPLACE INTO texts VALUES (?, ?, ?, ?, ?)');
  const remove = database.prepare('DELETE FROM documents WHERE hash = ?');

  function summary(hash: string): DocumentSummary | undefined {
    const row = memory.has(hash) ? undefined : selectDocument.get(hash);
    if (row) memory.set(hash, summaryOf(hash, row));
    return memory.get(hash);
  }

  function insert(document: Document): void {
    const { hash, kind, source, isPdf, name, latestTitle, latestMonth, savedOn, hasHiddenText, packed } = document;
    const bytes = Buffer.from(packed.buffer, packed.byteOffset, packed.byteLength);
    insertDocument.run(
      hash,
      kind,
      source,
      Number(isPdf),
      name,
      latestTitle,
      latestMonth,
      savedOn,
      Number(hasHiddenText),
      bytes,
      JSON.stringify(document.stated),
    );
    insertText.run(
      hash,
      document.text,
      layoutOf(document),
      JSON.stringify(document.profile),
      JSON.stringify(document.hiddenText),
    );
    // The next use loads it afresh: a name sliced from the text would keep the whole text in memory.
    memory.delete(hash);
  }

  function forgetWordsOf(hashes: string[]): void {
    words.remove(hashes.flatMap((hash) => selectText.get(hash)?.text ?? []));
  }

  return {
    summary,
    load(hash) {
      const [known, row] = [summary(hash), selectText.get(hash)];
      if (!known || !row) return undefined;
      return {
        ...known,
        ...withLayout(row.text, row.layout),
        profile: JSON.parse(row.profile),
        hiddenText: JSON.parse(row.hidden_text),
      };
    },
    textOf: (hash) => selectText.get(hash)?.text ?? '',
    save: database.transaction((documents: Document[]) => {
      const distinct = new Map(documents.map((document) => [document.hash, document]));
      forgetWordsOf([...distinct.keys()]);
      distinct.forEach(insert);
      words.add([...distinct.values()].map(({ text }) => text));
    }).immediate,
    forget: database.transaction((hash: string) => {
      forgetWordsOf([hash]);
      remove.run(hash);
      memory.delete(hash);
    }).immediate,
  };
}
