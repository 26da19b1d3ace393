import { adOf } from '../../../matching/job/last-ad.ts';
import type { ScreeningState, ScreeningUpdate } from '../state.ts';

export function parseJd({ request }: ScreeningState): ScreeningUpdate {
  return { ad: adOf(request?.text ?? ''), question: null, jobId: '' };
}
