import { Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import { useKeptText } from '../../backend/drafts.ts';
import type { PackedPerson } from '../../backend/shapes.ts';
import { Notice } from '../../ui/tones.tsx';
import { useConfirmation } from '../decisions/undo.ts';
import { useOpenJob } from '../job/job-context.tsx';
import { Objections, TYPING_PAUSE_MS } from '../pitch/pitch.tsx';

export const draftKey = (jobId: string, candidateId: string): string => `summary ${jobId} ${candidateId}`;

/** It is checked as it is edited, and saved only when the resume bears it out. */
export function Summary({ id: candidateId, label, summary, isEdited }: PackedPerson): ReactNode {
  const [api, queries, confirm] = [useApi(), useQueryClient(), useConfirmation()];
  const { jobId, blind } = useOpenJob().view;
  const [kept, keep] = useKeptText(draftKey(jobId, candidateId), candidateId);
  // An empty draft is forgotten, which must not bring the saved text back under the user's hands.
  const [isEmptied, setEmptied] = useState(false);
  const text = blind ? summary : isEmptied ? '' : kept || summary;
  const isUnsaved = text !== summary;
  const [settled] = useDebouncedValue(text, TYPING_PAUSE_MS);
  const check = useQuery(
    api.packs.checkSummary.queryOptions(
      { jobId, candidateId, text: settled },
      { enabled: !blind && (isUnsaved || isEdited), placeholderData: keepPreviousData },
    ),
  );
  const isCleared = settled === text && !check.isPlaceholderData && check.data?.length === 0;

  function type(typed: string): void {
    setEmptied(typed === '');
    keep(typed === summary ? '' : typed);
  }
  const save = useMutation(
    api.packs.saveSummary.mutationOptions({
      async onSuccess(actionId, saved) {
        await queries.invalidateQueries(api.packs.people.pathFilter());
        keep('');
        confirm(saved.text === null ? 'Summary reset' : 'Summary saved', actionId);
      },
    }),
  );
  const saveAs = (words: string | null): void => save.mutate({ jobId, candidateId, text: words });

  return (
    <Stack gap={6}>
      <Textarea
        aria-label={`Summary of ${label}`}
        autosize
        minRows={3}
        readOnly={blind || save.isPending}
        value={text}
        onChange={(event) => type(event.target.value)}
      />
      {isUnsaved && check.error && <Notice tone="warn">{check.error.message}</Notice>}
      {check.data && (isUnsaved || (isEdited && check.data.length > 0)) && <Objections objections={check.data} />}
      {isUnsaved ? (
        <Group justify="flex-end" gap="xs">
          <Button onClick={() => type(summary)}>Discard</Button>
          <Button variant="filled" disabled={!isCleared} loading={save.isPending} onClick={() => saveAs(text)}>
            Save the summary
          </Button>
        </Group>
      ) : (
        isEdited && (
          <Group justify="flex-end" gap="xs">
            <Text size="xs" c="dimmed">
              Edited
            </Text>
            <Button loading={save.isPending} onClick={() => saveAs(null)}>
              Reset
            </Button>
          </Group>
        )
      )}
    </Stack>
  );
}
