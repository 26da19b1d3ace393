import { Button, Group, TextInput } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { type ReactNode, useRef, useState } from 'react';
import { useCommands } from '../../commands/commands.tsx';
import { Key } from '../../ui/key.tsx';
import { useAdding } from './adding.ts';
import type { CriteriaDraft } from './draft.ts';

export function AddCriterion({ draft, onAdded }: { draft: CriteriaDraft; onAdded(id: string): void }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const { add, refusalOf } = useAdding(draft);
  useCommands('Criteria', [
    { id: 'add-criterion', label: 'Add a criterion', keys: ['a'], run: () => field.current?.focus() },
  ]);

  function take(id: string): void {
    onAdded(id);
    setText('');
    field.current?.blur();
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        add({ text, priority: 'must', source: null }, take);
      }}
    >
      <Group gap={6} align="flex-start" wrap="nowrap">
        <TextInput
          ref={field}
          size="xs"
          flex={1}
          aria-label="New criterion"
          placeholder="Add a skill, licence, degree, years or exclusion"
          leftSection={<IconPlus size={14} />}
          rightSection={<Key name="a" hint />}
          maxLength={500}
          value={text}
          error={refusalOf(text)}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="submit" disabled={!text.trim()}>
          Add
        </Button>
      </Group>
    </form>
  );
}
