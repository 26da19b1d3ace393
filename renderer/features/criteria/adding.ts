import { useMutation } from '@tanstack/react-query';
import { useApi } from '../../backend/api.ts';
import type { Criterion } from '../../backend/shapes.ts';
import { useOpenJob } from '../job/job-context.tsx';
import type { CriteriaDraft } from './draft.ts';

type Wording = Pick<Criterion, 'text' | 'priority' | 'source'>;

interface Adding {
  /** Does nothing while another is on its way, since that one's reply would overwrite it. */
  add(wording: Wording, onAdded?: (id: string) => void): void;
  /** Why this wording was refused, if it was the last one tried. */
  refusalOf(text: string): string | undefined;
}

export function useAdding(draft: CriteriaDraft): Adding {
  const { job, list } = useOpenJob();
  const drafting = useMutation(useApi().jobs.draft.mutationOptions({ meta: { inline: true } }));
  // One that is added while looking at a later round must not count against those who have not reached it.
  const round = job.rounds.slice(1).find(({ id }) => id === list.stage)?.id ?? null;
  return {
    add({ text, priority, source }, onAdded) {
      if (drafting.isPending) return;
      const onSuccess = (criterion: Criterion): void => {
        draft.replace([...draft.criteria, { ...criterion, source, round }]);
        onAdded?.(criterion.id);
      };
      drafting.mutate({ criteria: draft.criteria, text, priority }, { onSuccess });
    },
    refusalOf: (text) => (drafting.variables?.text === text ? drafting.error?.message : undefined),
  };
}
