import { type UseMutationResult, useMutation, useSuspenseQuery } from '@tanstack/react-query';
import { useApi, useHost } from '../../backend/api.ts';
import type { FactLine } from '../../backend/shapes.ts';
import { IN_ORDER, useConfirmation } from '../decisions/undo.ts';
import { useOpenJob } from '../job/job-context.tsx';

export type Told = Partial<Record<FactLine['key'], string>>;

export const LONGEST_ANSWER = 200;

export const EXAMPLES: Required<Told> = {
  home: 'Town and country',
  employer: 'The employer, or “between jobs”',
  notice: '2 weeks, immediately',
  pay: 'GBP 42,000 a year',
  right_to_work: 'UK; needs sponsorship for the US',
  source: 'Referral, LinkedIn',
};

export function useFactSheet(candidateId: string): FactLine[] {
  const { view } = useOpenJob();
  return useSuspenseQuery(useApi().rankings.facts.queryOptions({ ...view, candidateId })).data;
}

export function useTell(candidateId: string): UseMutationResult<string, Error, Told> {
  const { people } = useHost().client;
  const confirm = useConfirmation();
  return useMutation({
    scope: IN_ORDER,
    mutationFn: (corrections: Told) => people.correct.mutate({ candidateId, corrections }),
    onSuccess: (actionId) => confirm('Saved, for every job', actionId),
  });
}
