import { useMemo, useState } from 'react';
import { useKeptText } from '../../backend/drafts.ts';
import type { Criterion } from '../../backend/shapes.ts';
import { useTeam } from '../../backend/team.ts';
import { useOpenJob } from '../job/job-context.tsx';
import { type Edits, withEdits } from './edits.ts';

export interface CriteriaDraft {
  criteria: Criterion[];
  isChanged: boolean;
  /** The version that the edits were made on. */
  basedOn: number;
  /** For once the user has seen what a colleague has saved since. */
  rebase(): void;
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
  const edits = useMemo((): Edits | null => (kept ? JSON.parse(kept) : null), [kept]);
  const criteria = useMemo(() => (edits ? withEdits(job.criteria, edits) : job.criteria), [edits, job]);
  const isChanged = JSON.stringify(criteria) !== JSON.stringify(job.criteria);
  // Alone, whatever was saved meanwhile is the user's own doing, and needs no second look.
  const basedOn = (useTeam() && isChanged && edits?.version) || job.criteria_version;

  function change(next: Edits | null): void {
    setEarlier([...earlier, kept]);
    keep(next ? JSON.stringify(next) : '');
  }
  function stepBack(): void {
    setEarlier(earlier.slice(0, -1));
    keep(earlier.at(-1) ?? '');
  }
  const replace = (after: Criterion[]): void => change({ before: job.criteria, after, version: basedOn });
  return {
    criteria,
    isChanged,
    basedOn,
    rebase: () => keep(JSON.stringify({ before: job.criteria, after: criteria, version: job.criteria_version })),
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
