import { type ReactNode, useEffect, useRef } from 'react';
import styles from './ui.module.css';

/** The id that is a step on from the chosen one, going round at the ends. */
export function stepFrom(items: { id: string }[], chosen: string | null, by: 1 | -1): string | null {
  const index = items.findIndex(({ id }) => id === chosen);
  if (index < 0) return items.at(by === 1 ? 0 : -1)?.id ?? null;
  return items.at((index + by) % items.length)?.id ?? null;
}

/** A titled list in a side panel, of which one item can be chosen. */
export function Choices({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className={styles.choices} aria-label={title}>
      <h2>{title}</h2>
      <ul>{children}</ul>
    </section>
  );
}

export function Choice({ chosen, children }: { chosen: boolean; children: ReactNode }): ReactNode {
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (chosen) item.current?.scrollIntoView({ block: 'nearest' });
  }, [chosen]);
  return (
    <li ref={item} aria-current={chosen || undefined}>
      {children}
    </li>
  );
}
