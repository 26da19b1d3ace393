import type { ScreeningParts, ScreeningState, ScreeningUpdate } from '../state.ts';

export async function rankCandidates(state: ScreeningState, { ranker }: ScreeningParts): Promise<ScreeningUpdate> {
  const { jobId, roundId, asOf, embeddings } = state;
  await ranker.rank({ jobId, roundId, asOf, embeddings });
  return {};
}
