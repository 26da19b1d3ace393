import { Text } from '@mantine/core';
import { IconPencil, IconPhone, IconSparkles } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Evidence, Review } from '../backend/shapes.ts';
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
export function Proof({ evidence, given = {} }: { evidence: Evidence; given?: Review['given'] }): ReactNode {
  const { criterionId, via, quote, reason } = evidence;
  const { source, earlierWording } = given[criterionId] ?? {};
  const saidOnCall = source === 'said_on_call';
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
      {earlierWording && (
        <Text span size="xs" c="dimmed" fs="italic">
          Given for the earlier wording “{earlierWording}”
        </Text>
      )}
    </span>
  );
}
