import { interrupt } from '@langchain/langgraph';
import type { Feedback, ScreeningState, ScreeningUpdate } from '../state.ts';

export type FeedbackInput = Pick<ScreeningState, 'asOf' | 'embeddings'> & { feedback: Feedback };

/** Only asks: a node runs again from its start when its thread resumes. */
export function humanFeedback({ jobId }: ScreeningState): ScreeningUpdate {
  return interrupt<{ jobId: string }, FeedbackInput>({ jobId });
}
