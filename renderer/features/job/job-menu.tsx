import { ActionIcon, Menu } from '@mantine/core';
import { IconArchive, IconArchiveOff, IconDots, IconHistory, IconPencil, IconScale } from '@tabler/icons-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import { useHost } from '../../backend/api.ts';
import { useCommands } from '../../commands/commands.tsx';
import { useUnloggedChange } from '../decisions/unlogged.ts';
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
  const { jobs } = useHost().client;
  const change = useUnloggedChange();
  const toggleClosed = (): void =>
    change({
      done: closed ? 'Job reopened' : 'Job closed, with nothing deleted',
      make: () => jobs.setClosed.mutate({ jobId, closed: !closed }),
      revert: () => jobs.setClosed.mutate({ jobId, closed }),
    });
  const items = [
    ...DIALOGS.map(({ id, label, icon }) => ({ id, label, icon, run: () => setOpen(id) })),
    {
      id: 'close',
      label: closed ? 'Reopen this job' : 'Close this job',
      icon: closed ? IconArchiveOff : IconArchive,
      run: toggleClosed,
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
