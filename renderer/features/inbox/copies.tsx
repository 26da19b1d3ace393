/** How a resume or postings come in: dropped on a part of the screen, or chosen. Either way they are copied. */
import { Button, type ButtonProps, FileButton } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type DragEvent, type ReactNode, useState } from 'react';
import { useHost } from '../../backend/api.ts';
import { browserPlatform } from '../../platform/browser.ts';
import { pileOfFiles, type ResumeSource } from '../../platform/platform.ts';
import { showFailure } from '../../ui/toasts.tsx';
import { copyPile } from '../library/copy-pile.ts';

export interface Copies {
  isBusy: boolean;
  take(piles: ResumeSource[] | Promise<ResumeSource[]>): void;
  /** For the element that takes the drop, ahead of the window. */
  target: {
    'data-over': true | undefined;
    onDragOver(event: DragEvent): void;
    onDragLeave(): void;
    onDrop(event: DragEvent): void;
  };
}

/** `onCopied` gets the new folder, which is called `name`. */
export function useCopies(name: string, onCopied: (path: string) => Promise<unknown>): Copies {
  const host = useHost();
  const [isOver, setOver] = useState(false);
  const { mutate: take, isPending } = useMutation({
    async mutationFn(piles: ResumeSource[] | Promise<ResumeSource[]>) {
      const files = (await piles).flatMap((pile) => (pile.kind === 'copy' ? pile.files : []));
      const quietly = { signal: new AbortController().signal, onProgress() {} };
      const { path, failed } = await copyPile(host, { name, files }, quietly);
      if (failed.length > 0) showFailure(`These could not be copied: ${failed.slice(0, 5).join(', ')}`);
      await onCopied(path);
    },
  });

  function claim(event: DragEvent, isStillOver: boolean): boolean {
    if (!event.dataTransfer.types.includes('Files')) return false;
    event.preventDefault();
    setOver(isStillOver);
    return true;
  }
  return {
    isBusy: isPending,
    take,
    target: {
      'data-over': isOver || undefined,
      onDragOver: (event) => claim(event, true),
      onDragLeave: () => setOver(false),
      onDrop: (event) => claim(event, false) && take(browserPlatform.readDrop(event.dataTransfer)),
    },
  };
}

export function ChooseFiles({ copies, many, ...button }: { copies: Copies; many?: true } & ButtonProps): ReactNode {
  // A new key empties the input, so that the same file can be chosen again after a failure.
  return (
    <FileButton
      key={String(copies.isBusy)}
      multiple={many}
      onChange={(chosen) => chosen && copies.take(pileOfFiles([chosen].flat()))}
    >
      {(open) => <Button {...open} loading={copies.isBusy} {...button} />}
    </FileButton>
  );
}
