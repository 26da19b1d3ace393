import { ActionIcon, Group, NavLink, Paper, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconArrowUp, IconFolder } from '@tabler/icons-react';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi, useHost } from '../../backend/api.ts';
import { Prompt } from '../../ui/prompt.tsx';
import { count } from '../../ui/wording.ts';

interface FolderBrowserProps {
  onChoose(path: string): void;
  onClose(): void;
}

export function FolderBrowser({ onChoose, onClose }: FolderBrowserProps): ReactNode {
  const api = useApi();
  const [typed, setTyped] = useState('');
  const [path] = useDebouncedValue(typed, 120);
  const { data, error } = useQuery(
    api.library.browse.queryOptions({ path }, { placeholderData: keepPreviousData, gcTime: 0 }),
  );
  const { client } = useHost();
  // What was typed may be newer than the listing, and a mistake in it keeps the dialog open.
  const choose = useMutation({
    mutationFn: () => client.library.browse.query({ path: typed }),
    onSuccess: (listing) => onChoose(listing.path),
  });

  return (
    <Prompt
      title="Choose a folder of resumes"
      confirm="Use this folder"
      size={560}
      disabled={!typed.trim()}
      busy={choose.isPending}
      onConfirm={() => choose.mutate()}
      onClose={onClose}
    >
      <Group gap="xs" align="flex-start" wrap="nowrap">
        <ActionIcon
          variant="default"
          size="input-sm"
          aria-label="Up one folder"
          disabled={!data?.parent}
          onClick={() => setTyped(data?.parent ?? '')}
        >
          <IconArrowUp size={16} />
        </ActionIcon>
        <TextInput
          flex={1}
          aria-label="Folder"
          data-autofocus
          placeholder="Paste a path, or open a folder below"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </Group>
      <Paper withBorder h={280} p={4} style={{ overflowY: 'auto' }}>
        {data?.folders.map((folder) => (
          <NavLink
            key={folder.path}
            component="button"
            type="button"
            py={4}
            label={folder.name}
            leftSection={<IconFolder size={16} />}
            onClick={() => setTyped(folder.path)}
          />
        ))}
        <Text size="sm" c="dimmed" p="xs">
          {error?.message ?? (data && `${count(data.files, 'file')} in ${data.path}`)}
        </Text>
      </Paper>
      <Text size="xs" c="dimmed">
        The folder stays where it is and is never changed. New resumes in it, or in its folders, are read as they come.
      </Text>
    </Prompt>
  );
}
