import { ActionIcon, Button, Group, Stack, TextInput } from '@mantine/core';
import { IconArrowUp, IconPlus, IconTrash } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import { Prompt } from '../../ui/prompt.tsx';
import { useOpenJob } from '../job/job-context.tsx';

const MOST_ROUNDS = 12;

export function EditRounds({ onClose }: { onClose(): void }): ReactNode {
  const { job } = useOpenJob();
  const [rounds, setRounds] = useState(job.rounds.map(({ id, name }) => ({ id, name })));
  const [before] = useState({ rounds });
  const change = useMutation(useApi().jobs.change.mutationOptions({ onSuccess: onClose }));
  const hasBegun = (index: number): boolean =>
    job.rounds.some(({ id, started_at }) => id === rounds[index]?.id && started_at);
  return (
    <Prompt
      title="Rounds of this job"
      confirm="Save"
      busy={change.isPending}
      disabled={rounds.some(({ name }) => !name.trim())}
      onConfirm={() => change.mutate({ jobId: job.id, rounds, before })}
      onClose={onClose}
    >
      <Stack gap={6} align="stretch">
        {rounds.map((round, index) => (
          <Group key={round.id} gap={6} wrap="nowrap">
            <TextInput
              flex={1}
              size="xs"
              aria-label={`Name of round ${index + 1}`}
              data-autofocus
              autoFocus={round.name === ''}
              maxLength={100}
              value={round.name}
              onChange={({ target }) => setRounds(rounds.with(index, { ...round, name: target.value }))}
            />
            <ActionIcon
              variant="default"
              size={30}
              aria-label={`Move ${round.name} earlier`}
              disabled={index <= 1 || hasBegun(index)}
              onClick={() => setRounds(rounds.toSpliced(index, 1).toSpliced(index - 1, 0, round))}
            >
              <IconArrowUp size={14} />
            </ActionIcon>
            <ActionIcon
              variant="default"
              size={30}
              aria-label={`Remove ${round.name}`}
              disabled={hasBegun(index)}
              onClick={() => setRounds(rounds.toSpliced(index, 1))}
            >
              <IconTrash size={14} />
            </ActionIcon>
          </Group>
        ))}
        <Group justify="space-between" fz="xs" className="quiet">
          <Button
            leftSection={<IconPlus size={14} />}
            disabled={rounds.length >= MOST_ROUNDS}
            onClick={() => setRounds([...rounds, { id: crypto.randomUUID(), name: '' }])}
          >
            Add a round
          </Button>
          A round that has begun can only be renamed.
        </Group>
      </Stack>
    </Prompt>
  );
}
