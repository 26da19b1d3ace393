/** Whom the window is for: somebody who hires, somebody who looks for a job, or both. */
import type { Run } from '../../servers/history/contract.ts';
import type { Context } from './context.ts';

export interface Sides {
  hiring: boolean;
  looking: boolean;
  /** Nothing tells yet, so the first screen asks. Meanwhile both sides show. */
  isUnknown: boolean;
}

/** A choice in Settings holds. Without one, a side shows if the user first named it, or has used it since. */
export async function sidesOf({ settings, history }: Context): Promise<Sides> {
  const { audience, first_audience } = settings.read();
  if (audience) return { hiring: audience !== 'looking', looking: audience !== 'hiring', isUnknown: false };
  const [{ jobs }, { seeker }, { feeds }] = await Promise.all([
    history.call('search_jobs', {}),
    history.call('get_seeker', {}),
    history.call('list_feeds', {}),
  ]);
  // A posting that a job seeker tracks is a job too, in which they alone are ranked.
  const ranksOthers = ({ counts }: Run): boolean => counts.go + counts.maybe + counts.no_go > (seeker ? 1 : 0);
  const hiring = first_audience === 'hiring' || jobs.some(({ latest_run }) => latest_run && ranksOthers(latest_run));
  const looking = first_audience === 'looking' || seeker !== null || feeds.length > 0;
  const isUnknown = !hiring && !looking;
  return { hiring: hiring || isUnknown, looking: looking || isUnknown, isUnknown };
}
