import { useMemo, useState } from 'react';
import { useKeptText } from '../../backend/drafts.ts';
import type { Criterion } from '../../backend/shapes.ts';
import { useOpenJob } from '../job/job-context.tsx';
import { type Edits, withEdits } from './edits.ts';

export interface CriteriaDraft {
  criteria: Criterion[];
  isChanged: boolean;
  replace(criteria: Criterion[]): void;
  edit(id: string, change: Partial<Criterion>): void;
  discard(): void;
  /** Takes back the last edit or discarding on this visit to the screen. Null when there is none. */
  stepBack: (() => void) | null;
  /** For once the edits are saved. */
  forget(): void;
}

/** The job's criteria with the edits that are not saved yet. */
export function useDraft(): CriteriaDraft {
  const { job } = useOpenJob();
  const [kept, keep] = useKeptText(`criteria of ${job.id}`);
  const [earlier, setEarlier] = useState<string[]>([]);
  const criteria = useMemo(() => (kept ? withEdits(job.criteria, JSON.parse(kept)) : job.criteria), [kept, job]);

  function change(edits: Edits | null): void {
    setEarlier([...earlier, kept]);
    keep(edits ? JSON.stringify(edits) : '');
  }
  function stepBack(): void {
    setEarlier(earlier.slice(0, -1));
    keep(earlier.at(-1) ?? '');
  }
  const replace = (after: Criterion[]): void => change({ before: job.criteria, after });
  return {
    criteria,
    isChanged: JSON.stringify(criteria) !== JSON.stringify(job.criteria),
    replace,
    edit: (id, changed) =>
      replace(criteria.map((criterion) => (criterion.id === id ? { ...criterion, ...changed } : criterion))),
    discard: () => change(null),
    stepBack: earlier.length > 0 ? stepBack : null,
    forget() {
      setEarlier([]);
      keep('');
    },
  };
}
