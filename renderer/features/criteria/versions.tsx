import { Button, Menu } from '@mantine/core';
import { IconChevronUp, IconHistory } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../../backend/api.ts';
import type { Criterion } from '../../backend/shapes.ts';
import { useTeam } from '../../backend/team.ts';
import { count, moment } from '../../ui/wording.ts';
import { useOpenJob } from '../job/job-context.tsx';

const AUTHORS = { ad: 'read from the ad', user: 'edited by you', command_line: 'for one ranking on the command line' };

/** An earlier version is loaded as an edit, so that its effect is seen before it is saved again. */
export function Versions({ onLoad }: { onLoad(criteria: Criterion[]): void }): ReactNode {
  const { job } = useOpenJob();
  const team = useTeam();
  const versions = useQuery(useApi().jobs.past.queryOptions({ jobId: job.id })).data?.versions ?? [];
  return (
    <Menu position="top-start">
      <Menu.Target>
        <Button flex="none" leftSection={<IconHistory size={14} />} rightSection={<IconChevronUp size={14} />}>
          Version {job.criteria_version}
        </Button>
      </Menu.Target>
      <Menu.Dropdown mah={360} style={{ overflowY: 'auto' }}>
        <Menu.Label>Go back to</Menu.Label>
        {versions.map(({ version, author, by, saved_at, criteria }) => (
          <Menu.Item key={version} onClick={() => onLoad(criteria)}>
            Version {version}, {author === 'user' && team ? `edited by ${by ?? 'a colleague'}` : AUTHORS[author]}
            <span className="quiet">
              {' '}
              · {count(criteria.length, 'criterion', 'criteria')} · {moment(saved_at)}
            </span>
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
