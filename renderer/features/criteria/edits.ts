import type { Criterion } from '../../backend/shapes.ts';

/** The criteria that the user began with, and what they made of them. */
export interface Edits {
  before: Criterion[];
  after: Criterion[];
  /** Of the criteria when the first edit was made. A draft of an earlier release has none. */
  version?: number;
}

const withId = (criteria: Criterion[], { id }: Criterion): Criterion | undefined =>
  criteria.find((other) => other.id === id);

/** The same edits on the criteria as they are saved now, which the assistant or a colleague may have changed meanwhile. */
export function withEdits(saved: Criterion[], { before, after }: Edits): Criterion[] {
  const edited = after.flatMap((criterion) => {
    const isUntouched = JSON.stringify(withId(before, criterion)) === JSON.stringify(criterion);
    return isUntouched ? (withId(saved, criterion) ?? []) : criterion;
  });
  return [...edited, ...saved.filter((criterion) => !withId(before, criterion) && !withId(after, criterion))];
}
