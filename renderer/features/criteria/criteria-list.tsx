import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../../backend/api.ts';
import type { Criterion, Preview } from '../../backend/shapes.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Choice, Choices, stepFrom } from '../../ui/choices.tsx';
import { Meter } from '../../ui/meter.tsx';
import { byPriority } from '../../ui/screening.tsx';
import { Tag } from '../../ui/tones.tsx';
import { count, figure, people } from '../../ui/wording.ts';
import { useOpenJob } from '../job/job-context.tsx';
import styles from './criteria.module.css';
import { CriterionForm } from './criterion-form.tsx';
import type { CriteriaDraft } from './draft.ts';

function Summary({ criterion, preview }: { criterion: Criterion; preview: Preview | undefined }): ReactNode {
  const { job } = useOpenJob();
  const met = preview?.met[criterion.id];
  const whom = preview?.isEverybody ? people(preview.among) : `the best ${figure(preview?.among ?? 0)}`;
  const { text, knockout, weight, alternatives } = criterion;
  const round = job.rounds.find(({ id }) => id === criterion.round);
  return (
    <>
      <span className={styles.wording}>
        {text}
        {alternatives.length > 0 && <span className="quiet"> or {alternatives.join(', ')}</span>}
      </span>
      {round && <Tag tone="accent">From {round.name}</Tag>}
      {knockout && <Tag tone="bad">Knock-out</Tag>}
      {weight !== 1 && <Tag>× {weight}</Tag>}
      {preview && met !== undefined && (
        <>
          <Meter value={met} outOf={preview.among} width={44} />
          <span className={styles.met} title={`Met by ${figure(met)} of ${whom}`}>
            {preview.isEverybody ? count(met, 'meets', 'meet') : `${figure(met)} of ${figure(preview.among)}`}
          </span>
        </>
      )}
    </>
  );
}

interface CriteriaListProps {
  draft: CriteriaDraft;
  preview: Preview | undefined;
  chosen: string | null;
  onChoose(id: string | null): void;
}

export function CriteriaList({ draft, preview, chosen, onChoose }: CriteriaListProps): ReactNode {
  const { criteria } = draft;
  const readings = useQuery(
    useApi().jobs.readings.queryOptions({ criteria }, { placeholderData: keepPreviousData }),
  ).data;
  const groups = byPriority(criteria);
  const inOrder = groups.flatMap((group) => group.criteria);
  const current = criteria.find(({ id }) => id === chosen);
  const disabled = !current;

  function switchPriority(): void {
    if (current)
      draft.edit(
        current.id,
        current.priority === 'must' ? { priority: 'nice', knockout: false } : { priority: 'must' },
      );
  }
  const remove = (): void => draft.replace(criteria.filter(({ id }) => id !== chosen));
  useCommands('Criteria', [
    {
      id: 'next',
      label: 'Next criterion',
      keys: ['j', 'arrowdown'],
      repeats: true,
      run: () => onChoose(stepFrom(inOrder, chosen, 1)),
    },
    {
      id: 'previous',
      label: 'Previous criterion',
      keys: ['k', 'arrowup'],
      repeats: true,
      run: () => onChoose(stepFrom(inOrder, chosen, -1)),
    },
    { id: 'priority', label: 'Switch between must and nice', keys: ['m'], disabled, run: switchPriority },
    { id: 'remove', label: 'Remove this criterion', keys: ['delete'], disabled, run: remove },
  ]);

  return groups.map((group) => (
    <Choices key={group.heading} title={group.heading}>
      {group.criteria.map((criterion) => {
        const { id } = criterion;
        return (
          <Choice key={id} chosen={id === chosen}>
            <button
              type="button"
              className={styles.summary}
              aria-expanded={id === chosen}
              onClick={() => onChoose(id === chosen ? null : id)}
            >
              <Summary criterion={criterion} preview={preview} />
            </button>
            {id === chosen && (
              <CriterionForm
                criterion={criterion}
                reading={readings?.[id]}
                onChange={(change) => draft.edit(id, change)}
                onRemove={remove}
              />
            )}
          </Choice>
        );
      })}
    </Choices>
  ));
}
