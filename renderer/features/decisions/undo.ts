import { useMutation } from '@tanstack/react-query';
import { useApi } from '../../backend/api.ts';
import { showDone } from '../../ui/toasts.tsx';
import { describeEvent } from '../people/describe-event.ts';

/** Writes in this scope run in the order of the keys pressed, so that a quick undo takes back the right one. */
export const IN_ORDER = { id: 'decisions' };

type Undo = (which: { actionId: string } | { jobId: string }) => void;

export function useUndo(onUndone?: (candidateIds: string[]) => void): Undo {
  return useMutation(
    useApi().decisions.undo.mutationOptions({
      scope: IN_ORDER,
      onSuccess(undone) {
        showDone(undone ? `Undone: ${describeEvent(undone.detail).title}` : 'There is nothing to undo');
        if (undone) onUndone?.(undone.candidateIds);
      },
    }),
  ).mutate;
}

/** Says that something is saved, and offers to take it back. */
export function useConfirmation(): (text: string, actionId: string) => void {
  const undo = useUndo();
  return (text, actionId) => showDone(text, () => undo({ actionId }));
}
