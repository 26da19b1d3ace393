import { Button, Group, TextInput } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import type { Criterion } from '../../backend/shapes.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Key } from '../../ui/key.tsx';
import { useOpenJob } from '../job/job-context.tsx';
import type { CriteriaDraft } from './draft.ts';

export function AddCriterion({ draft, onAdded }: { draft: CriteriaDraft; onAdded(id: string): void }): ReactNode {
  const { job, list } = useOpenJob();
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const add = useMutation(useApi().jobs.draft.mutationOptions({ meta: { inline: true } }));
  useCommands('Criteria', [
    { id: 'add-criterion', label: 'Add a criterion', keys: ['a'], run: () => field.current?.focus() },
  ]);

  function take(criterion: Criterion): void {
    // One that is added while looking at a later round must not count against those who have not reached it.
    const round = job.rounds.slice(1).find(({ id }) => id === list.stage)?.id ?? null;
    draft.replace([...draft.criteria, { ...criterion, round }]);
    onAdded(criterion.id);
    setText('');
    field.current?.blur();
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (!add.isPending) add.mutate({ criteria: draft.criteria, text, priority: 'must' }, { onSuccess: take });
      }}
    >
      <Group gap={6} align="flex-start" wrap="nowrap">
        <TextInput
          ref={field}
          size="xs"
          flex={1}
          aria-label="New criterion"
          placeholder="Add a skill, licence, degree or years of experience"
          leftSection={<IconPlus size={14} />}
          rightSection={<Key name="a" hint />}
          maxLength={500}
          value={text}
          error={add.variables?.text === text && add.error?.message}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="submit" disabled={!text.trim()}>
          Add
        </Button>
      </Group>
    </form>
  );
}
