import { Button } from '@mantine/core';
import { IconFlask } from '@tabler/icons-react';
import { type DragEvent, type ReactNode, useState } from 'react';
import { useCommands } from '../../commands/commands.tsx';
import { DecisionTag } from '../../ui/screening.tsx';
import { Tag } from '../../ui/tones.tsx';
import { count, day, figure } from '../../ui/wording.ts';
import { useMove } from './move.tsx';
import styles from './pipeline.module.css';
import type { Column, Tracked } from './shapes.ts';
import { headingOf } from './wording.ts';

const DRAGGED = 'application/x-plainsift-application';

interface Selection {
  selected: string | null;
  onSelect(applicationId: string): void;
}

function Waited({ finished, stale, since, idle_days }: Tracked): ReactNode {
  if (finished) return <span>{day(since)}</span>;
  if (!stale) return <span>{idle_days === 0 ? 'Today' : count(idle_days, 'day')}</span>;
  return <Tag tone="warn">Stale, {count(idle_days, 'day')}</Tag>;
}

function reveal(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

function Card({ application, selected, onSelect }: Selection & { application: Tracked }): ReactNode {
  const { id, job_title, sample, score, decision, finished, by } = application;
  return (
    <button
      type="button"
      className={styles.card}
      ref={id === selected ? reveal : undefined}
      aria-current={id === selected || undefined}
      draggable
      onDragStart={(event) => event.dataTransfer.setData(DRAGGED, id)}
      onClick={() => onSelect(id)}
    >
      <b className="one-line">{headingOf(application)}</b>
      <span className={styles.job}>
        {sample && <IconFlask size={12} role="img" aria-label="Sample" />}
        <span className="one-line">{job_title}</span>
      </span>
      {decision && !finished && (
        <span>
          <DecisionTag decision={decision} />
        </span>
      )}
      {by && <span className="one-line quiet">By {by}</span>}
      <span className={styles.footing}>
        <Waited {...application} />
        {score !== null && <span title="Score">{score.toFixed(1)}</span>}
      </span>
    </button>
  );
}

function Stage({ column, onMore, ...selection }: Selection & { column: Column; onMore?(): void }): ReactNode {
  const { move } = useMove();
  const [isOver, setOver] = useState(false);
  const hidden = column.count - column.applications.length;

  function hover(event: DragEvent): void {
    if (!event.dataTransfer.types.includes(DRAGGED)) return;
    event.preventDefault();
    setOver(true);
  }

  function drop(event: DragEvent): void {
    const which = event.dataTransfer.getData(DRAGGED);
    setOver(false);
    if (which) move({ which, stage: column.name });
  }

  return (
    <section
      className={styles.stage}
      aria-label={column.name}
      data-over={isOver || undefined}
      onDragOver={hover}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
    >
      <h2>
        <span className="one-line">{column.name}</span>
        <span className="quiet figures">{figure(column.count)}</span>
      </h2>
      {column.applications.map((application) => (
        <Card key={application.id} application={application} {...selection} />
      ))}
      {hidden > 0 && (
        <Button variant="subtle" flex="none" disabled={!onMore} onClick={onMore}>
          {figure(hidden)} more
        </Button>
      )}
    </section>
  );
}

/** A lane for each stage that is open, and one that the finished stages share. */
export function Board({ columns, ...shared }: Selection & { columns: Column[]; onMore?(): void }): ReactNode {
  const ids = columns.flatMap(({ applications }) => applications.map(({ id }) => id));
  function step(by: number): void {
    const next = ids[Math.max(0, ids.indexOf(shared.selected ?? '') + by)];
    if (next) shared.onSelect(next);
  }
  useCommands('Board', [
    { id: 'next', label: 'Next application', keys: ['j', 'arrowdown'], repeats: true, run: () => step(1) },
    { id: 'previous', label: 'Previous application', keys: ['k', 'arrowup'], repeats: true, run: () => step(-1) },
  ]);

  const open = columns.filter(({ finished }) => !finished);
  const lanes = [...open.map((column) => [column]), columns.filter(({ finished }) => finished)];
  return (
    <div className={styles.board}>
      {lanes.map((lane) => (
        <div key={lane[0]?.name} className={styles.lane}>
          {lane.map((column) => (
            <Stage key={column.name} column={column} {...shared} />
          ))}
        </div>
      ))}
    </div>
  );
}
