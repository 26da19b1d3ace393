/** Changes that the history does not log, such as closing a job. They can be undone for as long as nothing else was done. */
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { KEEPING_DRAFTS } from '../../backend/drafts.ts';
import { showDone } from '../../ui/toasts.tsx';

interface Change {
  done: string;
  make(): Promise<unknown>;
  revert(): Promise<unknown>;
}

const UNLOGGED = ['unlogged'];

function useRevert(): (change: Change) => void {
  return useMutation({
    mutationFn: ({ revert }: Change) => revert(),
    onSuccess: (_, { done }) => showDone(`Undone: ${done}`),
  }).mutate;
}

export function useUnloggedChange(): (change: Change) => void {
  const revert = useRevert();
  return useMutation({
    mutationKey: UNLOGGED,
    mutationFn: ({ make }: Change) => make(),
    onSuccess: (_, change) => showDone(change.done, () => revert(change)),
  }).mutate;
}

/** The function undoes the window's last write if that was such a change, and tells whether it was. */
export function useUndoUnlogged(): () => boolean {
  const writes = useQueryClient().getMutationCache();
  const revert = useRevert();
  return () => {
    const last = writes.getAll().findLast(({ options }) => options.scope?.id !== KEEPING_DRAFTS.id);
    const found = writes.find<unknown, Error, Change>({ mutationKey: UNLOGGED, predicate: (write) => write === last });
    if (found?.state.variables) revert(found.state.variables);
    return found !== undefined;
  };
}
