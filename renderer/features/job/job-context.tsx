import { createContext, type ReactNode, use } from 'react';
import type { Criterion, Job, Round } from '../../backend/shapes.ts';
import { type List, useList } from './list.ts';
import { type RankingData, useRankingData, type View } from './ranking-data.ts';

interface DeskProps {
  job: Job;
  view: View;
  showRound(roundId: string): void;
}

/** What every screen of a job shares, so that the user's place survives a change of tab. */
export interface Desk extends DeskProps, RankingData {
  round: Round | undefined;
  /** An earlier round can be read, but nothing can be decided in it. */
  isOpen: boolean;
  list: List;
}

const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  const desk = use(DeskContext);
  if (!desk) throw new Error('This screen belongs inside a job.');
  return desk;
}

/** Tells a status that a candidate gave on a call from one that the user corrected. */
export function useSaidOnCall(): (candidateId: string, criterion: Criterion) => boolean {
  const { applications } = useDesk();
  return (candidateId, { text }) =>
    applications.get(candidateId)?.statuses.findLast(({ criterion }) => criterion === text)?.source === 'said_on_call';
}

export function DeskProvider({ children, ...props }: DeskProps & { children: ReactNode }): ReactNode {
  const { job, view } = props;
  const data = useRankingData(view);
  const list = useList(data);
  const round = job.rounds.find(({ id }) => id === view.roundId);
  return (
    <DeskContext value={{ ...props, ...data, list, round, isOpen: view.roundId === job.round_id }}>
      {children}
    </DeskContext>
  );
}
