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
import { IN_ORDER, useConfirmation, useUndoKey } from './undo.ts';
import { describeDecided } from './wording.ts';

interface DecisionBarProps {
  people: TableRow[];
  /** Called at once, so that the next person is there before the write is confirmed. */
  onDecided(): void;
  onUndone(candidateId: string): void;
}

const CHOICES: Decision[] = ['advance', 'maybe', 'reject'];

/** Advance, maybe, reject and undo, by key or by button, for one person or a selection. */
export function DecisionBar({ people, onDecided, onUndone }: DecisionBarProps): ReactNode {
  const { job, view, rows, list, standingOf } = useOpenJob();
  const confirm = useConfirmation();
  useUndoKey(job.id, ({ candidateIds: [first], job: where }) => first && where?.id === job.id && onUndone(first));
  const [pending, setPending] = useState<{ decision: Decision; about: string } | null>(null);
  const about = people.map(({ id }) => id).join();
  const asking = pending?.about === about ? pending.decision : null;
  if (pending && !asking) setPending(null);

  const standing = people.length === 1 ? standingOf(about) : undefined;

  function whom(candidateIds: string[]): string {
    const only = candidateIds.length === 1 && rows.get(candidateIds[0] ?? '');
    return only ? labelOf(only) : countPeople(candidateIds.length);
  }

  /** Past the last round, advancing has names of its own. */
  function verbOf(decision: Decision): string {
    const stage = decision === 'advance' && (standing?.stage ?? list.stage);
    if (stage === job.rounds.at(-1)?.id) return 'Offer';
    return stage === 'offer' ? 'Hire' : DECISIONS[decision].verb;
  }

  const { mutate } = useMutation(
    useApi().decisions.decide.mutationOptions({
      scope: IN_ORDER,
      meta: { inline: true },
      onSuccess: (decided, { decision }) =>
        confirm(describeDecided(decision, decided, whom(decided.candidate_ids)), decided.action_id),
      // The next person is on screen by now, so the failure must say whom it is about.
      onError: ({ message }, { decision, candidateIds }) =>
        showFailure(`“${DECISIONS[decision].done}: ${whom(candidateIds)}” was not saved. ${message}`),
    }),
  );

  function decide(decision: Decision, reason: string | null): void {
    const seenIn = list.stage ?? standing?.stage;
    mutate({ jobId: view.jobId, candidateIds: people.map(({ id }) => id), decision, reason, seenIn });
    setPending(null);
    onDecided();
  }

  function choose(decision: Decision): void {
    if (people.length > 1 || decision === 'reject') setPending({ decision, about });
    else decide(decision, null);
  }

  // A rejection can be reconsidered here. Whoever was hired or has left is changed only by a move.
  const disabled = people.length === 0 || (standing?.finished && standing.stage !== 'rejected');
  useCommands('Decide', [
    ...CHOICES.map((id) => ({
      id,
      label: id === 'reject' ? 'Reject, then 1 to 9 for the reason' : verbOf(id),
      keys: [DECISIONS[id].key],
      disabled,
      run: () => choose(id),
    })),
  ]);

  const made = standing?.decision;
  const cancel = (): void => setPending(null);
  return (
    <Group gap={6} wrap="nowrap" pos="relative" flex="none">
      {CHOICES.map((decision) => {
        const { key, icon: Icon } = DECISIONS[decision];
        return (
          <Button
            key={decision}
            variant={made === decision ? 'filled' : 'default'}
            aria-pressed={made === decision}
            disabled={disabled}
            leftSection={<Icon size={14} />}
            rightSection={<Key name={key} hint />}
            onClick={() => choose(decision)}
          >
            {verbOf(decision)}
          </Button>
        );
      })}
      {asking && people.length === 1 && <Reasons onChoose={(reason) => decide(asking, reason)} onCancel={cancel} />}
      {asking && people.length > 1 && (
        <BulkPreview
          decision={asking}
          candidateIds={people.map(({ id }) => id)}
          onConfirm={(reason) => decide(asking, reason)}
          onClose={cancel}
        />
      )}
    </Group>
  );
}
