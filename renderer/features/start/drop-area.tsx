import { Button, Checkbox, Text } from '@mantine/core';
import { IconFolderDown } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { count, fileName } from '../../ui/wording.ts';
import { useIntake } from '../library/intake.tsx';
import styles from './start.module.css';

interface DropAreaProps {
  folders: string[];
  chosen: string[];
  onTick(path: string, ticked: boolean): void;
}

/** An invitation, and the folders to draw on. The drop itself is taken by the whole window. */
export function DropArea({ folders, chosen, onTick }: DropAreaProps): ReactNode {
  const { chooseFolder, copying } = useIntake();
  return (
    <div className={styles.area}>
      <div className={styles.invitation}>
        <IconFolderDown size={28} color="var(--accent)" />
        <Text fw={500}>{copying ? `Copying ${count(copying.total, 'file')}…` : 'Drop a folder of resumes'}</Text>
        <Text size="xs" c="dimmed" mb={8}>
          {copying
            ? 'You can paste the job meanwhile'
            : 'PDF, Word, scans, saved e-mails, or a ZIP, CSV or XLSX export'}
        </Text>
        <Button onClick={chooseFolder}>Choose a folder</Button>
      </div>
      {folders.length > 0 && (
        <div className={styles.folders}>
          {folders.map((path) => (
            <Checkbox
              key={path}
              label={<span title={path}>{fileName(path)}</span>}
              checked={chosen.includes(path)}
              onChange={(event) => onTick(path, event.target.checked)}
            />
          ))}
        </div>
      )}
    </div>
  );
}
