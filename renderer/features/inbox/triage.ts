import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useApi } from '../../backend/api.ts';
import type { PostingRow } from '../../backend/shapes.ts';
import { showDone } from '../../ui/toasts.tsx';
import { IN_ORDER, useUndo } from '../decisions/undo.ts';

export interface Triage {
  track(posting: PostingRow): void;
  setDismissed(posting: PostingRow, dismissed: boolean): void;
  undo: (() => void) | null;
}

export function useTriage(): Triage {
  const [api, queries, undoAction] = [useApi(), useQueryClient(), useUndo()];
  const [undo, setUndo] = useState<Triage['undo']>(null);
  const inOrder = { scope: IN_ORDER, onError: () => queries.invalidateQueries(api.inbox.list.queryFilter()) };
  const tracking = useMutation(api.inbox.track.mutationOptions(inOrder));
  const dismissing = useMutation(api.inbox.setDismissed.mutationOptions(inOrder));

  /** At once, so that the next key falls on the next posting. */
  function moveTo(tray: PostingRow['tray'], { id }: PostingRow): void {
    void queries.cancelQueries(api.inbox.list.queryFilter());
    queries.setQueryData(api.inbox.list.queryKey(), (rows) =>
      rows?.map((row) => (row.id === id ? { ...row, tray } : row)),
    );
  }

  function confirm(text: string, takeBack: () => void): void {
    function once(): void {
      setUndo(null);
      takeBack();
    }
    setUndo(() => once);
    showDone(text, once);
  }

  function setDismissed(posting: PostingRow, dismissed: boolean): void {
    moveTo(dismissed ? 'dismissed' : 'inbox', posting);
    dismissing.mutate({ postingIds: [posting.id], dismissed });
    confirm(`${posting.title}: ${dismissed ? 'dismissed' : 'back in the inbox'}`, () =>
      setDismissed(posting, !dismissed),
    );
  }

  function track(posting: PostingRow): void {
    moveTo('tracked', posting);
    setUndo(null);
    tracking.mutate(
      { postingId: posting.id },
      {
        onSuccess: ({ action_id }) =>
          action_id && confirm(`${posting.title}: in your pipeline`, () => undoAction({ actionId: action_id })),
      },
    );
  }
  return { track, setDismissed, undo };
}
