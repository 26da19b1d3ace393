import { useMutation } from '@tanstack/react-query';
import { useApi } from '../../backend/api.ts';
import type { Undone } from '../../backend/shapes.ts';
import { useTeam } from '../../backend/team.ts';
import { useCommands } from '../../commands/commands.tsx';
import { showDone } from '../../ui/toasts.tsx';
import { people } from '../../ui/wording.ts';
import { useUndoUnlogged } from './unlogged.ts';

/** Writes in this scope run in the order of the keys pressed, so that a quick undo takes back the right one. */
export const IN_ORDER = { id: 'decisions' };

type Undo = (which: { actionId?: string; jobId?: string }) => void;

function describeUndone({ wording, candidateIds, name, job }: Undone): string {
  const [only, other] = candidateIds;
  const whom = other ? people(candidateIds.length) : (name ?? only);
  return `Undone: ${[wording.title, whom, job?.title].filter(Boolean).join(' · ')}`;
}

export function useUndo(onUndone?: (undone: Undone) => void): Undo {
  return useMutation(
    useApi().decisions.undo.mutationOptions({
      scope: IN_ORDER,
      onSuccess(undone) {
        showDone(undone ? describeUndone(undone) : 'There is nothing to undo');
        if (undone) onUndone?.(undone);
      },
    }),
  ).mutate;
}

/** U takes back the user's own last action. A token that is no member's may be shared, so it keeps to the job on screen. */
export function useUndoKey(jobId?: string, onUndone?: (undone: Undone) => void): void {
  const undo = useUndo(onUndone);
  const isOwn = useTeam()?.member !== null;
  const undoUnlogged = useUndoUnlogged();
  function run(): void {
    if (!undoUnlogged()) undo(isOwn ? {} : { jobId });
  }
  useCommands('Anywhere', [
    { id: 'undo', label: 'Undo the last action', keys: ['u', 'mod+z'], disabled: !isOwn && !jobId, run },
  ]);
}

/** For the screens that have no undo of their own. */
export function UndoKey(): null {
  useUndoKey();
  return null;
}

/** Says that something is saved, and offers to take it back. Null is for when it was so already. */
export function useConfirmation(): (text: string, actionId: string | null) => void {
  const undo = useUndo();
  return (text, actionId) => showDone(text, actionId ? () => undo({ actionId }) : undefined);
}
