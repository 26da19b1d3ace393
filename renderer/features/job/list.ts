/** The list that the user works down. Its scores and stages stay current, but rows come, go and move only when they ask. */
import { useMemo, useState } from 'react';
import { useKeptText } from '../../backend/drafts.ts';
import type { Job, Table, TableRow } from '../../backend/shapes.ts';
import { type Arrangement, AS_RANKED, arrange } from './arrangement.ts';
import type { RankingData } from './ranking-data.ts';

/** How many people the list lacks, and how many of its own have left its stage. With neither, only the order differs. */
interface Behind {
  unseen: number;
  left: number;
}

export interface List {
  /** The stage that it shows; null for everybody. */
  stage: string | null;
  showStage(stage: string | null): void;
  /** Everybody who is in that stage now, best first. */
  inStage: TableRow[];
  ids: string[];
  /** Those whom the last update brought. */
  arrivals: Set<string>;
  /** Null while the list is in step with the ranking. */
  behind: Behind | null;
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
  inStage: TableRow[];
  arrangement: Arrangement;
  ids: string[];
  arrivals: Set<string>;
}

function newcomers(before: TableRow[], after: TableRow[]): Set<string> {
  const known = new Set(before.map(({ id }) => id));
  return new Set(after.map(({ id }) => id).filter((id) => !known.has(id)));
}

function behindOf(shown: TableRow[], now: TableRow[]): Behind | null {
  if (shown.length === now.length && now.every(({ id }, index) => shown[index]?.id === id)) return null;
  return { unseen: newcomers(shown, now).size, left: newcomers(now, shown).size };
}

const wordingOf = ({ criteria }: Table): string => JSON.stringify(criteria);

export function useList(job: Job, { table, rows, standingOf }: RankingData): List {
  const [keptStage, keepStage] = useKeptText(`stage shown in ${job.id}`);
  const stage = job.stages.some(({ id }) => id === keptStage) ? keptStage : null;
  const inStage = useMemo(
    () => (stage === null ? table.rows : table.rows.filter(({ id }) => standingOf(id).stage === stage)),
    [table, standingOf, stage],
  );
  const [arrangement, setArrangement] = useState(AS_RANKED);
  const [isHeld, setHeld] = useState(false);
  const [cursor, setCursor] = useState('');
  const [selected, setSelected] = useState(new Set<string>());
  const snapshot = (arrivals: Set<string>): Snapshot => ({
    table,
    inStage,
    arrangement,
    ids: arrange({ ...table, rows: inStage }, standingOf, arrangement),
    arrivals,
  });
  const [shown, setShown] = useState(() => snapshot(new Set()));

  const follows = !isHeld || shown.inStage.length === 0 || wordingOf(table) !== wordingOf(shown.table);
  if (shown.arrangement !== arrangement || (shown.inStage !== inStage && follows)) {
    const fresh = isHeld && shown.table.rows.length > 0 ? newcomers(shown.table.rows, table.rows) : new Set<string>();
    // When most people are new, as after a look at the first few that were read, it is another list: begin at its top.
    const isAnother = fresh.size > table.rows.length / 2;
    if (isAnother) setCursor('');
    setShown(snapshot(fresh.size > 0 && !isAnother ? fresh : shown.arrivals));
  }

  const ids = useMemo(() => shown.ids.filter((id) => rows.has(id)), [shown, rows]);
  const behind = useMemo(
    () =>
      behindOf(
        shown.inStage.filter(({ id }) => rows.has(id)),
        inStage,
      ),
    [shown, rows, inStage],
  );

  function rearrange(change: Partial<Arrangement>): void {
    setArrangement((current) => ({ ...current, ...change }));
    if (change.sort) setCursor('');
    // A decision must never fall on somebody whom a filter has hidden.
    setSelected(new Set());
  }

  return {
    stage,
    showStage(wanted) {
      keepStage(wanted ?? '');
      // A tab's count is of everybody in its stage, so a filter that was set for another would seem to lose people.
      if (wanted !== stage) rearrange({ ...AS_RANKED, sort: arrangement.sort, reversed: arrangement.reversed });
      else rearrange({});
    },
    inStage,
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
