import { ActionIcon } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Criterion, Review } from '../../backend/shapes.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Choice, Choices, stepFrom } from '../../ui/choices.tsx';
import { Proof } from '../../ui/evidence.tsx';
import { byPriority, StatusMark } from '../../ui/screening.tsx';
import { CorrectStatus } from './corrections.tsx';
import styles from './review.module.css';

interface FindingsProps {
  review: Review;
  chosen: string | null;
  onChoose(criterionId: string | null): void;
}

/** Each criterion with its proof. Choosing one brings its quote into view in the resume. */
export function Findings({ review, chosen, onChoose }: FindingsProps): ReactNode {
  const [correcting, setCorrecting] = useState<Criterion | null>(null);
  const groups = byPriority(review.criteria);
  const inOrder = groups.flatMap(({ criteria }) => criteria);
  const evidence = new Map(review.evidence.map((found) => [found.criterionId, found]));
  const correctChosen = (): void => setCorrecting(inOrder.find(({ id }) => id === chosen) ?? inOrder[0] ?? null);
  useCommands('Review', [
    {
      id: 'next-evidence',
      label: 'Next evidence',
      keys: ['e'],
      repeats: true,
      run: () => onChoose(stepFrom(inOrder, chosen, 1)),
    },
    {
      id: 'previous-evidence',
      label: 'Previous evidence',
      keys: ['shift+e'],
      repeats: true,
      run: () => onChoose(stepFrom(inOrder, chosen, -1)),
    },
    {
      id: 'correct-status',
      label: 'Correct the status of this criterion',
      keys: ['s'],
      run: correctChosen,
    },
  ]);

  function findingOf(criterion: Criterion): ReactNode {
    const found = evidence.get(criterion.id);
    if (!found) return null;
    return (
      <Choice key={criterion.id} chosen={criterion.id === chosen}>
        <button type="button" className={styles.finding} onClick={() => onChoose(criterion.id)}>
          <StatusMark status={found.status} />
          <span>{criterion.text}</span>
          <Proof evidence={found} given={review.given} />
        </button>
        <ActionIcon
          className={styles.correct}
          size="sm"
          aria-label={`Correct: ${criterion.text}`}
          onClick={() => setCorrecting(criterion)}
        >
          <IconPencil size={14} />
        </ActionIcon>
      </Choice>
    );
  }

  return (
    <>
      {groups.map(({ heading, criteria }) => (
        <Choices key={heading} title={heading}>
          {criteria.map(findingOf)}
        </Choices>
      ))}
      {correcting && (
        <CorrectStatus
          candidateId={review.id}
          criterion={correcting.text}
          was={evidence.get(correcting.id)?.status}
          onClose={() => setCorrecting(null)}
        />
      )}
    </>
  );
}
