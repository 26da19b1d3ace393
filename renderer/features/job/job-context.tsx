import { createContext, type ReactNode, use } from 'react';
import type { Criterion, Job, Round } from '../../backend/shapes.ts';
import { type List, useList } from './list.ts';
import { type RankingData, useRankingData, type View } from './ranking-data.ts';

interface OpenJobProps {
  job: Job;
  view: View;
  showRound(roundId: string): void;
}

/** What every screen of a job shares, so that the user's place survives a change of tab. */
export interface OpenJob extends OpenJobProps, RankingData {
  round: Round | undefined;
  /** An earlier round can be read, but nothing can be decided in it. */
  isOpen: boolean;
  list: List;
}

const OpenJobContext = createContext<OpenJob | null>(null);

export function useOpenJob(): OpenJob {
  const openJob = use(OpenJobContext);
  if (!openJob) throw new Error('This screen belongs inside a job.');
  return openJob;
}

/** Tells a status that a candidate gave on a call from one that the user corrected. */
export function useSaidOnCall(): (candidateId: string, criterion: Criterion) => boolean {
  const { applications } = useOpenJob();
  return (candidateId, { text }) =>
    applications.get(candidateId)?.statuses.findLast(({ criterion }) => criterion === text)?.source === 'said_on_call';
}

export function OpenJobProvider({ children, ...props }: OpenJobProps & { children: ReactNode }): ReactNode {
  const { job, view } = props;
  const data = useRankingData(view);
  const list = useList(data);
  const round = job.rounds.find(({ id }) => id === view.roundId);
  return (
    <OpenJobContext value={{ ...props, ...data, list, round, isOpen: view.roundId === job.round_id }}>
      {children}
    </OpenJobContext>
  );
}
