import { adOf } from '../../../matching/job/recent-ads.ts';
import type { ScreeningState, ScreeningUpdate } from '../state.ts';

export function parseJd({ request }: ScreeningState): ScreeningUpdate {
  return { ad: adOf(request?.text ?? ''), question: null, jobId: '' };
}
