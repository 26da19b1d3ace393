import { useWindowEvent } from '@mantine/hooks';
import { IconFolderDown } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import styles from './library.module.css';

const holdsFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

/** Takes files dropped anywhere, unless something nearer to the pointer, such as the job box, has claimed them. */
export function DropVeil({ onDrop }: { onDrop(transfer: DataTransfer): void }): ReactNode {
  const [over, setOver] = useState(false);
  useWindowEvent('dragover', (event) => {
    if (!holdsFiles(event)) return;
    setOver(!event.defaultPrevented);
    event.preventDefault();
  });
  useWindowEvent('dragleave', (event) => {
    if (!event.relatedTarget) setOver(false);
  });
  useWindowEvent('drop', (event) => {
    setOver(false);
    if (!event.dataTransfer || !holdsFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    onDrop(event.dataTransfer);
  });

  if (!over) return null;
  return (
    <div className={styles.veil}>
      <span>
        <IconFolderDown size={18} /> Drop to add these resumes
      </span>
    </div>
  );
}
