import { SegmentedControl } from '@mantine/core';
import { IconChartBar } from '@tabler/icons-react';
import { useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useDeferredValue, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import { Page, Section } from '../../ui/layout.tsx';
import { Meter } from '../../ui/meter.tsx';
import { Empty } from '../../ui/states.tsx';
import { count, figure } from '../../ui/wording.ts';
import styles from './pipeline.module.css';
import type { Filter, Statistics } from './shapes.ts';
import { daysAgo } from './wording.ts';

const PERIODS = [
  { value: '', label: 'All time' },
  { value: '90', label: 'Last 90 days' },
  { value: '30', label: 'Last 30 days' },
];

interface Bar {
  label: string;
  /** Null when no application gives one. */
  value: number | null;
  written: string;
  basis: string;
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;
const from = (applications: number): string => `from ${count(applications, 'application')}`;

function Bars({ bars, outOf }: { bars: Bar[]; outOf?: number }): ReactNode {
  const longest = outOf ?? Math.max(...bars.map(({ value }) => value ?? 0));
  return (
    <table className={styles.bars}>
      <tbody>
        {bars.map(({ label, value, written, basis }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>
              <Meter value={value ?? 0} outOf={longest} />
            </td>
            <td>{value === null ? '–' : written}</td>
            <td className="quiet">{value === null ? 'none yet' : basis}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Figure({ label, value, basis }: { label: string; value: string | null; basis: string }): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <b>{value ?? '–'}</b>
        {value === null ? 'none yet' : basis}
      </dd>
    </div>
  );
}

function Figures({ total, sample, time_to_rejection: rejection, go_rejected: go }: Statistics): ReactNode {
  return (
    <dl className={styles.headlines}>
      <Figure
        label="Applications"
        value={figure(total)}
        basis={sample > 0 ? `of which ${figure(sample)} from the sample` : ''}
      />
      <Figure
        label="Median time to rejection"
        value={rejection.median_days === null ? null : count(rejection.median_days, 'day')}
        basis={from(rejection.count)}
      />
      <Figure
        label="Rated Go, then rejected"
        value={go.share === null ? null : percent(go.share)}
        basis={`${figure(go.rejected)} of ${figure(go.count)}`}
      />
    </dl>
  );
}

function Findings(statistics: Statistics): ReactNode {
  const { total, funnel, time_in_stage, score_by_outcome } = statistics;
  const reached = funnel.map(({ stage, count: value }) => ({
    label: stage,
    value,
    written: figure(value),
    basis: `${percent(value / total)} of ${figure(total)}`,
  }));
  const stays = time_in_stage.map(({ stage, median_days, count: applications }) => ({
    label: stage,
    value: median_days,
    written: count(median_days ?? 0, 'day'),
    basis: from(applications),
  }));
  const scores = score_by_outcome.map(({ outcome, average_score, count: applications }) => ({
    label: outcome,
    value: average_score,
    written: average_score?.toFixed(1) ?? '',
    basis: from(applications),
  }));
  return (
    <>
      <Figures {...statistics} />
      <Section title="Funnel" hint="Applications that reached each stage or a later one.">
        <Bars bars={reached} outOf={total} />
      </Section>
      <Section title="Time in each stage" hint="The median, of those that have moved on.">
        <Bars bars={stays} />
      </Section>
      <Section title="Average score by outcome">
        <Bars bars={scores} outOf={100} />
      </Section>
    </>
  );
}

export function Charts({ filter }: { filter: Filter }): ReactNode {
  const [days, setDays] = useState('');
  const since = useDeferredValue(days ? daysAgo(Number(days)) : undefined);
  const { data } = useSuspenseQuery(useApi().pipeline.stats.queryOptions({ ...filter, since }));
  return (
    <Page label="Charts">
      <SegmentedControl
        aria-label="Applications that began in"
        w="fit-content"
        mb={-16}
        data={PERIODS}
        value={days}
        onChange={setDays}
      />
      {data.total > 0 ? (
        <Findings {...data} />
      ) : (
        <Empty icon={IconChartBar} title="No applications fit these filters" />
      )}
    </Page>
  );
}
