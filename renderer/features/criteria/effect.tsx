import { IconArrowDown, IconArrowUp, IconMinus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Preview } from '../../backend/shapes.ts';
import { labelOf, Score } from '../../ui/screening.tsx';
import { count, figure } from '../../ui/wording.ts';
import styles from './criteria.module.css';

/** "14 move up, 9 move down · Go: 5 → 7" */
export function describeEffect({ among, isEverybody, up, down, verdicts: { before, after } }: Preview): string {
  const order =
    up + down === 0
      ? 'Nobody changes place'
      : `${count(up, 'moves up', 'move up')}, ${count(down, 'moves down', 'move down')}`;
  const shift = (label: string, from: number, to: number): string[] =>
    from === to ? [] : [`${label}: ${figure(from)} → ${figure(to)}`];
  const effect = [order, ...shift('Go', before.go, after.go), ...shift('Maybe', before.maybe, after.maybe)].join(' · ');
  return isEverybody ? effect : `Among the best ${figure(among)}, before or after: ${effect}`;
}

function Direction({ by }: { by: number }): ReactNode {
  if (by === 0) return <IconMinus size={14} className="quiet" />;
  return by > 0 ? <IconArrowUp size={14} color="var(--good)" /> : <IconArrowDown size={14} color="var(--bad)" />;
}

export function Moves({ moves, among }: Preview): ReactNode {
  if (moves.length === 0) return null;
  const place = (rank: number | null): string => (rank === null ? `${figure(among)}+` : figure(rank));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the focus, or keys cannot scroll it
    <section className={styles.moves} aria-label="Who would move" tabIndex={0}>
      <h2>Who would move, nearest the top</h2>
      {moves.map(({ before, after, ...person }) => (
        <div key={person.id}>
          <Direction by={(before.rank ?? among + 1) - (after.rank ?? among + 1)} />
          <span className="one-line">{labelOf(person)}</span>
          <span className="quiet figures">
            {place(before.rank)} → {place(after.rank)}
          </span>
          <Score {...after} />
        </div>
      ))}
    </section>
  );
}
