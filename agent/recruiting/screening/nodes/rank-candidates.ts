import type { ScreeningParts, ScreeningState, ScreeningUpdate } from '../state.ts';

export async function rankCandidates(state: ScreeningState, { ranker }: ScreeningParts): Promise<ScreeningUpdate> {
  const { jobId, oneOff, asOf, embeddings } = state;
  await ranker.rank({ jobId, oneOff, asOf, embeddings });
  return { isRanked: true };
}
