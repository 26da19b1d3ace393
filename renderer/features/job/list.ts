/** The list that the user works down. Its scores and stages stay current, but rows come, go and move only when they ask. */
import { useEffect, useMemo, useState } from 'react';
import { useKeptText } from '../../backend/drafts.ts';
import type { Job, Table, TableRow } from '../../backend/shapes.ts';
import { sizeOf } from '../../ui/screening.tsx';
import { type Arrangement, AS_RANKED, arrange, isFiltered } from './arrangement.ts';
import { type Pages, useOthersListed, usePages } from './pages.ts';
import type { RankingData, View } from './ranking-data.ts';

/** How many people the list lacks, and how many of its own have left its stage. With neither, only the order differs. */
interface Behind {
  unseen: number;
  left: number;
}

export interface List {
  /** The stage that it shows; null for everybody. */
  stage: string | null;
  showStage(stage: string | null): void;
  /** Those of the table who are in that stage now, best first. */
  inStage: TableRow[];
  /** How many more are in it, whom the table leaves out. */
  others: number;
  /** By id: the table's rows, and those of the pages. */
  rows: Map<string, TableRow>;
  ids: string[];
  /** The first page has not come yet. */
  isWaiting: boolean;
  showMore: Pages['showMore'];
  /** While a filtered list has more to show, how many pass in all. Null otherwise, and until they are counted. */
  passing: number | null;
  /** Those whom the last update brought. */
  arrivals: Set<string>;
  /** Null while the list is in step with the ranking. */
  behind: Behind | null;
  arrangement: Arrangement;
  rearrange(change: Partial<Arrangement>): void;
  /** Until the user first points at the list or moves in it, it follows the ranking by itself, but for late arrivals. */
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
  pages: Pages;
  ids: string[];
  arrivals: Set<string>;
}

/** The next page is asked for when so few rows are left. */
export const ROWS_AHEAD = 30;

function newcomers(before: TableRow[], after: TableRow[]): Set<string> {
  const known = new Set(before.map(({ id }) => id));
  return new Set(after.map(({ id }) => id).filter((id) => !known.has(id)));
}

function behindOf(shown: TableRow[], now: TableRow[]): Behind | null {
  if (shown.length === now.length && now.every(({ id }, index) => shown[index]?.id === id)) return null;
  return { unseen: newcomers(shown, now).size, left: newcomers(now, shown).size };
}

const wordingOf = ({ criteria }: Table): string => JSON.stringify(criteria);

/** Leaders come and go as scores change, so only the number who are ranked tells of arrivals. */
function behindInLibrary(shown: Snapshot, table: Table, behind: Behind | null): Behind | null {
  const unseen = Math.max(0, table.size - shown.table.size);
  return behind || unseen > 0 ? { unseen, left: behind?.left ?? 0 } : null;
}

export function useList(job: Job, view: View, { table, rows: held, standingOf }: RankingData): List {
  const [keptStage, keepStage] = useKeptText(`stage shown in ${job.id}`);
  const stage = job.stages.some(({ id }) => id === keptStage) ? keptStage : null;
  const inStage = useMemo(
    () => (stage === null ? table.rows : table.rows.filter(({ id }) => standingOf(id).stage === stage)),
    [table, standingOf, stage],
  );
  const [arrangement, setArrangement] = useState<Arrangement>(AS_RANKED);
  const others = stage === null || stage === job.firstStanding.stage ? table.size - table.rows.length : 0;
  // Whoever has a mark is in the table.
  const isPaged = others > 0 && (arrangement.decision === 'all' || arrangement.decision === 'undecided');
  const pages = usePages(view, stage, arrangement, isPaged);
  const rows = useMemo(
    () => (pages.rows.length > 0 ? new Map([...pages.rows.map((row) => [row.id, row] as const), ...held]) : held),
    [pages.rows, held],
  );
  const othersListed = useOthersListed(view, stage, arrangement, pages.showMore !== null && isFiltered(arrangement));
  const passing =
    othersListed === undefined
      ? null
      : othersListed + arrange({ ...table, rows: inStage }, standingOf, arrangement).length;
  const [isHeld, setHeld] = useState(false);
  const [cursor, setCursor] = useState('');
  const [selected, setSelected] = useState(new Set<string>());
  const snapshot = (arrivals: Set<string>): Snapshot => ({
    table,
    inStage,
    arrangement,
    pages,
    ids: isPaged ? pages.rows.map(({ id }) => id) : arrange({ ...table, rows: inStage }, standingOf, arrangement),
    arrivals,
  });
  const [shown, setShown] = useState(() => snapshot(new Set()));

  // A key acts on the first row before anything is touched, so nobody may slip into a finished list.
  const isFinished = shown.table.isRecorded || (job.latest_run !== null && sizeOf(job.latest_run) <= shown.table.size);
  const isOvertaken = isFinished && table.size > shown.table.size;
  const follows =
    (!isHeld && !isOvertaken) ||
    (isPaged ? shown.pages.count : shown.inStage.length) === 0 ||
    wordingOf(table) !== wordingOf(shown.table);
  const isOutdated = shown.inStage !== inStage || shown.pages.rows !== pages.rows;
  if (shown.arrangement !== arrangement || (isOutdated && follows)) {
    const mayHaveArrivals = isHeld && shown.table.size > 0 && (others === 0 || table.size > shown.table.size);
    const fresh = mayHaveArrivals ? newcomers(shown.table.rows, table.rows) : new Set<string>();
    // When most people are new, as after a look at the first few that were read, it is another list: begin at its top.
    const isAnother = fresh.size > table.rows.length / 2;
    if (isAnother) setCursor('');
    setShown(snapshot(fresh.size > 0 && !isAnother ? fresh : shown.arrivals));
  } else if (pages.count > shown.pages.count) {
    setShown({ ...shown, pages, ids: [...new Set([...shown.ids, ...pages.rows.map(({ id }) => id)])] });
  }

  const ids = useMemo(() => shown.ids.filter((id) => rows.has(id)), [shown, rows]);
  const behind = useMemo(() => {
    const before = shown.inStage.filter(({ id }) => held.has(id));
    if (others === 0) return behindOf(before, inStage);
    const known = new Set(before.map(({ id }) => id));
    const now = inStage.filter(({ id }) => known.has(id));
    return behindInLibrary(shown, table, behindOf(before, now));
  }, [shown, held, inStage, others, table]);
  const showMore = ids.indexOf(cursor) >= ids.length - ROWS_AHEAD ? pages.showMore : null;
  useEffect(() => showMore?.());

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
    others,
    rows,
    ids,
    isWaiting: isPaged && pages.count === 0,
    showMore: pages.showMore,
    passing,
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
