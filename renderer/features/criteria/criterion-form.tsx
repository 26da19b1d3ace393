import { Button, Checkbox, Group, NativeSelect, Stack, TagsInput, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import type { Criterion } from '../../backend/shapes.ts';
import { PRIORITIES } from '../../ui/screening.tsx';
import { useOpenJob } from '../job/job-context.tsx';

const WEIGHTS = [0.25, 0.5, 1, 2, 3, 4];

/** Long enough that everybody is not scored again for every letter typed. */
const TYPING_PAUSE_MS = 350;

interface CriterionFormProps {
  criterion: Criterion;
  /** How its wording is understood. */
  reading: string | undefined;
  onChange(change: Partial<Criterion>): void;
  onRemove(): void;
}

export function CriterionForm({ criterion, reading, onChange, onRemove }: CriterionFormProps): ReactNode {
  const { rounds } = useOpenJob().job;
  const [typed, setTyped] = useState<string | null>(null);
  const reword = useDebouncedCallback((text: string) => void (text && onChange({ text })), {
    delay: TYPING_PAUSE_MS,
    flushOnUnmount: true,
  });
  const weights = [...new Set([...WEIGHTS, criterion.weight])].map((weight) => ({
    value: `${weight}`,
    label: weight === 1 ? 'Normal' : `× ${weight}`,
  }));

  function prioritise(index: number): void {
    const priority = PRIORITIES[index]?.priority ?? 'must';
    onChange({ priority, knockout: criterion.knockout && priority === 'must' });
  }

  return (
    <Stack gap={10} p={8} pt={2} pb={10}>
      <TextInput
        size="xs"
        label="Wording"
        description={reading && `Understood as: ${reading}`}
        inputWrapperOrder={['label', 'input', 'description']}
        maxLength={500}
        value={typed ?? criterion.text}
        onChange={({ target }) => {
          setTyped(target.value);
          reword(target.value.trim());
        }}
        onBlur={() => {
          reword.flush();
          setTyped(null);
        }}
        onKeyDown={(event) => (event.ctrlKey || event.metaKey || event.key === 'Enter') && reword.flush()}
      />
      <TagsInput
        size="xs"
        label="Also met by"
        placeholder="Another wording, then Enter"
        maxTags={20}
        maxLength={200}
        value={criterion.alternatives}
        onChange={(alternatives) => onChange({ alternatives })}
      />
      <Group gap="xs" grow>
        <NativeSelect
          size="xs"
          label="Priority"
          data={PRIORITIES.map(({ priority, label }) => ({ value: priority, label }))}
          value={criterion.priority}
          onChange={({ target }) => prioritise(target.selectedIndex)}
        />
        <NativeSelect
          size="xs"
          label="Weight"
          data={weights}
          value={`${criterion.weight}`}
          onChange={({ target }) => onChange({ weight: Number(target.value) })}
        />
        <NativeSelect
          size="xs"
          label="Counts from"
          data={[
            { value: '', label: 'The start' },
            ...rounds.slice(1).map(({ id, name }) => ({ value: id, label: name })),
          ]}
          value={criterion.round ?? ''}
          onChange={({ target }) => onChange({ round: target.value || null })}
        />
      </Group>
      <Group justify="space-between" wrap="nowrap">
        <Checkbox
          label="Knock-out: no go unless it is shown"
          disabled={criterion.priority !== 'must'}
          checked={criterion.knockout}
          onChange={({ target }) => onChange({ knockout: target.checked })}
        />
        <Button flex="none" onClick={onRemove}>
          Remove
        </Button>
      </Group>
    </Stack>
  );
}
