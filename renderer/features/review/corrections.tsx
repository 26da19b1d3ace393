import { Group, NativeSelect, NumberInput, Radio, Stack, Text, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import type { Review, Status } from '../../backend/shapes.ts';
import { Prompt } from '../../ui/prompt.tsx';
import { DEGREES, STATUSES } from '../../ui/screening.tsx';
import { IN_ORDER, useConfirmation } from '../decisions/undo.ts';
import { useOpenJob } from '../job/job-context.tsx';

const CHOICES: Status[] = ['met', 'partial', 'not_stated', 'contradicted'];

interface CorrectStatusProps {
  candidateId: string;
  criterion: string;
  was: Status | undefined;
  onClose(): void;
}

export function CorrectStatus({ candidateId, criterion, was, onClose }: CorrectStatusProps): ReactNode {
  const { jobId } = useOpenJob().view;
  const confirm = useConfirmation();
  const [status, setStatus] = useState<Status>(was === 'met' ? 'not_stated' : 'met');
  const [note, setNote] = useState('');
  const correct = useMutation(
    useApi().decisions.correctStatus.mutationOptions({
      scope: IN_ORDER,
      onSuccess: (id) => confirm('Corrected and scored again', id),
    }),
  );
  return (
    <Prompt
      title="Correct this status"
      confirm="Save"
      busy={correct.isPending}
      onConfirm={() =>
        correct.mutate({ jobId, candidateId, criterion, status, note: note.trim() || null }, { onSuccess: onClose })
      }
      onClose={onClose}
    >
      <Radio.Group label={criterion} value={status}>
        <Group mt={6}>
          {CHOICES.map((choice) => (
            <Radio
              key={choice}
              size="xs"
              value={choice}
              label={STATUSES[choice].label}
              data-autofocus={choice === status || undefined}
              onChange={() => setStatus(choice)}
            />
          ))}
        </Group>
      </Radio.Group>
      <TextInput
        label="How do you know?"
        placeholder="Optional"
        maxLength={1000}
        value={note}
        onChange={(event) => setNote(event.target.value)}
      />
      <Text size="xs" c="dimmed">
        It is marked as yours, and stays when the resume is read or ranked again.
      </Text>
    </Prompt>
  );
}

interface CorrectDetailsProps {
  review: Review;
  /** The cursor begins in the years, which can be confirmed as they stand. */
  atYears: boolean;
  onClose(): void;
}

export function CorrectDetails({ review, atYears, onClose }: CorrectDetailsProps): ReactNode {
  const { blind } = useOpenJob().view;
  const confirm = useConfirmation();
  const [changed, setChanged] = useState<Review['corrections']>(
    atYears && review.years !== null ? { years_experience: review.years } : {},
  );
  const change = (more: Review['corrections']): void => setChanged({ ...changed, ...more });
  const correct = useMutation(
    useApi().people.correct.mutationOptions({
      scope: IN_ORDER,
      onSuccess: (id) => confirm('Corrected and scored again', id),
    }),
  );
  return (
    <Prompt
      title="Correct what was read"
      confirm="Save"
      busy={correct.isPending}
      disabled={Object.values(changed).every((value) => value === undefined)}
      onConfirm={() => correct.mutate({ candidateId: review.id, corrections: changed }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <Stack gap="sm">
        {!blind && (
          <TextInput
            label="Name"
            data-autofocus={!atYears || undefined}
            maxLength={200}
            defaultValue={review.name ?? ''}
            onChange={({ target }) => change({ name: target.value.trim() || undefined })}
          />
        )}
        <TextInput
          label="Latest title"
          data-autofocus={!atYears || undefined}
          maxLength={200}
          defaultValue={review.title ?? ''}
          onChange={({ target }) => change({ latest_title: target.value.trim() || undefined })}
        />
        <Group grow>
          <NumberInput
            label="Years of experience"
            data-autofocus={atYears || undefined}
            min={0}
            max={70}
            clampBehavior="strict"
            decimalScale={1}
            hideControls
            defaultValue={review.years ?? ''}
            onChange={(years) => change({ years_experience: years === '' ? undefined : Number(years) })}
          />
          <NativeSelect
            label="Highest degree"
            defaultValue={review.degree ?? ''}
            data={[{ value: '', label: 'Not stated', disabled: true }, ...DEGREES]}
            onChange={({ target }) =>
              change({ highest_degree: DEGREES.find(({ value }) => value === target.value)?.value })
            }
          />
        </Group>
      </Stack>
      <Text size="xs" c="dimmed">
        This holds for every job, and stays when the resume is read again.
      </Text>
    </Prompt>
  );
}
