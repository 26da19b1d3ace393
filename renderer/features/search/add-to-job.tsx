import { Button, Menu } from '@mantine/core';
import { useMutation, useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Key } from '../../ui/key.tsx';
import { Bar } from '../../ui/layout.tsx';
import { people } from '../../ui/wording.ts';
import { useConfirmation } from '../decisions/undo.ts';
import type { Selection } from './hit-list.tsx';

export function AddToJob({ selected, onSelect }: Selection): ReactNode {
  const api = useApi();
  const jobs = useSuspenseQuery(api.jobs.list.queryOptions()).data.filter(({ closed }) => !closed);
  const [opened, setOpened] = useState(false);
  const confirm = useConfirmation();
  const clear = (): void => onSelect(new Set());
  const add = useMutation(
    api.decisions.add.mutationOptions({
      onSuccess(actionId, { jobId, candidateIds }) {
        confirm(`Added ${people(candidateIds.length)} to ${jobs.find(({ id }) => id === jobId)?.title}`, actionId);
        clear();
      },
    }),
  );
  useCommands('Search', [
    { id: 'add-to-job', label: 'Add the selected people to a job', keys: ['a'], run: () => setOpened(true) },
    { id: 'select-nobody', label: 'Select nobody', keys: ['escape'], run: clear },
  ]);
  return (
    <Bar edge="bottom">
      <span style={{ marginRight: 6 }}>{people(selected.size)} selected</span>
      <Menu opened={opened} onChange={setOpened} position="top-start" width={320}>
        <Menu.Target>
          <Button variant="filled" loading={add.isPending} rightSection={<Key name="a" hint />}>
            Add to a job
          </Button>
        </Menu.Target>
        <Menu.Dropdown mah={360} style={{ overflowY: 'auto' }}>
          {jobs.length === 0 && <Menu.Label>No job is open. Start one, then add people to it.</Menu.Label>}
          {jobs.map(({ id, title, company }) => (
            <Menu.Item key={id} onClick={() => add.mutate({ jobId: id, candidateIds: [...selected] })}>
              {title} <span className="quiet">{company}</span>
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      <Button onClick={clear}>Clear</Button>
    </Bar>
  );
}
