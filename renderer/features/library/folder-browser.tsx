import { ActionIcon, Group, NavLink, Paper, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconArrowUp, IconFolder } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import { Prompt } from '../../ui/prompt.tsx';
import { count } from '../../ui/wording.ts';

interface FolderBrowserProps {
  onChoose(path: string): void;
  onClose(): void;
}

export function FolderBrowser({ onChoose, onClose }: FolderBrowserProps): ReactNode {
  const api = useApi();
  const [typed, setTyped] = useState<string | null>(null);
  const [path] = useDebouncedValue(typed, 120);
  const { data, error } = useQuery(api.library.browse.queryOptions({ path }, { placeholderData: keepPreviousData }));
  const chosen = (typed ?? data?.path ?? '').trim();

  return (
    <Prompt
      title="Choose a folder of resumes"
      confirm="Use this folder"
      size={560}
      disabled={!chosen}
      onConfirm={() => onChoose(chosen)}
      onClose={onClose}
    >
      <Group gap="xs" align="flex-start" wrap="nowrap">
        <ActionIcon
          variant="default"
          size="input-sm"
          aria-label="Up one folder"
          disabled={!data?.parent}
          onClick={() => setTyped(data?.parent ?? null)}
        >
          <IconArrowUp size={16} />
        </ActionIcon>
        <TextInput
          flex={1}
          aria-label="Folder"
          data-autofocus
          value={typed ?? data?.path ?? ''}
          onFocus={(event) => event.target.select()}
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
          {error?.message ?? (data && `${count(data.files, 'file')} in this folder`)}
        </Text>
      </Paper>
      <Text size="xs" c="dimmed">
        The folder stays where it is and is never changed. New resumes in it, or in its folders, are read as they come.
      </Text>
    </Prompt>
  );
}
