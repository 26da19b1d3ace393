import { useMemo } from 'react';
import { useKeptText } from '../../backend/drafts.ts';
import type { Facet, FactKey } from '../../backend/shapes.ts';

export interface FactColumns {
  /** Those that are chosen, less any that would stand empty. */
  shown: Facet[];
  isChosen(key: FactKey): boolean;
  toggle(key: FactKey): void;
}

/** Which facts the user wants as columns. One choice holds for every ranking and for the Library. */
export function useFactColumns(facets: Facet[]): FactColumns {
  const [kept, keep] = useKeptText('fact columns');
  const chosen = useMemo(() => kept.split(' ').filter(Boolean), [kept]);
  const shown = useMemo(() => facets.filter(({ key, known }) => known > 0 && chosen.includes(key)), [facets, chosen]);
  return {
    shown,
    isChosen: (key) => chosen.includes(key),
    toggle: (key) =>
      keep((chosen.includes(key) ? chosen.filter((other) => other !== key) : [...chosen, key]).join(' ')),
  };
}
