import { clarifyingQuestion } from '../../jobs/criteria.ts';
import type { ScreeningState, ScreeningUpdate } from '../state.ts';

export function clarify({ ad }: ScreeningState): ScreeningUpdate {
  return { question: clarifyingQuestion(ad?.title ?? null) };
}
