import { type ReactNode, useMemo } from 'react';
import { addTo, BAND, emptyTally, type Tally } from '../../../common/list/tally.ts';
import type { Remainder, Verdict } from '../../backend/shapes.ts';
import { Meter } from '../../ui/meter.tsx';
import { PRIORITIES, VERDICTS } from '../../ui/screening.tsx';
import { figure, people } from '../../ui/wording.ts';
import { useOpenJob } from '../job/job-context.tsx';
import styles from './overview.module.css';

const LOWEST_FIRST: Verdict[] = ['no_go', 'maybe', 'go'];

interface ChartProps extends Tally {
  /** How far the count has got, until it has everybody. */
  counting: string | null;
}

function Histogram({ bands, verdicts, counting }: ChartProps): ReactNode {
  const { arrangement, rearrange } = useOpenJob().list;
  const tallest = Math.max(...bands.map((band) => band.people));
  return (
    <section className={styles.scores} aria-label="Scores">
      <h2>Scores, 0 to 100</h2>
      <div className={styles.histogram} aria-hidden>
        {bands.map((band) => (
          <div
            key={band.from}
            title={`${band.from} to ${band.from + BAND}: ${people(band.people)}`}
            data-tone={VERDICTS[band.verdict].tone}
          >
            {band.people > 0 && <div style={{ height: `${(100 * band.people) / tallest}%` }} />}
          </div>
        ))}
      </div>
      <div className={styles.verdicts}>
        {LOWEST_FIRST.map((verdict) => (
          <button
            key={verdict}
            type="button"
            data-tone={VERDICTS[verdict].tone}
            aria-pressed={arrangement.verdict === verdict}
            onClick={() => rearrange({ verdict: arrangement.verdict === verdict ? null : verdict })}
          >
            <b>{counting ? '…' : figure(verdicts[verdict])}</b> {VERDICTS[verdict].label.toLowerCase()}
          </button>
        ))}
      </div>
    </section>
  );
}

function CriterionBars({ criteria: counts, counting }: ChartProps): ReactNode {
  const { table, list } = useOpenJob();
  const { meets } = list.arrangement;
  const bars = PRIORITIES.flatMap(({ priority, label }) =>
    table.criteria.flatMap((criterion, index) =>
      criterion.priority === priority && index < counts.length
        ? [{ met: 0, partial: 0, ...criterion, ...counts[index], label }]
        : [],
    ),
  );
  const widest = Math.max(1, ...bars.map(({ met }) => figure(met).length));
  return (
    <section className={styles.criteria} aria-label="Criteria">
      <h2>
        How many meet each criterion
        {counting && ` · ${counting}`}
        {!bars.some(({ priority }) => priority === 'must') && ' · This job has no must-haves: add yours under Criteria'}
      </h2>
      <div className={styles.bars}>
        {bars.map(({ id, text, label, priority, met, partial }, at) => (
          <button
            key={id}
            type="button"
            title={`${label}: ${text}\n${figure(met)} meet it, ${figure(partial)} partly. Click to show only those who do.`}
            data-priority={priority}
            aria-pressed={meets.includes(id)}
            onClick={() =>
              list.rearrange({ meets: meets.includes(id) ? meets.filter((other) => other !== id) : [...meets, id] })
            }
          >
            <span className="one-line">
              <span className={styles.number} aria-hidden>
                {at + 1}
              </span>
              {text}
            </span>
            <Meter value={met} partly={partial} outOf={list.inStage.length + (counting ? 0 : list.others)} width={36} />
            <span className="figures" style={{ width: `${widest}ch` }}>
              {figure(met)}
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}

/** The people of the stage that is shown, at a glance. A verdict or a criterion is also a filter. */
export function Overview({ remainder }: { remainder: Remainder | undefined }): ReactNode {
  const { inStage, others } = useOpenJob().list;
  const rest = remainder?.counts?.tally;
  const tally = useMemo(() => {
    const whole = rest ? structuredClone(rest) : emptyTally();
    for (const row of inStage) addTo(whole, row);
    return whole;
  }, [inStage, rest]);
  const percent = Math.floor(100 * (remainder?.judged ?? 0));
  const counting =
    others > 0 && !rest ? `Of the best ${figure(inStage.length)}. Counting everybody: ${percent}%` : null;
  return (
    <div className={styles.overview}>
      <Histogram {...tally} counting={counting} />
      <CriterionBars {...tally} counting={counting} />
    </div>
  );
}
