import { setImmediate as nextTurn } from 'node:timers/promises';
import { inParallel, mapPolitely } from '../../../common/sequences.ts';
import type { PlacedVectors } from '../../matching/evidence/meaning/nearness.ts';
import { earnsSentences, type ResumeTexts, resumeTexts } from '../../matching/evidence/meaning/texts.ts';
import { blend } from '../../matching/evidence/meaning/vector.ts';
import { Tokeniser } from '../../matching/language/tokeniser.ts';
import type { Pool } from '../../models/pool.ts';
import type { MeaningDocument, MeaningOptions } from './request.ts';
import type { Part, VectorStore } from './store.ts';

/** With a second resume always waiting, no process stands idle while the first is being saved. */
const RESUMES_PER_PROCESS = 2;

function missingParts(document: MeaningDocument, store: VectorStore): Part[] {
  const needed: Part[] = earnsSentences(document) ? ['outline', 'sentences'] : ['outline'];
  return needed.filter((part) => !store.has(document.hash, part));
}

async function embedPart(part: Part, { digest, titles, sentences }: ResumeTexts, pool: Pool): Promise<PlacedVectors> {
  if (part === 'sentences')
    return { places: [...sentences.keys()], vectors: await pool.embed([...sentences.values()]) };
  const all = await pool.embed([...digest, ...titles]);
  const vectors = [blend(all.slice(0, digest.length)), ...all.slice(digest.length)];
  return { places: [...vectors.keys()], vectors };
}

/** Saves each resume as it is done, so that a kill costs a few at most. One that leaves `wanted` is not saved. */
export async function embedMissing(
  wanted: ReadonlyMap<string, MeaningDocument>,
  { pool, store }: { pool: Pool; store: VectorStore },
  { signal, onProgress }: Required<MeaningOptions>,
): Promise<void> {
  const documents = [...wanted.values()];
  const isIncomplete = await mapPolitely(documents, (document) => {
    signal.throwIfAborted();
    return missingParts(document, store).length > 0;
  });
  const backlog = documents.filter((_, at) => isIncomplete[at]);
  if (backlog.length === 0) return;
  const tokeniser = new Tokeniser();

  async function embedResume(document: MeaningDocument): Promise<void> {
    // Asked again, since another job or another process may have embedded it in the meantime.
    const parts = missingParts(document, store);
    if (parts.length === 0) return;
    const { text, profile } = document.load();
    const texts = resumeTexts(text, profile, tokeniser);
    for (const part of parts) {
      const content = await embedPart(part, texts, pool).finally(() => signal.throwIfAborted());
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
}
