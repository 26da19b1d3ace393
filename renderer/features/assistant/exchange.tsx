import { Button, Group, Loader } from '@mantine/core';
import { IconAlertTriangle, IconShieldCheck, IconTool } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { Fragment, type ReactNode } from 'react';
import { useApi } from '../../backend/api.ts';
import { NameLink } from '../../ui/name-link.tsx';
import { Notice, Tag } from '../../ui/tones.tsx';
import { ApprovalGate } from '../pipeline/approval-gate.tsx';
import type { TurnSoFar } from './asking.ts';
import styles from './assistant.module.css';
import type { Pending, Segment, Turn } from './shapes.ts';

function Words({ segments }: { segments: Segment[] }): ReactNode {
  return segments.map(({ text, candidateId }, at) => (
    <Fragment key={at}>{candidateId ? <NameLink to={`~/people/${candidateId}`}>{text}</NameLink> : text}</Fragment>
  ));
}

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
      <p className={styles.answer}>
        <Words segments={answer} />
      </p>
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
        <ApprovalGate approval={letter} />
      ) : (
        <>
          <p className={styles.answer}>
            <Words segments={pending.summary} />
          </p>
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
