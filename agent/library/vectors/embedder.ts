/** Embeds whole resumes of the library, whatever job they may be wanted for. */
import { inParallel } from '../../../common/sequences.ts';
import { resumeTexts } from '../../matching/evidence/meaning/texts.ts';
import { Tokeniser } from '../../matching/language/tokeniser.ts';
import type { ResumeVectors } from '../../matching/query/topics.ts';
import type { Resume } from '../../matching/score/assessment.ts';
import type { Pool } from '../../models/pool.ts';
import type { Pace } from '../../models/process.ts';
import { embedPart, RESUMES_PER_PROCESS } from './backlog.ts';
import type { Part, VectorStore } from './store.ts';

export interface Embedder {
  /** Differs whenever the same resume would get other vectors. */
  stamp: string;
  /** In the background it takes one process, at a low priority, and waits while a job is being refined. */
  complete(hashes: string[], pace: Pace): Promise<void>;
  /** Null unless the resume has all its vectors. */
  vectorsOf(hash: string): ResumeVectors | null;
}

export interface EmbedderParts {
  stamp: string;
  store: VectorStore;
  pools: Record<Pace, Pool>;
  /** Undefined for a resume that has left the library. */
  load(hash: string): Pick<Resume, 'text' | 'profile'> | undefined;
  /** Resolves when no job is being refined. */
  afterRefining(): Promise<void>;
  /** Told of a resume that has new vectors. */
  onEmbedded(hash: string): void;
  signal: AbortSignal;
}

const PARTS: Part[] = ['outline', 'sentences'];

export function createEmbedder(parts: EmbedderParts): Embedder {
  const { stamp, store, pools, load, afterRefining, onEmbedded, signal } = parts;
  let tokeniser: Tokeniser | undefined;

  async function embed(hash: string, pool: Pool): Promise<void> {
    signal.throwIfAborted();
    const missing = PARTS.filter((part) => !store.has(hash, part));
    const resume = missing.length > 0 ? load(hash) : undefined;
    if (!resume) return;
    tokeniser ??= new Tokeniser();
    const texts = resumeTexts(resume.text, resume.profile, tokeniser);
    for (const part of missing) {
      const content = await embedPart(part, texts, store.read(hash, part), pool).finally(() => signal.throwIfAborted());
      // It may have been erased or read again meanwhile, by another process too.
      if (load(hash)?.text !== resume.text) return;
      store.save(hash, part, content);
      onEmbedded(hash);
    }
  }

  return {
    stamp,
    complete(hashes, pace) {
      const pool = pools[pace];
      return inParallel(hashes, pool.size * RESUMES_PER_PROCESS, async (hash) => {
        if (pace === 'background') await afterRefining();
        await embed(hash, pool);
      });
    },
    vectorsOf(hash) {
      const [outline, sentences] = PARTS.map((part) => (store.has(hash, part) ? store.read(hash, part) : null));
      return outline && sentences ? { outline: outline.vectors, sentences } : null;
    },
  };
}
