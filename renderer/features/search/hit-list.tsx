import { Skeleton } from '@mantine/core';
import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { useCommands } from '../../commands/commands.tsx';
import { toggled } from '../ranking/table.tsx';
import { type Found, type Hit, useHits } from './finding.ts';
import { HitRow } from './hit-row.tsx';
import styles from './search.module.css';

/** It outlasts a query, so that one shortlist can be gathered from several searches. */
export interface Selection {
  selected: Set<string>;
  onSelect(ids: Set<string>): void;
}

interface HitListProps extends Found, Selection {
  onLike(candidateId: string): void;
}

const ROW_HEIGHT = 78;

export function HitList({ sought, results: { total }, selected, onSelect, onLike }: HitListProps): ReactNode {
  const [, navigate] = useLocation();
  const scroller = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState(0);
  const virtual = useVirtualizer({
    count: total,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
  });
  const places = virtual.getVirtualItems().map(({ index }) => index);
  // Dragging the scroll bar passes hundreds of pages that nobody will read.
  const hitAt = useHits(sought, [cursor, ...places], !virtual.isScrolling);

  function move(by: number): void {
    const place = Math.max(0, Math.min(total - 1, cursor + by));
    setCursor(place);
    virtual.scrollToIndex(place);
  }
  const toggle = ({ id }: Hit): void => onSelect(toggled(selected, id));
  const atCursor = (run: (hit: Hit) => void) => (): void => {
    const hit = hitAt(cursor);
    if (hit) run(hit);
  };
  useCommands('Search', [
    { id: 'next', label: 'Next person', keys: ['j', 'arrowdown'], repeats: true, run: () => move(1) },
    { id: 'previous', label: 'Previous person', keys: ['k', 'arrowup'], repeats: true, run: () => move(-1) },
    { id: 'open', label: 'Open this person', keys: ['enter'], run: atCursor(({ id }) => navigate(`/people/${id}`)) },
    { id: 'select', label: 'Select this person', keys: ['x'], run: atCursor(toggle) },
    { id: 'like', label: 'More like this', keys: ['l'], run: atCursor(({ id }) => onLike(id)) },
  ]);

  return (
    <div ref={scroller} className={styles.scroller}>
      <ul className={styles.hits} style={{ height: virtual.getTotalSize() }} aria-label="People found">
        {places.map((place) => {
          const hit = hitAt(place);
          const isSelected = hit !== undefined && selected.has(hit.id);
          return (
            <li
              key={place}
              aria-posinset={place + 1}
              aria-setsize={total}
              aria-current={place === cursor || undefined}
              data-selected={isSelected || undefined}
              style={{ height: ROW_HEIGHT, top: place * ROW_HEIGHT }}
              onPointerDown={() => setCursor(place)}
            >
              {hit ? (
                <HitRow hit={hit} isSelected={isSelected} onToggle={() => toggle(hit)} onLike={() => onLike(hit.id)} />
              ) : (
                <Skeleton height={12} width="40%" ml={28} mt={4} />
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
