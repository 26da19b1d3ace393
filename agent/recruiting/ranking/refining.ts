/**
 * Brings meaning into a ranking. A person's rank decides only when the models read them, never what comes of it, so a job
 * costs by those who are asked for and not by the library.
 */
import { mapPolitely } from '../../../common/sequences.ts';
import type { Library } from '../../library/library.ts';
import type { Meaning } from '../../library/vectors/meaning.ts';
import type { MeaningDocument } from '../../library/vectors/request.ts';
import { tokensOf } from '../../matching/index/packed.ts';
import type { Nearness } from '../../matching/score/assessment.ts';
import type { Context } from '../../workspace/context.ts';
import type { Ranked } from './entry.ts';
import type { Order, Reach } from './order.ts';
import { byBrief } from './ranking.ts';

export interface RefiningParts {
  context: Context;
  library: Library;
  meaning: Meaning;
}

/** So that one pass is mostly enough, it takes this many times those who are asked for. */
const MARGIN = 1.5;

function documentsOf(library: Library, { candidate, assessment, scorer }: Ranked): MeaningDocument[] {
  const { hash } = candidate.document;
  const packed = library.packedOf(hash);
  if (!packed) return [];
  const doubtsIn: MeaningDocument['doubtsIn'] = (nearness) => scorer.doubts(packed, nearness);
  return [
    { hash, quickScore: assessment.score, words: tokensOf(packed).length, load: () => library.load(hash), doubtsIn },
  ];
}

/** By document hash. Embeds whatever is still missing for these people. */
async function nearnessOf(
  { context, library, meaning }: RefiningParts,
  people: Ranked[],
  signal: AbortSignal,
): Promise<Map<string, Nearness>> {
  const nearness = new Map<string, Nearness>();
  for (const [brief, group] of byBrief(people)) {
    const documents = group.flatMap((person) => documentsOf(library, person));
    const found = await meaning.refine(brief, documents, {
      signal,
      onProgress: (progress) => context.events.emit({ type: 'progress', ...progress }),
    });
    for (const [hash, near] of found) nearness.set(hash, near);
  }
  return nearness;
}

/**
 * An order in which the best `count`, and the people with these ids, have their final scores: the very same one, if they
 * have already. Meaning moves some of the best down, and those who rise in their place are read in turn.
 */
export async function refined(
  parts: RefiningParts,
  given: Order,
  { count = 0, ids = [] }: Reach,
  signal: AbortSignal,
): Promise<Order> {
  // Of somebody who has just left the library, the models find nothing.
  const tried = new Set<string>();
  const isWaiting = ({ candidate, extras }: Ranked): boolean => !extras.nearness && !tried.has(candidate.id);
  let order = given;

  async function refine(people: Ranked[]): Promise<void> {
    const waiting = people.filter(isWaiting);
    const nearness = await nearnessOf(parts, waiting, signal);
    for (const { candidate } of waiting) tried.add(candidate.id);
    order = await order.with(
      waiting.map((one) => ({
        ...one,
        extras: { ...one.extras, nearness: nearness.get(one.candidate.document.hash) },
      })),
    );
  }

  while ((await order.top({ count })).some(isWaiting))
    await refine(await order.top({ count: Math.ceil(count * MARGIN) }));
  await refine((await mapPolitely(ids, (id) => order.find(id) ?? [])).flat());
  return order;
}
