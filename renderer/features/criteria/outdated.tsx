import { Box, Button, List } from '@mantine/core';
import { IconGitCompare } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../../backend/api.ts';
import { Notice } from '../../ui/tones.tsx';
import { useOpenJob } from '../job/job-context.tsx';
import type { CriteriaDraft } from './draft.ts';

/** What a colleague has saved while the user was editing. The history refuses the edits until the user has seen it. */
export function Outdated({ draft: { basedOn, rebase } }: { draft: CriteriaDraft }): ReactNode {
  const { job } = useOpenJob();
  const isOutdated = basedOn !== job.criteria_version;
  const { data } = useQuery(
    useApi().jobs.changesSince.queryOptions({ jobId: job.id, version: basedOn }, { enabled: isOutdated }),
  );
  if (!isOutdated || !data?.differences.length) return null;
  return (
    <Box p="xs" flex="none" mah="40%" style={{ overflowY: 'auto' }}>
      <Notice tone="warn" icon={IconGitCompare} action={<Button onClick={rebase}>Keep my edits</Button>}>
        <b>{data.by ?? 'A colleague'} changed the criteria while you were editing.</b>
        <List size="sm" my={4}>
          {data.differences.map((difference) => (
            <List.Item key={difference}>{difference}</List.Item>
          ))}
        </List>
        The list shows your edits on top of theirs. Keep them or discard them before you save.
      </Notice>
    </Box>
  );
}
