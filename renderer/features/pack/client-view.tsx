import { IconMessage, IconMessageCheck, IconMessageQuestion, IconMessageX, type TablerIcon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { ClientView } from '../../backend/shapes.ts';
import { Notice, type Tone } from '../../ui/tones.tsx';
import styles from './pack.module.css';

const TONES: Record<NonNullable<ClientView['choice']>, Tone> = { yes: 'good', maybe: 'warn', no: 'bad' };

const ICONS = { yes: IconMessageCheck, maybe: IconMessageQuestion, no: IconMessageX };

export const iconOfView = ({ choice }: ClientView): TablerIcon => (choice ? ICONS[choice] : IconMessage);
export const toneOfView = ({ choice }: ClientView): Tone => (choice ? TONES[choice] : 'plain');

/** It always names the client, so that nobody takes it for a decision or a verdict. */
export function describeView({ choice }: ClientView): string {
  return choice ? `The client said ${choice}` : 'The client commented';
}

/** A comment can name the person, so a blind view has none. */
export function ClientSaid({ view, blind }: { view: ClientView | null | undefined; blind: boolean }): ReactNode {
  if (!view) return null;
  return (
    <Notice tone={toneOfView(view)} icon={iconOfView(view)}>
      <span className={styles.comment}>
        {describeView(view)}
        {view.comment && !blind && `: ${view.comment}`}
      </span>
    </Notice>
  );
}
