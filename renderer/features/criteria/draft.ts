import { useSessionStorage } from '@mantine/hooks';
import type { Criterion } from '../../backend/shapes.ts';
import { useOpenJob } from '../job/job-context.tsx';

export interface CriteriaDraft {
  criteria: Criterion[];
  isChanged: boolean;
  replace(criteria: Criterion[]): void;
  edit(id: string, change: Partial<Criterion>): void;
  discard(): void;
}

/** The job's criteria with the edits that are not saved yet. They outlive a look at another screen, and a reload. */
export function useDraft(): CriteriaDraft {
  const { job } = useOpenJob();
  const [kept, keep] = useSessionStorage<{ version: number; criteria: Criterion[] } | null>({
    key: `criteria of ${job.id}`,
    defaultValue: null,
    getInitialValueInEffect: false,
  });
  const criteria = kept?.version === job.criteria_version ? kept.criteria : job.criteria;
  const replace = (edited: Criterion[]): void => keep({ version: job.criteria_version, criteria: edited });
  return {
    criteria,
    isChanged: JSON.stringify(criteria) !== JSON.stringify(job.criteria),
    replace,
    edit: (id, change) =>
      replace(criteria.map((criterion) => (criterion.id === id ? { ...criterion, ...change } : criterion))),
    discard: () => keep(null),
  };
}
