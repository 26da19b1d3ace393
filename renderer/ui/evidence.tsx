import { Text } from '@mantine/core';
import { IconPencil, IconPhone, IconSparkles } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Evidence } from '../backend/shapes.ts';
import { Tag } from './tones.tsx';
import styles from './ui.module.css';

export function Quote({ children }: { children: string }): ReactNode {
  return (
    <Text component="span" display="block" size="xs" lh={1.5} className={styles.quote}>
      {children}
    </Text>
  );
}

/** The quote behind a status and the reasoning, such as the date arithmetic. It may stand inside a button. */
export function Proof({ evidence, saidOnCall }: { evidence: Evidence; saidOnCall: boolean }): ReactNode {
  const { via, quote, reason } = evidence;
  return (
    <span className={styles.proof}>
      {quote && <Quote>{quote}</Quote>}
      {via === 'model' && (
        <Tag tone="accent" icon={IconSparkles}>
          A model’s opinion
        </Tag>
      )}
      {via === 'user' ? (
        <Tag tone="accent" icon={saidOnCall ? IconPhone : IconPencil}>
          {saidOnCall ? 'Said on call' : 'Set by you'}
        </Tag>
      ) : (
        reason && (
          <Text span size="xs" c="dimmed" fs="italic">
            {reason}
          </Text>
        )
      )}
    </span>
  );
}
