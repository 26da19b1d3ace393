import { type ReactNode, useMemo } from 'react';
import { useCommands } from '../../commands/commands.tsx';
import { figure } from '../../ui/wording.ts';
import { useOpenJob } from '../job/job-context.tsx';
import styles from './stage-tabs.module.css';

/** Most jobs never have anybody in these, so they get a tab with their first person. */
const RARE_STAGES = ['withdrawn', 'ghosted'];

export function StageTabs(): ReactNode {
  const { job, table, standingOf, list } = useOpenJob();
  const counts = useMemo(() => {
    const byStage = new Map([[job.firstStanding.stage, table.size - table.rows.length]]);
    for (const { id } of table.rows) {
      const { stage } = standingOf(id);
      byStage.set(stage, (byStage.get(stage) ?? 0) + 1);
    }
    return byStage;
  }, [job, table, standingOf]);
  const stages = job.stages
    .map(({ id, name }) => ({ id, name, size: counts.get(id) ?? 0 }))
    .filter(({ id, size }) => size > 0 || id === list.stage || !RARE_STAGES.includes(id));
  const tabs = [{ id: null, name: 'Everybody', size: table.size }, ...stages];

  function step(by: number): void {
    const next = tabs[tabs.findIndex(({ id }) => id === list.stage) + by];
    if (next) list.showStage(next.id);
  }
  useCommands('Ranking', [
    { id: 'next-stage', label: 'Next stage', keys: ['arrowright'], run: () => step(1) },
    { id: 'previous-stage', label: 'Previous stage', keys: ['arrowleft'], run: () => step(-1) },
  ]);

  return (
    <nav className={styles.tabs} aria-label="Stages">
      {tabs.map(({ id, name, size }) => (
        <button key={id} type="button" title={name} aria-pressed={id === list.stage} onClick={() => list.showStage(id)}>
          <span className="one-line">{name}</span>{' '}
          <span className={styles.size} data-empty={size === 0 || undefined}>
            {figure(size)}
          </span>
        </button>
      ))}
    </nav>
  );
}
