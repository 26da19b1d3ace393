import { NativeSelect, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { IconPlayerSkipForward } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import type { Decision, Plan } from '../../backend/shapes.ts';
import { keyOf } from '../../commands/keys.ts';
import { Row } from '../../ui/layout.tsx';
import { LongList } from '../../ui/long-list.tsx';
import { Prompt } from '../../ui/prompt.tsx';
import { DECISIONS, labelOf, Score, StandingTags } from '../../ui/screening.tsx';
import { Notice } from '../../ui/tones.tsx';
import { count, people as countPeople } from '../../ui/wording.ts';
import { useOpenJob } from '../job/job-context.tsx';
import { REASONS } from './reasons.tsx';
import { describeSkipped } from './wording.ts';

interface BulkPreviewProps {
  decision: Decision;
  candidateIds: string[];
  onConfirm(reason: string | null): void;
  onClose(): void;
}

function titleOf(decision: Decision, { candidate_ids, to }: Plan): string {
  if (candidate_ids.length === 0) return 'Nobody to decide on';
  const whom = countPeople(candidate_ids.length);
  if (decision === 'maybe') return `Mark ${whom} as maybe?`;
  return `${DECISIONS[decision].verb} ${whom}${to ? ` to ${to.name}` : ''}?`;
}

export function BulkPreview({ decision, candidateIds, onConfirm, onClose }: BulkPreviewProps): ReactNode {
  const { view, rows, list, standingOf } = useOpenJob();
  const [reason, setReason] = useState('');
  const proposed = { jobId: view.jobId, candidateIds, decision, seenIn: list.stage ?? undefined };
  const { data: plan } = useQuery(useApi().decisions.plan.queryOptions(proposed, { gcTime: 0, throwOnError: true }));
  // R and then a digit mean the same for many people as for one.
  useWindowEvent('keydown', (event) => {
    const chosen = REASONS[Number(keyOf(event)) - 1];
    if (chosen && decision === 'reject') setReason(chosen);
  });
  const people = plan?.candidate_ids ?? candidateIds;
  const taken = new Set(people);
  const replaced = people.filter((id) => (standingOf(id).decision ?? decision) !== decision).length;
  return (
    <Prompt
      title={plan ? titleOf(decision, plan) : DECISIONS[decision].verb}
      confirm={DECISIONS[decision].verb}
      focusConfirm
      size={560}
      disabled={people.length === 0}
      onConfirm={() => onConfirm(reason || null)}
      onClose={onClose}
    >
      {plan && plan.skipped.length > 0 && (
        <Notice tone="warn" icon={IconPlayerSkipForward}>
          {count(plan.skipped.length, 'is', 'are')} further on or finished, and will be skipped: {describeSkipped(plan)}
          .
        </Notice>
      )}
      {people.length > 0 && (
        <LongList items={candidateIds.flatMap((id) => (taken.has(id) && rows.get(id)) || [])} first={4}>
          {(person) => (
            <Row key={person.id} title={labelOf(person)}>
              <StandingTags {...standingOf(person.id)} />
              <Score {...person} />
            </Row>
          )}
        </LongList>
      )}
      {decision === 'reject' && (
        <NativeSelect
          label="Reason"
          data={[{ value: '', label: 'No reason' }, ...REASONS]}
          value={reason}
          onChange={(event) => setReason(event.target.value)}
        />
      )}
      <Text size="xs" c="dimmed">
        {replaced > 0 && `This replaces ${count(replaced, 'earlier decision')}. `}Nobody is told, and one undo takes it
        all back.
      </Text>
    </Prompt>
  );
}
