import { Box, Checkbox, VisuallyHidden } from '@mantine/core';
import { IconArrowDown, IconArrowUp } from '@tabler/icons-react';
import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useEffect, useRef } from 'react';
import { useLocation } from 'wouter';
import type { Facet } from '../../backend/shapes.ts';
import { useTeam } from '../../backend/team.ts';
import type { SortKey } from '../job/arrangement.ts';
import { useOpenJob } from '../job/job-context.tsx';
import { ROWS_AHEAD } from '../job/list.ts';
import { Cells } from './cells.tsx';
import { MarksHead, marksWidth } from './marks.tsx';
import styles from './table.module.css';

const ROW_HEIGHT = 44;
const HEAD_HEIGHT = 42;
const FACTS_BESIDE_MARKS = 2;

export function toggled(ids: Set<string>, id: string): Set<string> {
  const next = new Set(ids);
  if (!next.delete(id)) next.add(id);
  return next;
}

function SortHead({ by, end, children }: { by: SortKey; end?: boolean; children: string }): ReactNode {
  const { arrangement, rearrange } = useOpenJob().list;
  const isSorted = arrangement.sort === by;
  const ascending = (by !== 'years' && by !== 'musts') !== arrangement.reversed;
  const Arrow = ascending ? IconArrowUp : IconArrowDown;
  return (
    <th data-end={end} aria-sort={isSorted ? (ascending ? 'ascending' : 'descending') : undefined}>
      <button type="button" onClick={() => rearrange({ sort: by, reversed: isSorted && !arrangement.reversed })}>
        {children}
        {isSorted && <Arrow size={12} />}
      </button>
    </th>
  );
}

function Head({ facts }: { facts: Facet[] }): ReactNode {
  const { table, list } = useOpenJob();
  const { ids, selected, setSelected } = list;
  return (
    <thead>
      <tr aria-rowindex={1} style={{ height: HEAD_HEIGHT }}>
        <td>
          <Checkbox
            aria-label="Select all who are shown"
            checked={selected.size === ids.length}
            indeterminate={selected.size > 0 && selected.size < ids.length}
            onChange={() => setSelected(new Set(selected.size > 0 ? [] : ids))}
          />
        </td>
        <SortHead by="rank">Rank</SortHead>
        <SortHead by="name">Name and latest title</SortHead>
        <th className={styles.lacks}>
          <span>Must-haves not shown</span>
        </th>
        <th>
          <VisuallyHidden>Flags</VisuallyHidden>
        </th>
        <SortHead by="years" end>
          Years
        </SortHead>
        <SortHead by="musts" end>
          Musts
        </SortHead>
        <th className={styles.marks}>
          <MarksHead criteria={table.criteria} />
        </th>
        <th>Stage</th>
        <th>Score</th>
        {facts.map(({ key, heading }) => (
          <SortHead key={key} by={key}>
            {heading}
          </SortHead>
        ))}
      </tr>
    </thead>
  );
}

export function RankingTable({ facts }: { facts: Facet[] }): ReactNode {
  const [, navigate] = useLocation();
  const { job, table, rows, list, standingOf, applications, seenBefore, view } = useOpenJob();
  const team = useTeam();
  const { ids, cursor, selected, setSelected } = list;
  const scroller = useRef<HTMLDivElement>(null);
  const virtual = useVirtualizer({
    count: ids.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    scrollMargin: HEAD_HEIGHT,
    scrollPaddingStart: HEAD_HEIGHT,
    overscan: 8,
  });
  // When a folder is ranked for a second job everybody has been seen, and only a decision is worth a sign.
  const mostWereSeen = seenBefore.size > rows.size / 2;
  const cursorIndex = ids.indexOf(cursor ?? '');
  useEffect(() => virtual.scrollToIndex(cursorIndex), [virtual, cursorIndex]);
  const isNearTheEnd = (virtual.getVirtualItems().at(-1)?.index ?? 0) >= ids.length - ROWS_AHEAD;
  useEffect(() => (isNearTheEnd ? list.showMore?.() : undefined));

  function select(index: number, id: string, wholeRange: boolean): void {
    const range = ids.slice(Math.min(index, cursorIndex), Math.max(index, cursorIndex) + 1);
    setSelected(wholeRange ? new Set([...selected, ...range]) : toggled(selected, id));
    list.setCursor(id);
  }

  return (
    <Box
      ref={scroller}
      className={styles.scroller}
      style={{
        '--marks': `${marksWidth(table.criteria.length)}px`,
        '--facts': facts.length,
        '--rank': `${table.size < 10_000 ? 52 : 68}px`,
      }}
      data-facts={facts.length > FACTS_BESIDE_MARKS ? 'many' : facts.length > 0 || undefined}
      onPointerMove={list.hold}
    >
      <table
        className={styles.table}
        aria-label="Ranking"
        aria-rowcount={ids.length + 1}
        data-team={team ? '' : undefined}
      >
        <Head facts={facts} />
        <tbody style={{ height: virtual.getTotalSize() }}>
          {virtual.getVirtualItems().map(({ index }) => {
            const row = rows.get(ids[index] ?? '');
            if (!row) return null;
            const seen = seenBefore.get(row.id);
            return (
              <tr
                key={row.id}
                aria-rowindex={index + 2}
                aria-current={row.id === cursor || undefined}
                data-selected={selected.has(row.id) || undefined}
                style={{ height: ROW_HEIGHT, top: index * ROW_HEIGHT }}
                onClick={({ target }) =>
                  target instanceof Element && !target.closest('label') && navigate(`/review/${row.id}`)
                }
              >
                <td>
                  <Box component="label">
                    <Checkbox
                      tabIndex={-1}
                      aria-label={`Select rank ${row.rank}`}
                      checked={selected.has(row.id)}
                      onChange={({ nativeEvent }) =>
                        select(index, row.id, nativeEvent instanceof MouseEvent && nativeEvent.shiftKey)
                      }
                    />
                  </Box>
                </td>
                <Cells
                  row={row}
                  criteria={table.criteria}
                  facts={facts}
                  isNew={list.arrivals.has(row.id)}
                  blind={view.blind}
                  notes={applications.get(row.id)?.notes}
                  standing={standingOf(row.id)}
                  isInFirstRound={standingOf(row.id).stage === job.firstStanding.stage}
                  clientView={applications.get(row.id)?.client_view}
                  reason={applications.get(row.id)?.reason}
                  seen={mostWereSeen && !seen?.latest ? undefined : seen}
                />
              </tr>
            );
          })}
        </tbody>
      </table>
    </Box>
  );
}
