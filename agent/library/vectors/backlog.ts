import { setImmediate as nextTurn } from 'node:timers/promises';
import { inParallel, mapPolitely } from '../../../common/sequences.ts';
import { earnsSentences, type ResumeTexts, resumeTexts } from '../../matching/evidence/meaning/texts.ts';
import { blend, type Vector } from '../../matching/evidence/meaning/vector.ts';
import { Tokeniser } from '../../matching/language/tokeniser.ts';
import type { Pool } from '../../models/pool.ts';
import type { MeaningDocument, MeaningOptions } from './request.ts';
import { keyOf, type Part, type StoredVectors, type VectorStore } from './store.ts';

/** With a second resume always waiting, no process stands idle while the first is being saved. */
export const RESUMES_PER_PROCESS = 2;

function missingParts(document: MeaningDocument, store: VectorStore): Part[] {
  const needed: Part[] = earnsSentences(document) ? ['outline', 'sentences'] : ['outline'];
  return needed.filter((part) => !store.has(document.hash, part));
}

/** Only words that `earlier` has no vector for go to the model. */
export async function embedPart(
  part: Part,
  texts: ResumeTexts,
  earlier: StoredVectors | null,
  pool: Pool,
): Promise<StoredVectors> {
  const { digest, titles, sentences } = texts;
  const inputs =
    part === 'outline'
      ? [digest, ...titles.map((title) => [title])]
      : [...sentences.values()].map((sentence) => [sentence]);
  const known = new Map(earlier?.keys.map((key, at) => [key, earlier.vectors[at]]));
  const fresh = await pool.run(inputs.filter((input) => !known.has(keyOf(input))).flat());
  const vectorOf = (input: string[]): Vector =>
    known.get(keyOf(input)) ?? (input.length === 1 ? fresh.shift() : undefined) ?? blend(fresh.splice(0, input.length));
  return {
    keys: inputs.map(keyOf),
    places: [...(part === 'outline' ? inputs : sentences).keys()],
    vectors: inputs.map(vectorOf),
  };
}

/**
 * Saves each resume as it is done, so that a kill costs a few at most. One that leaves `wanted` is not saved.
 * Returns those that were new, or had been read again, of which no earlier comparison holds.
 */
export async function embedMissing(
  wanted: ReadonlyMap<string, MeaningDocument>,
  { pool, store }: { pool: Pool; store: VectorStore },
  { signal, onProgress }: Required<MeaningOptions>,
): Promise<string[]> {
  const documents = [...wanted.values()];
  const isIncomplete = await mapPolitely(documents, (document) => {
    signal.throwIfAborted();
    return missingParts(document, store).length > 0;
  });
  const backlog = documents.filter((_, at) => isIncomplete[at]);
  if (backlog.length === 0) return [];
  const outdated = backlog.map(({ hash }) => hash).filter((hash) => !store.has(hash, 'outline'));
  const tokeniser = new Tokeniser();

  async function embedResume(document: MeaningDocument): Promise<void> {
    // Asked again, since another job or another process may have embedded it in the meantime.
    const parts = missingParts(document, store);
    if (parts.length === 0) return;
    const { text, profile } = document.load();
    const texts = resumeTexts(text, profile, tokeniser);
    for (const part of parts) {
      const content = await embedPart(part, texts, store.read(document.hash, part), pool).finally(() =>
        signal.throwIfAborted(),
      );
      if (wanted.has(document.hash)) store.save(document.hash, part, content);
    }
  }

  let done = 0;
  onProgress({ step: 'embed', done, total: backlog.length });
  await inParallel(backlog, pool.size * RESUMES_PER_PROCESS, async (document) => {
    await nextTurn();
    signal.throwIfAborted();
    if (wanted.has(document.hash)) await embedResume(document);
    onProgress({ step: 'embed', done: ++done, total: backlog.length });
  });
  return outdated;
}
