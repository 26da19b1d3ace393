import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../../backend/api.ts';
import type { Decision, Round } from '../../backend/shapes.ts';
import { Meter } from '../../ui/meter.tsx';
import { sizeOf } from '../../ui/screening.tsx';
import { Tag } from '../../ui/tones.tsx';
import { figure } from '../../ui/wording.ts';
import { useOpenJob } from '../job/job-context.tsx';
import styles from './rounds.module.css';

const OUTCOMES: { decision: Decision; label: string }[] = [
  { decision: 'advance', label: 'advanced' },
  { decision: 'maybe', label: 'maybe' },
  { decision: 'reject', label: 'rejected' },
];

/** The first round has no frozen list, so its size is that of its last ranking. */
function useFirstSize(): number {
  const { job, view, table } = useOpenJob();
  const runs = useQuery(useApi().jobs.past.queryOptions({ jobId: job.id })).data?.runs;
  const firstId = job.rounds[0]?.id;
  if (view.roundId === firstId) return table.rows.length;
  const last = runs?.find(({ round_id }) => round_id === firstId);
  return last ? sizeOf(last) : 0;
}

export function Funnel(): ReactNode {
  const { job, view, applications, showRound } = useOpenJob();
  const firstSize = useFirstSize();
  const made = [...applications.values()].flatMap(({ decisions }) => decisions);

  function outcomesOf({ id }: Round): string {
    const told = OUTCOMES.flatMap(({ decision, label }) => {
      const total = made.filter((one) => one.round_id === id && one.decision === decision).length;
      return total > 0 ? [`${figure(total)} ${label}`] : [];
    });
    return told.join(' · ') || 'No decisions';
  }

  return (
    <div className={styles.funnel}>
      {job.rounds.map((round, index) => {
        const size = index === 0 ? firstSize : round.size;
        return (
          <button
            key={round.id}
            type="button"
            disabled={size === null}
            aria-pressed={round.id === view.roundId}
            onClick={() => showRound(round.id)}
          >
            <span className={styles.name}>
              <span className="one-line">{round.name}</span>
              {round.id === job.round_id && <Tag tone="accent">Now</Tag>}
            </span>
            <b className="figures">{size === null ? '–' : figure(size)}</b>
            <Meter value={size ?? 0} outOf={firstSize} />
            <span className="quiet">{size === null ? 'Not begun' : outcomesOf(round)}</span>
          </button>
        );
      })}
    </div>
  );
}
