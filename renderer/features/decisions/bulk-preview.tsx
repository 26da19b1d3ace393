import { NativeSelect, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import type { Decision, TableRow } from '../../backend/shapes.ts';
import { keyOf } from '../../commands/keys.ts';
import { Row } from '../../ui/layout.tsx';
import { LongList } from '../../ui/long-list.tsx';
import { Prompt } from '../../ui/prompt.tsx';
import { DECISIONS, DecisionTag, labelOf, Score } from '../../ui/screening.tsx';
import { count, people as countPeople } from '../../ui/wording.ts';
import { useOpenJob } from '../job/job-context.tsx';
import { REASONS } from './reasons.tsx';

interface BulkPreviewProps {
  decision: Decision;
  people: TableRow[];
  onConfirm(reason: string | null): void;
  onClose(): void;
}

export function BulkPreview({ decision, people, onConfirm, onClose }: BulkPreviewProps): ReactNode {
  const { decisions } = useOpenJob();
  const [reason, setReason] = useState('');
  // R and then a digit mean the same for many people as for one.
  useWindowEvent('keydown', (event) => {
    const chosen = REASONS[Number(keyOf(event)) - 1];
    if (chosen && decision === 'reject') setReason(chosen);
  });
  const replaced = people.filter(({ id }) => (decisions.get(id)?.decision ?? decision) !== decision).length;
  const { verb } = DECISIONS[decision];
  const whom = countPeople(people.length);
  return (
    <Prompt
      title={decision === 'maybe' ? `Mark ${whom} as maybe?` : `${verb} ${whom}?`}
      confirm={verb}
      focusConfirm
      size={520}
      onConfirm={() => onConfirm(reason || null)}
      onClose={onClose}
    >
      <LongList items={people} first={6}>
        {(person) => {
          const earlier = decisions.get(person.id);
          return (
            <Row key={person.id} title={labelOf(person)}>
              {earlier && <DecisionTag {...earlier} />}
              <Score {...person} />
            </Row>
          );
        }}
      </LongList>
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
