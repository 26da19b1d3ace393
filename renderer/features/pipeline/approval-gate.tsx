import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { IconAlertTriangle, IconMailQuestion } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Fragment, type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import { useDownload } from '../../backend/download.ts';
import { showDone } from '../../ui/toasts.tsx';
import { Notice } from '../../ui/tones.tsx';
import { figure } from '../../ui/wording.ts';
import { LetterFields, type Wording } from './letter-fields.tsx';
import styles from './pipeline.module.css';
import type { Approval } from './shapes.ts';
import { LETTERS } from './wording.ts';

const DELIVERIES: Record<Approval['delivery'], { verb: string; consequence: string }> = {
  smtp: { verb: 'Approve and send', consequence: 'This e-mail will be sent once, and cannot be called back.' },
  file: {
    verb: 'Approve and save',
    consequence: 'Nothing is sent. It is saved as an .eml file for your mail program, and counts as a follow-up.',
  },
  by_hand: { verb: 'Approve', consequence: 'Nothing is sent. The application is marked as followed up.' },
};

const RESULTS = {
  sent: 'Sent: your mail server accepted it',
  saved: 'Saved, not sent. Open the file to send it.',
  by_hand: 'Marked as followed up',
};

const UNCONFIRMED =
  'This was approved before and may have gone out, so it will not be sent again. Check with the recipient.';

function Letter({ from, to, subject, text }: Approval): ReactNode {
  const headers = Object.entries({ From: from, To: to, Subject: subject }).filter(([, value]) => value);
  return (
    <div className={styles.letter}>
      <dl>
        {headers.map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
      <p className={styles.words}>{text}</p>
    </div>
  );
}

function Revision({ approval, onDone }: { approval: Approval; onDone(approval: Approval): void }): ReactNode {
  const [wording, setWording] = useState<Wording>(approval);
  const { mutate, isPending } = useMutation(useApi().letters.revise.mutationOptions({ onSuccess: onDone }));
  return (
    <Stack gap="sm">
      <LetterFields letter={wording} onChange={setWording} />
      <Group justify="flex-end" gap="xs">
        <Button onClick={() => onDone(approval)}>Cancel</Button>
        <Button variant="filled" loading={isPending} onClick={() => mutate({ approvalId: approval.id, wording })}>
          Review
        </Button>
      </Group>
    </Stack>
  );
}

/** The exact letter, and the only buttons that approve one. Neither has the focus at first, so a stray Enter sends nothing. */
export function ApprovalGate({ approval: first, onAnswered }: { approval: Approval; onAnswered?(): void }): ReactNode {
  const api = useApi();
  const [asked, setAsked] = useState(first);
  const [isEditing, setEditing] = useState(false);
  const approvalId = asked.id;
  // A failed try changes its state and its problem, never its words.
  const approval = useQuery(api.letters.waiting.queryOptions()).data?.find(({ id }) => id === approvalId) ?? asked;
  const { mutate: download } = useDownload();
  const approve = useMutation(
    api.letters.approve.mutationOptions({
      onSuccess({ result, file }) {
        if (file) download({ of: 'letter', file });
        showDone(RESULTS[result]);
        onAnswered?.();
      },
    }),
  );
  const decline = useMutation(api.letters.decline.mutationOptions({ onSuccess: () => onAnswered?.() }));
  const isWaiting = approval.state === 'waiting';
  const warning = isWaiting ? approval.problem : UNCONFIRMED;
  const { verb, consequence } = DELIVERIES[approval.delivery];

  function show(revised: Approval): void {
    setAsked(revised);
    setEditing(false);
  }

  if (isEditing) return <Revision approval={approval} onDone={show} />;
  return (
    <Stack gap="sm">
      <Letter {...approval} />
      {warning && (
        <Notice tone="warn" icon={IconAlertTriangle}>
          {warning}
        </Notice>
      )}
      {isWaiting && (
        <Group wrap="nowrap" align="flex-start" justify="space-between">
          <Text size="sm" c="dimmed">
            {consequence}
          </Text>
          {approval.delivery !== 'by_hand' && (
            <Button size="compact-xs" flex="none" disabled={approve.isPending} onClick={() => setEditing(true)}>
              Edit
            </Button>
          )}
        </Group>
      )}
      <Group justify="flex-end" gap="xs">
        <Button disabled={approve.isPending} onClick={() => decline.mutate({ approvalId })}>
          {isWaiting ? 'Decline' : 'Dismiss'}
        </Button>
        {isWaiting && approval.problem && approval.delivery === 'smtp' && (
          <Button disabled={approve.isPending} onClick={() => approve.mutate({ approvalId, asFile: true })}>
            Save as a file instead
          </Button>
        )}
        {isWaiting && (
          <Button variant="filled" loading={approve.isPending} onClick={() => approve.mutate({ approvalId })}>
            {verb}
          </Button>
        )}
      </Group>
    </Stack>
  );
}

/** Closing it answers nothing: the letter goes on waiting. */
export function ApprovalDialog({ approval, onClose }: { approval: Approval; onClose(): void }): ReactNode {
  return (
    <Modal opened onClose={onClose} title={`Approve this ${LETTERS[approval.kind].toLowerCase()}?`} size={600}>
      <ApprovalGate approval={approval} onAnswered={onClose} />
    </Modal>
  );
}

export function WaitingApprovals(): ReactNode {
  const { data: [first, ...others] = [] } = useQuery(useApi().letters.waiting.queryOptions());
  const [shown, setShown] = useState<Approval | null>(null);
  const review = (
    <Button size="compact-xs" onClick={() => setShown(first ?? null)}>
      Review it
    </Button>
  );
  return (
    <>
      {first && (
        <Notice tone="accent" icon={IconMailQuestion} action={review}>
          {LETTERS[first.kind]} to {first.to}{' '}
          {first.state === 'waiting' ? 'is waiting for your approval' : 'may or may not have gone out'}
          {others.length > 0 && `, with ${figure(others.length)} more after it`}.
        </Notice>
      )}
      {shown && <ApprovalDialog approval={shown} onClose={() => setShown(null)} />}
    </>
  );
}
