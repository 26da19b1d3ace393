import { Button, Checkbox, Group, Modal, Stack, Text } from '@mantine/core';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import type { Untouched } from '../../backend/shapes.ts';
import { useTeam } from '../../backend/team.ts';
import { Row } from '../../ui/layout.tsx';
import { LongList } from '../../ui/long-list.tsx';
import { Prompt } from '../../ui/prompt.tsx';
import { showNotice } from '../../ui/toasts.tsx';

export interface ToErase {
  ids: string[];
  /** A name, or "12 people". */
  described: string;
}

function Left({ originals, mentionedIn, backups, vectorStores }: Untouched & { mentionedIn: string[] }): ReactNode {
  const left = [
    ...originals.map((path) => ({ path, why: 'Your own file. It will not be read again.' })),
    ...mentionedIn.map((path) => ({ path, why: 'Somebody else’s file that names them.' })),
    ...vectorStores.map((path) => ({ path, why: 'Their vectors there will be deleted once it answers.' })),
    { path: backups, why: 'Your backups. Restoring one here erases them again.' },
    { path: 'Exports', why: 'Any that you saved or sent on.' },
  ];
  return (
    <LongList items={left} first={6}>
      {({ path, why }) => <Row key={path} title={path} detail={why} />}
    </LongList>
  );
}

const STILL_NAMED = 'These files of other people still name somebody whom you erased:';

/** Asks, erases, and then lists what was not touched. */
export function EraseDialog({ ids, described, onClose }: ToErase & { onClose(erased: boolean): void }): ReactNode {
  const [isSure, setSure] = useState(false);
  const { privacy } = useApi();
  const isOpen = useRef(true);
  useEffect(() => {
    isOpen.current = true;
    return () => {
      isOpen.current = false;
    };
  }, []);
  const mentions = useMutation({
    mutationFn: (found: Promise<string[]>) => found,
    onSuccess(files) {
      // In a large library the list can come after the dialog has been closed.
      if (!isOpen.current && files.length > 0) showNotice([STILL_NAMED, ...files].join('\n'));
    },
  });
  const erase = useMutation(
    privacy.erase.mutationOptions({ onSuccess: ({ mentionedIn }) => mentions.mutate(mentionedIn) }),
  );
  const queries = useQueryClient();
  const team = useTeam();

  const finish = (): void => onClose(true);
  // Whatever was fetched earlier holds them, and would be shown again. The dialog can also be left with Back.
  const { isSuccess } = erase;
  useEffect(() => (isSuccess ? () => void queries.resetQueries() : undefined), [isSuccess, queries]);

  if (erase.data) {
    return (
      <Modal opened onClose={finish} title={`Erased ${described}`} size={560}>
        <Stack>
          <Text size="sm">Plainsift no longer holds their data. These were not touched:</Text>
          <Left {...erase.data} mentionedIn={mentions.data ?? []} />
          <Group justify="space-between">
            <Text size="xs" c="dimmed" role="status">
              {mentions.isPending && 'Looking for other people’s files that name them…'}
            </Text>
            <Button variant="filled" data-autofocus onClick={finish}>
              Done
            </Button>
          </Group>
        </Stack>
      </Modal>
    );
  }
  return (
    <Prompt
      title={`Erase ${described}?`}
      confirm="Erase"
      disabled={!isSure}
      busy={erase.isPending}
      onConfirm={() => erase.mutate({ candidateIds: ids })}
      onClose={() => onClose(false)}
    >
      <Text size="sm">
        This removes their resumes, rankings, decisions, notes, letters and chats from Plainsift, and takes them out of
        saved reports. Files in your own folders stay where they are, and are not read again.
        {team && ' Each colleague’s Plainsift does the same when it next connects.'}
      </Text>
      <Checkbox
        label="I know that this cannot be undone"
        data-autofocus
        checked={isSure}
        onChange={(event) => setSure(event.target.checked)}
      />
    </Prompt>
  );
}
