import { readAd } from '../../../matching/job/read-ad.ts';
import type { ScreeningState, ScreeningUpdate } from '../state.ts';

export function parseJd({ request }: ScreeningState): ScreeningUpdate {
  return { ad: readAd(request?.text ?? ''), question: null, jobId: '' };
}
