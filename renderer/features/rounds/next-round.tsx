import { Checkbox, NumberInput, Text } from '@mantine/core';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import type { Round } from '../../backend/shapes.ts';
import { Row } from '../../ui/layout.tsx';
import { LongList } from '../../ui/long-list.tsx';
import { Prompt } from '../../ui/prompt.tsx';
import { DecisionTag, labelOf, Score } from '../../ui/screening.tsx';
import { people } from '../../ui/wording.ts';
import { IN_ORDER, useConfirmation } from '../decisions/undo.ts';
import { describeSkipped } from '../decisions/wording.ts';
import { useOpenJob } from '../job/job-context.tsx';
import { toggled } from '../ranking/table.tsx';

const USUAL_SHORTLIST = 10;

export function NextRound({ from, to, onClose }: { from: Round; to: Round; onClose(): void }): ReactNode {
  const api = useApi();
  const confirm = useConfirmation();
  const { job, table, rows, standingOf, list } = useOpenJob();
  const [top, setTop] = useState(USUAL_SHORTLIST);
  const [changed, setChanged] = useState(new Set<string>());
  const {
    data: proposal,
    error,
    isPlaceholderData,
  } = useQuery(
    api.screening.propose.queryOptions(
      { jobId: job.id, top, roundId: from.id },
      { gcTime: 0, placeholderData: keepPreviousData },
    ),
  );
  const begin = useMutation(
    api.screening.nextRound.mutationOptions({
      scope: IN_ORDER,
      onSuccess(moved) {
        const done = `${to.name} ${to.started_at ? 'gains' : 'has begun with'} ${people(moved.candidate_ids.length)}`;
        confirm(moved.skipped.length > 0 ? `${done}. Skipped: ${describeSkipped(moved)}` : done, moved.action_id);
        list.showStage(to.id);
        onClose();
      },
    }),
  );
  const proposed = new Set(proposal?.candidateIds);
  const isMaybe = (id: string): boolean => standingOf(id).stage === from.id && standingOf(id).decision === 'maybe';
  const maybes = table.rows.filter(({ id }) => isMaybe(id) && !proposed.has(id));
  const offered = [...[...proposed].flatMap((id) => rows.get(id) ?? []), ...maybes];
  const goesOn = (id: string): boolean => proposed.has(id) !== changed.has(id);
  const candidateIds = offered.map(({ id }) => id).filter(goesOn);
  if (!proposal && !error) return null;

  return (
    <Prompt
      title={`Next round: ${to.name}`}
      confirm={`${to.started_at ? 'Move' : 'Begin with'} ${people(candidateIds.length)}`}
      focusConfirm
      size={540}
      busy={begin.isPending}
      disabled={candidateIds.length === 0}
      onConfirm={() => isPlaceholderData || begin.mutate({ jobId: job.id, candidateIds, roundId: to.id })}
      onClose={onClose}
    >
      {error && <Text size="sm">{error.message}</Text>}
      {proposal?.basis === 'advanced' && <Text size="sm">These are the people whom you advanced.</Text>}
      {proposal?.basis === 'top' && (
        <NumberInput
          label="Nobody has been advanced. How many of the best-ranked should go on?"
          description={`Of those who are in ${from.name} now.`}
          min={1}
          allowDecimal={false}
          defaultValue={top}
          onChange={(value) => setTop(Math.max(1, Number(value)))}
        />
      )}
      {offered.length > 0 && (
        <div style={{ maxHeight: '42vh', overflowY: 'auto' }}>
          <LongList items={offered} first={50}>
            {(person) => (
              <Row
                key={person.id}
                title={
                  <Checkbox
                    label={labelOf(person)}
                    checked={goesOn(person.id)}
                    onChange={() => setChanged(toggled(changed, person.id))}
                  />
                }
              >
                {!proposed.has(person.id) && <DecisionTag decision="maybe" />}
                <Score {...person} />
              </Row>
            )}
          </LongList>
        </div>
      )}
      {maybes.length > 0 && (
        <Text size="sm">You marked {people(maybes.length)} as maybe. Tick any who should go on too.</Text>
      )}
      <Text size="xs" c="dimmed">
        The others stay in {from.name}, and can follow later. Nobody is rejected or told, and one undo takes it back.
      </Text>
    </Prompt>
  );
}
