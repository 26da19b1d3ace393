import type { Verdict } from '../../../common/screening.ts';
import { firstStanding } from '../../../servers/history/contract.ts';
import { type Context, inBackground } from '../../workspace/context.ts';
import { type Ranking, standingOf, whoMatter } from './ranking.ts';

export interface Census {
  /** By stage id. */
  stages: Map<string, number>;
  /** Null while a large library is still being counted. */
  verdicts: Record<Verdict, number> | null;
}

/** Only somebody with an application can have left the first round, so the rest need not be looked at. */
export async function censusOf(context: Context, ranking: Ranking, wanted: string | null): Promise<Census> {
  const first = firstStanding(ranking.job).stage;
  const moved = whoMatter(ranking)
    .map(({ person: { candidate, assessment } }) => ({ ...assessment, ...standingOf(ranking, candidate.id) }))
    .filter(({ stage }) => stage !== first);
  const stages = new Map([[first, ranking.size - moved.length]]);
  for (const { stage } of moved) stages.set(stage, (stages.get(stage) ?? 0) + 1);

  const startsWithAll = wanted === null || wanted === first;
  if (startsWithAll && !ranking.order.isCounted) {
    inBackground(context, 'counting', ranking.order.verdicts());
    return { stages, verdicts: null };
  }
  const verdicts = startsWithAll ? await ranking.order.verdicts() : { go: 0, maybe: 0, no_go: 0 };
  for (const { stage, verdict } of moved) verdicts[verdict] += wanted === first ? -1 : Number(stage === wanted);
  return { stages, verdicts };
}
