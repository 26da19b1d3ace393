import type { ReactNode } from 'react';
import styles from './ui.module.css';

const KEY_NAMES: Record<string, string> = {
  arrowdown: '↓',
  arrowup: '↑',
  arrowleft: '←',
  arrowright: '→',
  escape: 'Esc',
  pagedown: 'PgDn',
  pageup: 'PgUp',
};

function nameOf(key: string): string {
  if (key === 'mod') return navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl';
  return KEY_NAMES[key] ?? key.charAt(0).toUpperCase() + key.slice(1);
}

/** A key as a command names it, such as `mod+k`. Beside a button's label it is a hint, which is not read aloud. */
export function Key({ name, hint }: { name: string; hint?: boolean }): ReactNode {
  return (
    <kbd className={styles.key} aria-hidden={hint}>
      {name.split('+').map(nameOf).join(' ')}
    </kbd>
  );
}
