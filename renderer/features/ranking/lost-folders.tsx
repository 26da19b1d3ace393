import { Button, Text } from '@mantine/core';
import { IconFolderOff } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../../backend/api.ts';
import { useTeam } from '../../backend/team.ts';
import { Bar } from '../../ui/layout.tsx';
import { fileName } from '../../ui/wording.ts';
import { useOpenJob } from '../job/job-context.tsx';

/** Says why people are missing from a job whose folder was removed from the library. */
export function LostFolders(): ReactNode {
  const api = useApi();
  const { job } = useOpenJob();
  const listed = useQuery(api.library.status.queryOptions()).data?.folders;
  const team = useTeam();
  const add = useMutation(api.library.addFolder.mutationOptions());
  const lost = job.folders.filter((folder) => listed?.every(({ path }) => path !== folder));
  return lost.map((path) => (
    <Bar key={path} edge="top">
      <IconFolderOff size={16} color="var(--warn)" />
      <Text size="sm" truncate flex={1} title={path}>
        This job draws on <b>{fileName(path)}</b>, which{' '}
        {team ? 'a colleague has not shared yet, or has removed' : 'is no longer in the library'}.
      </Text>
      <Button loading={add.isPending} onClick={() => add.mutate({ path })}>
        {team ? 'Add it from this computer' : 'Add it again'}
      </Button>
    </Bar>
  ));
}
