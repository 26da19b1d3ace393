import { Checkbox, NumberInput, Text } from '@mantine/core';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import { Row } from '../../ui/layout.tsx';
import { LongList } from '../../ui/long-list.tsx';
import { Prompt } from '../../ui/prompt.tsx';
import { DecisionTag, labelOf, Score } from '../../ui/screening.tsx';
import { showDone } from '../../ui/toasts.tsx';
import { people } from '../../ui/wording.ts';
import { IN_ORDER } from '../decisions/undo.ts';
import { useOpenJob } from '../job/job-context.tsx';
import { toggled } from '../ranking/table.tsx';

const USUAL_SHORTLIST = 10;

export function NextRound({ name: nextName, onClose }: { name: string; onClose(): void }): ReactNode {
  // The job moves on to this round before the dialog closes.
  const [name] = useState(nextName);
  const api = useApi();
  const { job, table, rows, decisions, round } = useOpenJob();
  const [top, setTop] = useState(USUAL_SHORTLIST);
  const [changed, setChanged] = useState(new Set<string>());
  const {
    data: proposal,
    error,
    isPlaceholderData,
  } = useQuery(
    api.screening.propose.queryOptions({ jobId: job.id, top }, { gcTime: 0, placeholderData: keepPreviousData }),
  );
  const begin = useMutation(
    api.screening.nextRound.mutationOptions({
      scope: IN_ORDER,
      onSuccess(_, { candidateIds }) {
        showDone(`${name} has begun with ${people(candidateIds.length)}`);
        onClose();
      },
    }),
  );
  const proposed = new Set(proposal?.candidateIds);
  // Nobody can join a round later, so this is the last chance for those who were marked maybe.
  const maybes = table.rows.filter(({ id }) => decisions.get(id)?.decision === 'maybe' && !proposed.has(id));
  const offered = [...[...proposed].flatMap((id) => rows.get(id) ?? []), ...maybes];
  const goesOn = (id: string): boolean => proposed.has(id) !== changed.has(id);
  const candidateIds = offered.map(({ id }) => id).filter(goesOn);
  if (!proposal && !error) return null;

  return (
    <Prompt
      title={`Next round: ${name}`}
      confirm={`Begin with ${people(candidateIds.length)}`}
      focusConfirm
      size={540}
      busy={begin.isPending}
      disabled={candidateIds.length === 0}
      onConfirm={() => isPlaceholderData || begin.mutate({ jobId: job.id, candidateIds })}
      onClose={onClose}
    >
      {error && <Text size="sm">{error.message}</Text>}
      {proposal?.basis === 'advanced' && <Text size="sm">These are the people whom you advanced.</Text>}
      {proposal?.basis === 'top' && (
        <NumberInput
          label="Nobody has been advanced. How many of the best-ranked should go on?"
          description="Those whom you rejected are left out."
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
        This freezes the list and closes {round?.name}, and cannot be undone. Nobody is rejected or told.
      </Text>
    </Prompt>
  );
}
