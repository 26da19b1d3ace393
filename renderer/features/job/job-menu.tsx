import { ActionIcon, Menu } from '@mantine/core';
import { IconArchive, IconArchiveOff, IconDots, IconHistory, IconPencil, IconScale } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { type ComponentType, type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import { useCommands } from '../../commands/commands.tsx';
import { showDone } from '../../ui/toasts.tsx';
import { Audit } from './audit.tsx';
import { JobDetails } from './details.tsx';
import type { JobDialogProps } from './job-dialog.ts';
import { Reports } from './reports.tsx';

const DIALOGS = [
  { id: 'reports', label: 'Earlier reports', icon: IconHistory, Dialog: Reports },
  { id: 'audit', label: 'Check fairness', icon: IconScale, Dialog: Audit },
  { id: 'details', label: 'Change title or folders', icon: IconPencil, Dialog: JobDetails },
];

export function JobMenu(props: Omit<JobDialogProps, 'onClose'>): ReactNode {
  const [open, setOpen] = useState<string | null>(null);
  const Dialog: ComponentType<JobDialogProps> | undefined = DIALOGS.find(({ id }) => id === open)?.Dialog;
  const { id: jobId, closed } = props.job;
  const { mutate } = useMutation(
    useApi().jobs.setClosed.mutationOptions({
      onSuccess: (_, now) => showDone(now.closed ? 'Job closed. Nothing was deleted.' : 'Job reopened'),
    }),
  );
  const items = [
    ...DIALOGS.map(({ id, label, icon }) => ({ id, label, icon, run: () => setOpen(id) })),
    {
      id: 'close',
      label: closed ? 'Reopen this job' : 'Close this job',
      icon: closed ? IconArchiveOff : IconArchive,
      run: () => mutate({ jobId, closed: !closed }),
    },
  ];
  useCommands('Job', items);
  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <ActionIcon variant="default" size={30} aria-label="More for this job">
            <IconDots size={16} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          {items.map(({ id, label, icon: Icon, run }) => (
            <Menu.Item key={id} leftSection={<Icon size={16} />} onClick={run}>
              {label}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      {Dialog && <Dialog {...props} onClose={() => setOpen(null)} />}
    </>
  );
}
