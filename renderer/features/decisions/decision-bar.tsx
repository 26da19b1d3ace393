import { Button, Group } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import type { Decision, TableRow } from '../../backend/shapes.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Key } from '../../ui/key.tsx';
import { DECISIONS, labelOf } from '../../ui/screening.tsx';
import { showFailure } from '../../ui/toasts.tsx';
import { people as countPeople } from '../../ui/wording.ts';
import { useOpenJob } from '../job/job-context.tsx';
import { BulkPreview } from './bulk-preview.tsx';
import { Reasons } from './reasons.tsx';
import { IN_ORDER, useConfirmation, useUndo } from './undo.ts';

interface DecisionBarProps {
  people: TableRow[];
  /** Called at once, so that the next person is there before the write is confirmed. */
  onDecided(): void;
  onUndone(candidateId: string): void;
}

const CHOICES: Decision[] = ['advance', 'maybe', 'reject'];

/** Advance, maybe, reject and undo, by key or by button, for one person or a selection. */
export function DecisionBar({ people, onDecided, onUndone }: DecisionBarProps): ReactNode {
  const { view, rows, decisions, isOpen } = useOpenJob();
  const confirm = useConfirmation();
  const undo = useUndo(([first]) => first && onUndone(first));
  const [pending, setPending] = useState<{ decision: Decision; about: string } | null>(null);
  const about = people.map(({ id }) => id).join();
  const asking = pending?.about === about ? pending.decision : null;
  if (pending && !asking) setPending(null);

  function describe(decision: Decision, candidateIds: string[]): string {
    const only = candidateIds.length === 1 && rows.get(candidateIds[0] ?? '');
    return `${DECISIONS[decision].done}: ${only ? labelOf(only) : countPeople(candidateIds.length)}`;
  }

  const { mutate } = useMutation(
    useApi().decisions.decide.mutationOptions({
      scope: IN_ORDER,
      meta: { inline: true },
      onSuccess: (actionId, { decision, candidateIds }) => confirm(describe(decision, candidateIds), actionId),
      // The next person is on screen by now, so the failure must say whom it is about.
      onError: ({ message }, { decision, candidateIds }) =>
        showFailure(`“${describe(decision, candidateIds)}” was not saved. ${message}`),
    }),
  );

  function decide(decision: Decision, reason: string | null): void {
    mutate({ jobId: view.jobId, candidateIds: people.map(({ id }) => id), decision, reason });
    setPending(null);
    onDecided();
  }

  function choose(decision: Decision): void {
    if (people.length > 1 || decision === 'reject') setPending({ decision, about });
    else decide(decision, null);
  }

  const disabled = !isOpen || people.length === 0;
  useCommands('Decide', [
    ...CHOICES.map((id) => ({
      id,
      label: id === 'reject' ? 'Reject, then 1 to 9 for the reason' : DECISIONS[id].verb,
      keys: [DECISIONS[id].key],
      disabled,
      run: () => choose(id),
    })),
    { id: 'undo', label: 'Undo', keys: ['u', 'mod+z'], run: () => undo({ jobId: view.jobId }) },
  ]);

  if (!isOpen) return <span className="quiet">This round is closed.</span>;
  const made = people.length === 1 ? decisions.get(about)?.decision : undefined;
  const cancel = (): void => setPending(null);
  return (
    <Group gap={6} wrap="nowrap" pos="relative" flex="none">
      {CHOICES.map((decision) => {
        const { verb, key, icon: Icon } = DECISIONS[decision];
        return (
          <Button
            key={decision}
            data-moves-on
            variant={made === decision ? 'filled' : 'default'}
            aria-pressed={made === decision}
            disabled={disabled}
            leftSection={<Icon size={14} />}
            rightSection={<Key name={key} hint />}
            onClick={() => choose(decision)}
          >
            {verb}
          </Button>
        );
      })}
      {asking && people.length === 1 && <Reasons onChoose={(reason) => decide(asking, reason)} onCancel={cancel} />}
      {asking && people.length > 1 && (
        <BulkPreview
          decision={asking}
          people={people}
          onConfirm={(reason) => decide(asking, reason)}
          onClose={cancel}
        />
      )}
    </Group>
  );
}
