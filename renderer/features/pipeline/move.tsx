import { NativeSelect, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import { Prompt } from '../../ui/prompt.tsx';
import { day } from '../../ui/wording.ts';
import { IN_ORDER, useConfirmation } from '../decisions/undo.ts';
import { daysAgo, headingOf } from './wording.ts';

interface Move {
  which: string;
  stage: string;
  on?: string;
  reason?: string;
}

/** `label` stands in for the person's name, as in blind mode. */
export function useMove(label?: string, onMoved?: () => void): { move(made: Move): void; isMoving: boolean } {
  const confirm = useConfirmation();
  const { mutate, isPending } = useMutation(
    useApi().pipeline.move.mutationOptions({
      scope: IN_ORDER,
      onSuccess({ application, action_id, overtaken }) {
        const [who, { stage_name, since }] = [label ?? headingOf(application), application];
        const stays = `Recorded. ${who} stays in ${stage_name}, which came later, on ${day(since)}`;
        if (action_id) confirm(overtaken ? stays : `${who}: ${stage_name}`, action_id);
        onMoved?.();
      },
    }),
  );
  return { move: mutate, isMoving: isPending };
}

interface MovePromptProps {
  /** The application's id. */
  which: string;
  label: string;
  /** Their names. */
  stages: string[];
  chosen: string;
  onClose(): void;
}

/** Moves one person to any stage, today or on an earlier day. */
export function MovePrompt({ which, label, stages, chosen, onClose }: MovePromptProps): ReactNode {
  const [stage, setStage] = useState(chosen);
  const [reason, setReason] = useState('');
  const [on, setOn] = useState(daysAgo(0));
  const { move, isMoving } = useMove(label, onClose);
  return (
    <Prompt
      title={`Move ${label}`}
      confirm="Move"
      size={380}
      busy={isMoving}
      onConfirm={() => move({ which, stage, reason, on: on === daysAgo(0) ? undefined : on || undefined })}
      onClose={onClose}
    >
      <NativeSelect
        label="To"
        data-autofocus
        data={stages}
        value={stage}
        onChange={({ target }) => setStage(target.value)}
      />
      <TextInput label="Reason (optional)" value={reason} onChange={({ target }) => setReason(target.value)} />
      <TextInput
        type="date"
        label="Day"
        description="A move on an earlier day leaves what came after it standing."
        inputWrapperOrder={['label', 'input', 'description']}
        max={daysAgo(0)}
        value={on}
        onChange={({ target }) => setOn(target.value)}
      />
    </Prompt>
  );
}
