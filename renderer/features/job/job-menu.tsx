import { ActionIcon, Menu } from '@mantine/core';
import { IconDots, IconHistory, IconPencil, IconScale } from '@tabler/icons-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import type { Job } from '../../backend/shapes.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Audit } from './audit.tsx';
import { JobDetails } from './details.tsx';
import type { View } from './ranking-data.ts';
import { Reports } from './reports.tsx';

export interface JobDialogProps {
  job: Job;
  view: View;
  onClose(): void;
}

const DIALOGS = [
  { id: 'reports', label: 'Earlier reports', icon: IconHistory, Dialog: Reports },
  { id: 'audit', label: 'Check fairness', icon: IconScale, Dialog: Audit },
  { id: 'details', label: 'Change title or folders', icon: IconPencil, Dialog: JobDetails },
];

export function JobMenu(props: Omit<JobDialogProps, 'onClose'>): ReactNode {
  const [open, setOpen] = useState<string | null>(null);
  const Dialog: ComponentType<JobDialogProps> | undefined = DIALOGS.find(({ id }) => id === open)?.Dialog;
  useCommands(
    'Job',
    DIALOGS.map(({ id, label }) => ({ id, label, run: () => setOpen(id) })),
  );
  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <ActionIcon variant="default" size={30} aria-label="More for this job">
            <IconDots size={16} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          {DIALOGS.map(({ id, label, icon: Icon }) => (
            <Menu.Item key={id} leftSection={<Icon size={16} />} onClick={() => setOpen(id)}>
              {label}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      {Dialog && <Dialog {...props} onClose={() => setOpen(null)} />}
    </>
  );
}
