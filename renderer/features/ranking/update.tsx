import { Button, Group, Tooltip } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useApi } from '../../backend/api.ts';
import type { News } from '../../backend/shapes.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Key } from '../../ui/key.tsx';
import { sizeOf } from '../../ui/screening.tsx';
import { count, day, people } from '../../ui/wording.ts';
import { useOpenJob } from '../job/job-context.tsx';

export interface Update {
  /** What updating would bring, in words; null when there is nothing. */
  offer: string | null;
  busy: boolean;
  run(): void;
}

/** How often the first ranking of a job grows while its resumes are being read. */
const GROW_MS = 1500;

export function useUpdate(): Update {
  const api = useApi();
  const queries = useQueryClient();
  const { job, view, table, news, list } = useOpenJob();
  const { mutate, isPending, isError } = useMutation(
    api.screening.update.mutationOptions({
      async onSuccess() {
        await Promise.all(
          [api.rankings, api.screening].map((router) => queries.invalidateQueries(router.pathFilter())),
        );
        // The new table reaches React a task later than it reaches the cache.
        await new Promise((resolve) => setTimeout(resolve));
      },
    }),
  );

  const { arrivals = 0, departures = 0, refinement } = news ?? {};
  const isEmpty = table.rows.length === 0;
  const growsByItself = arrivals > 0 && (isEmpty || (!job.latest_run && !list.isHeld));
  useEffect(() => {
    if (!growsByItself || isPending || isError) return;
    const timer = setTimeout(() => mutate({ jobId: view.jobId }), isEmpty ? 0 : GROW_MS);
    return () => clearTimeout(timer);
  }, [growsByItself, isPending, isError, isEmpty, mutate, view.jobId]);

  const { unseen = 0, left = 0 } = list.behind ?? {};
  const isWhereAllStart = list.stage === null || list.stage === job.firstStanding.stage;
  const fresh = arrivals + (isWhereAllStart ? unseen : 0);
  const changes = [
    fresh > 0 && count(fresh, 'new resume'),
    !isWhereAllStart && unseen > 0 && `${people(unseen)} more`,
    left > 0 && `${count(left, 'has', 'have')} left this stage`,
    departures > 0 && `${people(departures)} gone`,
    refinement?.state === 'ready' && 'Refined by meaning',
  ].filter(Boolean);
  function offerOf(): string | null {
    if (growsByItself) return null;
    if (changes.length > 0) return changes.join(' · ');
    if (list.behind) return 'The order has changed';
    // The ranking takes in arrivals by itself, and an undo can change its criteria, but a report is saved only on request.
    const run = job.latest_run;
    if (run && sizeOf(run) < table.size)
      return `${count(table.size - sizeOf(run), 'new resume')} since the last report`;
    const isReported = !run || (sizeOf(run) === table.size && run.criteria_version === job.criteria_version);
    return isReported ? null : 'Changed since the last report';
  }

  function run(): void {
    list.hold();
    // Whoever is ranked already need not wait for a large library to be counted and recorded again.
    list.catchUp();
    mutate({ jobId: view.jobId }, { onSuccess: list.catchUp });
  }
  useCommands('Ranking', [{ id: 'update', label: 'Update the ranking', keys: ['.'], disabled: isPending, run }]);
  return { offer: offerOf(), busy: isPending, run };
}

const READING = {
  label: 'Not everybody is read yet',
  why: 'The ranking is saved when every resume has been read.',
};
const UNSAVED = {
  label: 'Not saved yet',
  why: 'The ranking is saved when its folders have been checked, and everybody counted.',
};

function methodOf(refinement: News['refinement']): { label: string; why: string } {
  switch (refinement.state) {
    case 'applied':
      return { label: 'Words and meaning', why: 'Related experience told in other words was taken into account.' };
    case 'off':
      return { label: 'Words only', why: 'The meaning model is turned off in Settings.' };
    case 'unavailable':
      return { label: 'Words only', why: refinement.reason };
    default:
      return { label: 'Words only, refining…', why: 'A ranking refined by meaning is offered here when it is ready.' };
  }
}

/** Says how the ranking was made, or offers a newer one. Rows never move until it is pressed. */
export function UpdateOffer({ offer, busy, run }: Update): ReactNode {
  const { job, news, table } = useOpenJob();
  const status = useQuery(useApi().library.status.queryOptions()).data;
  const unsaved = status?.files.waiting || status?.progress ? READING : UNSAVED;
  const method = job.latest_run ? news && methodOf(news.refinement) : unsaved;
  return (
    <Group gap="xs" wrap="nowrap" miw={0} fz="xs" role="status">
      {offer && (
        <>
          <span className="one-line" title={offer}>
            {offer}
          </span>
          <Button
            variant="filled"
            flex="none"
            loading={busy}
            leftSection={<IconRefresh size={14} />}
            rightSection={<Key name="." hint />}
            onClick={run}
          >
            Update
          </Button>
        </>
      )}
      {!offer && method && (
        <Tooltip label={`${method.why} Years are counted up to ${day(table.asOf)}.`}>
          <span className="quiet one-line">{method.label}</span>
        </Tooltip>
      )}
    </Group>
  );
}
