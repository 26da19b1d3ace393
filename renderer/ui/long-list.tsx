import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Row, Rows } from './layout.tsx';
import { figure } from './wording.ts';

interface LongListProps<Item> {
  items: Item[];
  first?: number;
  children(item: Item): ReactNode;
}

const MORE = 100;

/** Rows that may run to thousands: a few at first, and more on request. */
export function LongList<Item>({ items, first = 12, children }: LongListProps<Item>): ReactNode {
  const [shown, setShown] = useState(first);
  return (
    <Rows>
      {items.slice(0, shown).map((item) => children(item))}
      {items.length > shown && (
        <Row title={<span className="quiet">{figure(items.length - shown)} more</span>}>
          <Button onClick={() => setShown(shown + MORE)}>Show more</Button>
        </Row>
      )}
    </Rows>
  );
}
