import { Button, CopyButton, Group, Modal, SegmentedControl, Stack, Text, Textarea } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconCircleCheck, IconHandStop } from '@tabler/icons-react';
import { keepPreviousData, useMutation, useQuery, useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, startTransition, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import { Boundary } from '../../ui/states.tsx';
import { Notice } from '../../ui/tones.tsx';
import { useConfirmation } from '../decisions/undo.ts';
import type { Objection, Voice } from '../pipeline/shapes.ts';

interface PitchProps {
  jobId: string;
  candidateId: string;
  onClose(): void;
}

const VOICES: { value: Voice; label: string }[] = [
  { value: 'client', label: 'For a client' },
  { value: 'cover', label: 'As a cover note' },
];
export const TYPING_PAUSE_MS = 300;
/** Fetched afresh for each opening, and never under the user's typing. */
const ONCE = { gcTime: 0 };

export function Objections({ objections }: { objections: Objection[] }): ReactNode {
  if (objections.length === 0) {
    return (
      <Notice tone="good" icon={IconCircleCheck}>
        The resume bears out every claim that was found.
      </Notice>
    );
  }
  return objections.map(({ sentence, reason }, index) => (
    <Notice key={index} tone="bad" icon={IconHandStop}>
      <Text inherit fw={500}>
        {reason}
      </Text>
      <Text inherit c="dimmed" lineClamp={1}>
        {sentence}
      </Text>
    </Notice>
  ));
}

function Editor({ onClose, ...about }: PitchProps): ReactNode {
  const api = useApi();
  const confirm = useConfirmation();
  const [voice, setVoice] = useState<Voice>();
  const [edits, setEdits] = useState<Partial<Record<Voice, string>>>({});
  const { data: draft } = useSuspenseQuery(api.pitches.draft.queryOptions({ ...about, voice }, ONCE));
  const text = edits[draft.voice] ?? draft.text;
  const [settled] = useDebouncedValue(text, TYPING_PAUSE_MS);
  const check = useQuery(
    api.pitches.check.queryOptions({ ...about, text: settled }, { ...ONCE, placeholderData: keepPreviousData }),
  );
  const save = useMutation(api.pitches.save.mutationOptions({ onSuccess: (id) => confirm('Note saved', id) }));
  const isCleared = settled === text && !check.isPlaceholderData && check.data?.length === 0;

  return (
    <Stack gap="sm">
      <SegmentedControl
        size="xs"
        w="fit-content"
        data={VOICES}
        value={draft.voice}
        onChange={(chosen) => startTransition(() => setVoice(chosen))}
      />
      <Textarea
        aria-label="Text"
        rows={15}
        value={text}
        onChange={(event) => setEdits({ ...edits, [draft.voice]: event.target.value })}
      />
      <Stack gap={6} mih={36}>
        {check.error && <Notice tone="warn">{check.error.message}</Notice>}
        {check.data && <Objections objections={check.data} />}
      </Stack>
      <Group justify="flex-end" gap="xs">
        <Button onClick={onClose}>Cancel</Button>
        <CopyButton value={text}>
          {({ copied, copy }) => (
            <Button disabled={!isCleared} onClick={copy}>
              {copied ? 'Copied' : 'Copy'}
            </Button>
          )}
        </CopyButton>
        <Button
          variant="filled"
          disabled={!isCleared}
          loading={save.isPending}
          onClick={() => save.mutate({ ...about, text }, { onSuccess: onClose })}
        >
          Save as a note
        </Button>
      </Group>
    </Stack>
  );
}

/** A note on why a person fits a job. It is checked as it is edited, and leaves only when the resume bears it out. */
export function PitchDialog(props: PitchProps): ReactNode {
  return (
    <Modal opened onClose={props.onClose} closeOnClickOutside={false} title="Pitch note" size={720}>
      <Boundary>
        <Editor {...props} />
      </Boundary>
    </Modal>
  );
}
