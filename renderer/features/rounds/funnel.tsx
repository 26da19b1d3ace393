import type { ReactNode } from 'react';
import { Meter } from '../../ui/meter.tsx';
import { figure } from '../../ui/wording.ts';
import { useOpenJob } from '../job/job-context.tsx';
import { type Members, membersOf } from './members.ts';
import styles from './rounds.module.css';

function describeMembers({ here, others, left }: Members): string {
  const decided = (wanted: string): number => left.filter(({ decision }) => decision === wanted).length;
  const [advanced, rejected] = [decided('advance'), decided('reject')];
  const parts = Object.entries({
    here: here.length + others,
    advanced,
    rejected,
    left: left.length - advanced - rejected,
  });
  return parts.flatMap(([what, size]) => (size > 0 ? `${figure(size)}\u00a0${what}` : [])).join(' · ') || 'Nobody yet';
}

/** How many people each round has had, and what became of them. */
export function Funnel({ shown }: { shown: string }): ReactNode {
  const openJob = useOpenJob();
  const { job, table, list } = openJob;
  return (
    <div className={styles.funnel}>
      {job.rounds.map(({ id, name, started_at }) => {
        const members = membersOf(openJob, id);
        const size = members.here.length + members.others + members.left.length;
        return (
          <button
            key={id}
            type="button"
            disabled={!started_at}
            aria-pressed={id === shown}
            onClick={() => list.showStage(id)}
          >
            <span className={`${styles.name} one-line`}>{name}</span>
            <b className="figures">{started_at ? figure(size) : '–'}</b>
            <Meter value={size} outOf={table.size} />
            <span className="quiet">{started_at ? describeMembers(members) : 'Not begun'}</span>
          </button>
        );
      })}
    </div>
  );
}
