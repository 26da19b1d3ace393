import type { TablerIcon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import styles from './ui.module.css';

export type Tone = 'good' | 'warn' | 'bad' | 'accent' | 'plain';

interface TagProps {
  tone?: Tone;
  icon?: TablerIcon;
  children: ReactNode;
}

export function Tag({ tone = 'plain', icon: Icon, children }: TagProps): ReactNode {
  return (
    <span className={styles.tag} data-tone={tone}>
      {Icon && <Icon size={12} />}
      {children}
    </span>
  );
}

/** A line that deserves a look, with what can be done about it. */
export function Notice({ tone = 'plain', icon: Icon, action, children }: TagProps & { action?: ReactNode }): ReactNode {
  return (
    <div className={styles.notice} data-tone={tone} role="status">
      {Icon && <Icon size={16} />}
      <div style={{ flex: 1, minWidth: 0 }}>{children}</div>
      {action}
    </div>
  );
}
