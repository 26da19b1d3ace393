import { Skeleton } from '@mantine/core';
import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useRef, useState } from 'react';
import type { Facet } from '../../backend/shapes.ts';
import { useCommands } from '../../commands/commands.tsx';
import { toggled } from '../ranking/table.tsx';
import { HitRow } from './hit-row.tsx';
import { ReadingPane } from './reading-pane.tsx';
import styles from './search.module.css';
import { type Hit, type ShownResults, useHits } from './search-data.ts';

/** It outlasts a query, so that one shortlist can be gathered from several searches. */
export interface Selection {
  selected: Set<string>;
  onSelect(ids: Set<string>): void;
}

interface HitListProps extends ShownResults, Selection {
  facts: Facet[];
  onLike(candidateId: string): void;
}

const ROW_HEIGHT = 78;

export function HitList({ search, results: { total }, facts, selected, onSelect, onLike }: HitListProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState(0);
  const [isReading, setReading] = useState(false);
  const virtual = useVirtualizer({
    count: total,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
  });
  const places = virtual.getVirtualItems().map(({ index }) => index);
  // Dragging the scroll bar passes hundreds of pages that nobody will read.
  const hitAt = useHits(search, [cursor, ...places], !virtual.isScrolling);

  function move(by: number): void {
    const place = Math.max(0, Math.min(total - 1, cursor + by));
    setCursor(place);
    virtual.scrollToIndex(place);
  }
  function read(place: number): void {
    setCursor(place);
    setReading(true);
  }
  const toggle = ({ id }: Hit): void => onSelect(toggled(selected, id));
  const current = hitAt(cursor);
  useCommands('Search', [
    { id: 'next', label: 'Next person', keys: ['j', 'arrowdown'], repeats: true, run: () => move(1) },
    { id: 'previous', label: 'Previous person', keys: ['k', 'arrowup'], repeats: true, run: () => move(-1) },
    { id: 'open', label: 'Read this resume', keys: ['enter'], run: () => setReading(true) },
    { id: 'select', label: 'Select this person', keys: ['x'], run: () => current && toggle(current) },
    { id: 'like', label: 'More like this', keys: ['l'], run: () => current && onLike(current.id) },
  ]);

  return (
    <div className={styles.panes}>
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
              >
                {hit ? (
                  <HitRow
                    hit={hit}
                    facts={facts}
                    isSelected={isSelected}
                    onToggle={() => toggle(hit)}
                    onLike={() => onLike(hit.id)}
                    onRead={() => read(place)}
                  />
                ) : (
                  <Skeleton height={12} width="40%" ml={28} mt={4} />
                )}
              </li>
            );
          })}
        </ul>
      </div>
      {isReading && current && <ReadingPane search={search} hit={current} onClose={() => setReading(false)} />}
    </div>
  );
}
