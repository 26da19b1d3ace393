/** Brings meaning into a ranking. The models read only those who matter, so it costs by the leaders and not by the library. */
import type { Library } from '../../library/library.ts';
import type { Meaning } from '../../library/vectors/meaning.ts';
import type { MeaningDocument } from '../../library/vectors/request.ts';
import { tokensOf } from '../../matching/index/packed.ts';
import type { Nearness } from '../../matching/score/assessment.ts';
import type { Context } from '../../workspace/context.ts';
import type { Ranked } from './entry.ts';
import { leadersAmong, type Order } from './order.ts';
import { byBrief } from './ranking.ts';

export interface RefiningParts {
  context: Context;
  library: Library;
  meaning: Meaning;
}

/** Meaning moves some leaders down, and those who rise in their place are read in turn, up to this many times. */
const MOST_PASSES = 5;
/** So that one pass is mostly enough, it takes this many times the leaders. */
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

/** With meaning for the leaders, and for the people with these ids. Everybody else keeps their score on words. */
export async function refined(
  parts: RefiningParts,
  onWords: Order,
  ids: Iterable<string>,
  signal: AbortSignal,
): Promise<Order> {
  const count = leadersAmong(onWords.size);
  const chosen = new Map<string, Ranked>();
  const isNew = ({ candidate }: Ranked): boolean => !chosen.has(candidate.id);
  let order = onWords;
  for (let pass = 0; pass < MOST_PASSES && (await order.top({ count })).some(isNew); pass++) {
    const others = pass === 0 ? [...ids].flatMap((id) => onWords.find(id) ?? []) : [];
    for (const person of [...(await order.top({ count: Math.ceil(count * MARGIN) })), ...others].filter(isNew)) {
      chosen.set(person.candidate.id, person);
    }
    const people = [...chosen.values()];
    const nearness = await nearnessOf(parts, people, signal);
    order = await onWords.with(
      people.map((one) => ({ ...one, extras: { ...one.extras, nearness: nearness.get(one.candidate.document.hash) } })),
    );
  }
  return order;
}
