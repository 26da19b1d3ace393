import { Button, Text } from '@mantine/core';
import { IconListNumbers, type TablerIcon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Person, PersonEvent, Screening } from '../../backend/shapes.ts';
import { useTeam } from '../../backend/team.ts';
import { Quote } from '../../ui/evidence.tsx';
import { NameLink } from '../../ui/name-link.tsx';
import { Score } from '../../ui/screening.tsx';
import { Tag } from '../../ui/tones.tsx';
import { count, figure, moment } from '../../ui/wording.ts';
import { useUndo } from '../decisions/undo.ts';
import { iconOf } from './event-icon.ts';
import styles from './people.module.css';

/** These cannot be undone. */
const LASTING: PersonEvent['detail']['kind'][] = ['followed_up', 'resume_added'];

interface EntryProps {
  icon: TablerIcon;
  at: string;
  aside?: ReactNode;
  children: ReactNode;
}

function Entry({ icon: Icon, at, aside, children }: EntryProps): ReactNode {
  return (
    <li className={styles.entry}>
      <span className={styles.bullet}>
        <Icon size={14} />
      </span>
      <div className={styles.told}>{children}</div>
      {aside}
      <time dateTime={at}>{moment(at)}</time>
    </li>
  );
}

function EventEntry({ event, blind }: { event: PersonEvent; blind: boolean }): ReactNode {
  const undo = useUndo();
  const { title, remark, passage, identifying } = event.wording;
  const words = remark ?? passage;
  const scored = event.scored && `score ${event.scored.score.toFixed(1)}`;
  const where = [event.job_title, event.round, scored].filter(Boolean).join(', ');
  const undoing = event.job_id && event.people > 1 ? `Undo for all ${figure(event.people)}` : 'Undo';
  const isOwn = event.by === (useTeam()?.member ?? null);
  const undoButton = isOwn && !LASTING.includes(event.detail.kind) && (
    <Button
      size="compact-xs"
      flex="none"
      aria-label={`${undoing}: ${title}`}
      onClick={() => undo({ actionId: event.action_id })}
    >
      {undoing}
    </Button>
  );
  return (
    <Entry icon={iconOf(event)} at={event.at} aside={event.undone ? <Tag>Undone</Tag> : undoButton}>
      <div>
        <Text span inherit fw={500} td={event.undone ? 'line-through' : undefined}>
          {title}
        </Text>
        {event.by && <span> by {event.by}</span>}
        {where && <span className="quiet"> · {where}</span>}
      </div>
      {words && !(blind && identifying) && <Quote>{words}</Quote>}
    </Entry>
  );
}

const standingOf = ({ rank, out_of }: Screening): string => `${figure(rank)} of ${figure(out_of)}`;

function RankingEntry({ latest, earlier }: { latest: Screening; earlier: Screening[] }): ReactNode {
  return (
    <Entry icon={IconListNumbers} at={latest.date} aside={<Score {...latest} />}>
      <div>
        Ranked {standingOf(latest)} for <NameLink to={`~/jobs/${latest.job_id}`}>{latest.job_title}</NameLink>
        <span className="quiet"> · {latest.round}</span>
      </div>
      {latest.blockers.map((blocker) => (
        <Quote key={blocker}>{blocker}</Quote>
      ))}
      {earlier.length > 0 && (
        <details className={styles.folded}>
          <summary>{count(earlier.length, 'earlier ranking')}</summary>
          {earlier.map((run) => (
            <div key={run.run_id}>
              {moment(run.date)} · {run.round} · {standingOf(run)} · score {run.score.toFixed(1)}
            </div>
          ))}
        </details>
      )}
    </Entry>
  );
}

/** From so many on, jobs in which somebody was only ranked, and low, would bury what people did. */
const MANY_JOBS = 4;

function PassedOverEntry({ rankings: [latest, ...earlier] }: { rankings: Screening[] }): ReactNode {
  if (!latest) return null;
  return (
    <Entry icon={IconListNumbers} at={latest.date}>
      <details className={styles.folded}>
        <summary>No go for {count(earlier.length + 1, 'job')} in which nobody acted on them</summary>
        {[latest, ...earlier].map((run) => (
          <div key={run.run_id}>
            {moment(run.date)} · <NameLink to={`~/jobs/${run.job_id}`}>{run.job_title}</NameLink> · {standingOf(run)} ·
            score {run.score.toFixed(1)}
          </div>
        ))}
      </details>
    </Entry>
  );
}

/** Newest first. What people did is told in full, and each job's rankings are folded into its latest. */
export function Timeline({ person, blind = false }: { person: Person; blind?: boolean }): ReactNode {
  const { events, screenings } = person;
  const byJob = [...new Set(screenings.map(({ job_id }) => job_id))].flatMap((jobId) => {
    const [latest, ...earlier] = screenings.filter(({ job_id }) => job_id === jobId);
    return latest ? { latest, earlier } : [];
  });
  const idle = byJob
    .map(({ latest }) => latest)
    .filter(({ job_id, verdict }) => verdict === 'no_go' && events.every((event) => event.job_id !== job_id));
  const folded = idle.length >= MANY_JOBS ? idle : [];
  const rankings = [
    ...byJob
      .filter(({ latest }) => !folded.includes(latest))
      .map((job) => ({ at: job.latest.date, entry: <RankingEntry key={job.latest.job_id} {...job} /> })),
    ...folded.slice(0, 1).map(({ date }) => ({ at: date, entry: <PassedOverEntry key="no go" rankings={folded} /> })),
  ];
  const told = events.map((event, index) => ({
    at: event.at,
    entry: <EventEntry key={`${event.action_id} ${events.length - index}`} event={event} blind={blind} />,
  }));
  return (
    <ol className={styles.timeline}>
      {[...rankings, ...told].sort((a, b) => b.at.localeCompare(a.at)).map(({ entry }) => entry)}
    </ol>
  );
}
