import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { Bar } from '../../ui/layout.tsx';
import { figure } from '../../ui/wording.ts';
import { useSides } from '../audience/sides.ts';
import styles from './pipeline.module.css';
import type { BoardContent, Column, Filter } from './shapes.ts';
import { TIER_CHOICES, tierChosen } from './wording.ts';

interface FiltersProps {
  board: BoardContent;
  filter: Filter;
  onChange(filter: Filter): void;
}

function totalsOf(columns: Column[]): string {
  const sum = (part: (column: Column) => number): string => figure(columns.reduce((all, each) => all + part(each), 0));
  const open = sum(({ finished, count }) => (finished ? 0 : count));
  const closed = sum(({ finished, count }) => (finished ? count : 0));
  return `${open} open · ${sum(({ stale }) => stale)} stale · ${closed} finished`;
}

export function Filters({ board, filter, onChange }: FiltersProps): ReactNode {
  const { looking } = useSides();
  const jobs = board.jobs.map(({ id, title, company, sample }) => ({
    value: id,
    label: `${title}${company ? ` at ${company}` : ''}${sample ? ' (sample)' : ''}`,
  }));
  return (
    <Bar edge="top">
      <NativeSelect
        size="xs"
        w={220}
        aria-label="Job"
        data={[{ value: '', label: 'All jobs' }, ...jobs]}
        value={filter.jobId ?? ''}
        onChange={(event) => onChange({ ...filter, jobId: event.target.value || undefined })}
      />
      {looking && (
        <NativeSelect
          size="xs"
          aria-label="Tier"
          data={[{ value: '', label: 'All companies' }, ...TIER_CHOICES]}
          value={filter.tier ?? ''}
          onChange={(event) => onChange({ ...filter, tier: tierChosen(event.target.value) })}
        />
      )}
      <span className={styles.totals}>{totalsOf(board.columns)}</span>
    </Bar>
  );
}
