import { Textarea } from '@mantine/core';
import { getHotkeyHandler } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { type DragEvent, type ReactNode, useEffect, useRef } from 'react';
import { useHost } from '../../backend/api.ts';
import styles from './start.module.css';

interface JobBoxProps {
  /** It takes the focus whenever this changes: after a folder, the job is what comes next. */
  folders: number;
  text: string;
  onChange(text: string): void;
  onSubmit(): void;
}

export function JobBox({ folders, text, onChange, onSubmit }: JobBoxProps): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (folders > 0) box.current?.focus();
  }, [folders]);
  const { client, upload } = useHost();
  const read = useMutation({
    async mutationFn(file: File) {
      const folder = await client.library.beginImport.mutate({ name: 'Job description' });
      await upload(`${folder.name}/${file.name}`, file);
      return client.jobs.textOfFile.mutate({ path: `${folder.path}/${file.name}` });
    },
    onSuccess: (found) => onChange(found),
  });

  /** One file is the job's description. A folder, or several files, are resumes and are left to the window. */
  function takeFile(event: DragEvent): void {
    const { items, files } = event.dataTransfer;
    if (!files[0] || files.length > 1 || items[0]?.webkitGetAsEntry()?.isDirectory) return;
    event.preventDefault();
    read.mutate(files[0]);
  }

  return (
    <Textarea
      ref={box}
      aria-label="Job description"
      placeholder="Paste the job description, or drop its file here"
      classNames={{ input: styles.box }}
      value={text}
      disabled={read.isPending}
      onChange={(event) => onChange(event.target.value)}
      onKeyDown={getHotkeyHandler([['mod+Enter', onSubmit]])}
      onDragOver={(event) => event.dataTransfer.types.includes('Files') && event.preventDefault()}
      onDrop={takeFile}
    />
  );
}
