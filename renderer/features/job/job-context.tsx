import { createContext, type ReactNode, use } from 'react';
import type { Job, SeenBefore } from '../../backend/shapes.ts';
import { type List, useList } from './list.ts';
import { type RankingData, useRankingData, useSeenBefore, type View } from './ranking-data.ts';

interface OpenJobProps {
  job: Job;
  view: View;
}

/** What every screen of a job shares, so that the user's place survives a change of tab. */
export interface OpenJob extends OpenJobProps, RankingData {
  list: List;
  seenBefore: Map<string, SeenBefore>;
}

const OpenJobContext = createContext<OpenJob | null>(null);

export function useOpenJob(): OpenJob {
  const openJob = use(OpenJobContext);
  if (!openJob) throw new Error('This screen belongs inside a job.');
  return openJob;
}

export function OpenJobProvider({ children, job, view }: OpenJobProps & { children: ReactNode }): ReactNode {
  const data = useRankingData(job, view);
  const list = useList(job, view, data);
  const seenBefore = useSeenBefore(job.id, data.table, list.rows);
  return <OpenJobContext value={{ job, view, ...data, rows: list.rows, list, seenBefore }}>{children}</OpenJobContext>;
}
