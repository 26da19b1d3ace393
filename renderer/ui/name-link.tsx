import type { ReactNode } from 'react';
import { Link } from 'wouter';
import styles from './ui.module.css';

/** A name that leads somewhere. `to` is relative to the screen's own routes, or starts with `~` to leave them. */
export function NameLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Link href={to} className={styles.link}>
      {children}
    </Link>
  );
}
