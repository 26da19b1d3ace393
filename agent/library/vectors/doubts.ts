/** Puts doubtful findings to the entailment model, and keeps its answers. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { inParallel, mapPolitely } from '../../../common/sequences.ts';
import { resumeTexts } from '../../matching/evidence/meaning/texts.ts';
import { Tokeniser } from '../../matching/language/tokeniser.ts';
import type { Near, Nearness } from '../../matching/score/assessment.ts';
import type { EntailmentPool } from '../../models/pool.ts';
import type { BriefNearness } from './comparison.ts';
import type { MeaningDocument, MeaningOptions } from './request.ts';
import { keyOf, type VectorStore } from './store.ts';

interface Doubt {
  near: Near;
  hypothesis: string;
  /** Stands for the words of both, so that an answer outlives a new reading of the resume and serves every job. */
  key: string;
}

interface Doubtful {
  document: MeaningDocument;
  doubts: Doubt[];
}

/** With a second resume always waiting, no process stands idle while the first is being saved. */
const RESUMES_PER_PROCESS = 2;

function doubtsOf(document: MeaningDocument, { texts, nearness }: BriefNearness, store: VectorStore): Doubt[] {
  const known = nearness.get(document.hash);
  const asked = known ? document.doubtsIn(known) : [];
  const stored = asked.some(({ length }) => length > 0) ? store.read(document.hash, 'sentences') : null;
  return asked.flatMap((nearest, at) =>
    nearest.map((near) => {
      const hypothesis = texts.criteria[at] ?? '';
      const premise = stored?.keys[stored.places.indexOf(near.sentence)] ?? '';
      return { near, hypothesis, key: keyOf([premise, hypothesis]) };
    }),
  );
}

/**
 * The comparison's nearness, with the model's answer beside each sentence that is in doubt. `poolOf` is called only if
 * a question is new, and gives null when the model cannot be had. One that leaves `wanted` is not saved.
 */
export async function withAnswers(
  comparison: BriefNearness,
  wanted: ReadonlyMap<string, MeaningDocument>,
  { store, poolOf }: { store: VectorStore; poolOf(): Promise<EntailmentPool | null> },
  { signal, onProgress }: Required<MeaningOptions>,
): Promise<Map<string, Nearness>> {
  const answers = new Map<Near, number>();
  const backlog: Doubtful[] = [];
  await mapPolitely([...wanted.values()], (document) => {
    signal.throwIfAborted();
    const doubts = doubtsOf(document, comparison, store).filter(({ near, key }) => {
      const answer = store.answer(document.hash, key);
      if (answer !== null) answers.set(near, answer);
      return answer === null;
    });
    if (doubts.length > 0) backlog.push({ document, doubts });
  });

  const pool = backlog.length > 0 ? await poolOf() : null;
  const tokeniser = new Tokeniser();
  let done = 0;
  await inParallel(pool ? backlog : [], (pool?.size ?? 1) * RESUMES_PER_PROCESS, async ({ document, doubts }) => {
    await nextTurn();
    signal.throwIfAborted();
    if (!pool || !wanted.has(document.hash)) return;
    const { text, profile } = document.load();
    const { sentences } = resumeTexts(text, profile, tokeniser);
    const questions = doubts.map(({ near, hypothesis }) => ({
      premise: sentences.get(near.sentence) ?? '',
      hypothesis,
    }));
    const found = await pool.run(questions).finally(() => signal.throwIfAborted());
    for (const [at, { near }] of doubts.entries()) answers.set(near, found[at] ?? 0);
    if (wanted.has(document.hash))
      store.saveAnswers(document.hash, new Map(doubts.map(({ key }, at) => [key, found[at] ?? 0])));
    onProgress({ step: 'embed', done: ++done, total: backlog.length });
  });

  const answered = (near: Near): Near => (answers.has(near) ? { ...near, entailment: answers.get(near) } : near);
  return new Map(
    [...comparison.nearness].map(([hash, nearness]) => [
      hash,
      { ...nearness, sentences: nearness.sentences?.map((nearest) => nearest.map(answered)) ?? null },
    ]),
  );
}
