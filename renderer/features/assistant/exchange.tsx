import { Button, Group, Loader } from '@mantine/core';
import { IconAlertTriangle, IconShieldCheck, IconTool } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../../backend/api.ts';
import { Notice, Tag } from '../../ui/tones.tsx';
import { ApprovalGate } from '../pipeline/approval-gate.tsx';
import { Answer, Words } from './answer.tsx';
import type { TurnSoFar } from './asking.ts';
import styles from './assistant.module.css';
import type { Pending, Turn } from './shapes.ts';

export function Exchange({ turn, isBusy }: { turn: TurnSoFar & Partial<Turn>; isBusy?: boolean }): ReactNode {
  const { message, answer, tools, blocked, notices = [] } = turn;
  return (
    <article className={styles.exchange} aria-busy={isBusy}>
      <p className={styles.message}>
        <Words segments={message} />
      </p>
      <div className={styles.tools}>
        {blocked && (
          <Tag tone="warn" icon={IconShieldCheck}>
            Declined
          </Tag>
        )}
        {[...new Set(tools)].map((tool) => (
          <Tag key={tool} icon={IconTool}>
            {tool.replaceAll('_', ' ')}
          </Tag>
        ))}
      </div>
      <Answer segments={answer} />
      {isBusy && <Loader type="dots" size="sm" role="status" aria-label="Answering" />}
      {notices.map((notice) => (
        <Notice key={notice} tone="warn" icon={IconAlertTriangle}>
          {notice}
        </Notice>
      ))}
    </article>
  );
}

/** A letter goes through the pipeline's own gate, and is gone from here once it has been answered anywhere. */
export function Approval({ pending, onAnswer }: { pending: Pending; onAnswer(answer: string): void }): ReactNode {
  const { data: waiting } = useQuery(useApi().letters.waiting.queryOptions());
  const letter = waiting?.find(({ id }) => id === pending.approvalId);
  if (pending.approvalId && !letter) return null;
  return (
    <section className={styles.approval} aria-label="Waiting for your approval">
      {letter ? (
        <ApprovalGate key={letter.id} approval={letter} />
      ) : (
        <>
          <Answer segments={pending.summary} />
          <Group justify="flex-end" gap="xs" mt="sm">
            <Button onClick={() => onAnswer('No')}>Decline</Button>
            <Button variant="filled" onClick={() => onAnswer('Yes')}>
              Approve
            </Button>
          </Group>
        </>
      )}
    </section>
  );
}
