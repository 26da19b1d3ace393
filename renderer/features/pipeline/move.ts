import { useMutation } from '@tanstack/react-query';
import { useApi } from '../../backend/api.ts';
import { IN_ORDER, useConfirmation } from '../decisions/undo.ts';
import { headingOf } from './wording.ts';

type Move = (move: { which: string; stage: string; on?: string; reason?: string }) => void;

export function useMove(onMoved?: () => void): Move {
  const confirm = useConfirmation();
  return useMutation(
    useApi().pipeline.move.mutationOptions({
      scope: IN_ORDER,
      onSuccess({ application, action_id }) {
        if (action_id) confirm(`${headingOf(application)}: ${application.stage_name}`, action_id);
        onMoved?.();
      },
    }),
  ).mutate;
}
