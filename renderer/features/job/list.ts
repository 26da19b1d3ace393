/** The list that the user works down. Scores in it stay current, but its order changes only when they ask. */
import { useMemo, useState } from 'react';
import type { Table } from '../../backend/shapes.ts';
import { type Arrangement, AS_RANKED, arrange } from './arrangement.ts';
import type { RankingData } from './ranking-data.ts';

export interface List {
  ids: string[];
  /** Those whom the last update brought. */
  arrivals: Set<string>;
  /** Null while the list is in step with the ranking; otherwise how many people it lacks. */
  behind: { unseen: number } | null;
  arrangement: Arrangement;
  rearrange(change: Partial<Arrangement>): void;
  /** Until the user first points at the list or moves in it, it follows the ranking by itself. */
  isHeld: boolean;
  hold(): void;
  catchUp(): void;
  cursor: string | undefined;
  setCursor(id: string): void;
  selected: Set<string>;
  setSelected(ids: Set<string>): void;
}

interface Snapshot {
  table: Table;
  arrangement: Arrangement;
  ids: string[];
  arrivals: Set<string>;
}

function newcomers(before: Table, after: Table): Set<string> {
  const known = new Set(before.rows.map(({ id }) => id));
  return new Set(after.rows.map(({ id }) => id).filter((id) => !known.has(id)));
}

const wordingOf = ({ criteria }: Table): string => JSON.stringify(criteria);

export function useList({ table, rows, decisions }: RankingData): List {
  const [arrangement, setArrangement] = useState(AS_RANKED);
  const [isHeld, setHeld] = useState(false);
  const [cursor, setCursor] = useState('');
  const [selected, setSelected] = useState(new Set<string>());
  const [shown, setShown] = useState<Snapshot>(() => ({
    table,
    arrangement,
    ids: arrange(table, decisions, arrangement),
    arrivals: new Set(),
  }));

  const follows = !isHeld || shown.table.rows.length === 0 || wordingOf(table) !== wordingOf(shown.table);
  if (shown.arrangement !== arrangement || (shown.table !== table && follows)) {
    const fresh = isHeld && shown.table.rows.length > 0 ? newcomers(shown.table, table) : new Set<string>();
    // When most people are new, as after a look at the first few that were read, it is another list: begin at its top.
    const isAnother = fresh.size > table.rows.length / 2;
    if (isAnother) setCursor('');
    setShown({
      table,
      arrangement,
      ids: arrange(table, decisions, arrangement),
      arrivals: fresh.size > 0 && !isAnother ? fresh : shown.arrivals,
    });
  }

  const ids = useMemo(() => shown.ids.filter((id) => rows.has(id)), [shown, rows]);
  const behind = useMemo(() => {
    const inStep = table.rows.every(({ id }, index) => shown.table.rows[index]?.id === id);
    return inStep ? null : { unseen: newcomers(shown.table, table).size };
  }, [shown, table]);

  function rearrange(change: Partial<Arrangement>): void {
    setArrangement((current) => ({ ...current, ...change }));
    if (change.sort) setCursor('');
    // A decision must never fall on somebody whom a filter has hidden.
    setSelected(new Set());
  }

  return {
    ids,
    arrivals: shown.arrivals,
    behind,
    arrangement,
    rearrange,
    isHeld,
    hold: () => setHeld(true),
    catchUp: () => rearrange({}),
    cursor: ids.includes(cursor) ? cursor : ids[0],
    setCursor(id) {
      setHeld(true);
      setCursor(id);
    },
    selected,
    setSelected,
  };
}
