import { type ReactNode, useMemo } from 'react';
import type { Table, Verdict } from '../../backend/shapes.ts';
import { Meter } from '../../ui/meter.tsx';
import { PRIORITIES, VERDICTS } from '../../ui/screening.tsx';
import { figure, people } from '../../ui/wording.ts';
import { useOpenJob } from '../job/job-context.tsx';
import styles from './overview.module.css';

const BAND = 5;
const LOWEST_FIRST: Verdict[] = ['no_go', 'maybe', 'go'];

interface Tally {
  bands: { from: number; people: number; verdict: Verdict }[];
  verdicts: Record<Verdict, number>;
  criteria: { met: number; partial: number }[];
}

function tallyOf({ rows, criteria }: Table): Tally {
  // A later round's criteria count for nobody in an earlier one.
  const counted = rows.reduce((most, { statuses }) => Math.max(most, statuses.length), 0);
  const tally: Tally = {
    bands: Array.from({ length: 100 / BAND }, (_, index) => ({ from: index * BAND, people: 0, verdict: 'no_go' })),
    verdicts: { go: 0, maybe: 0, no_go: 0 },
    criteria: criteria.slice(0, counted).map(() => ({ met: 0, partial: 0 })),
  };
  for (const { score, verdict, statuses } of rows) {
    const band = tally.bands[Math.floor(Math.min(score, 99) / BAND)];
    if (band) Object.assign(band, { people: band.people + 1, verdict });
    tally.verdicts[verdict]++;
    statuses.forEach((status, index) => {
      const counts = tally.criteria[index];
      if (counts && (status === 'met' || status === 'partial')) counts[status]++;
    });
  }
  return tally;
}

function Histogram({ bands, verdicts }: Tally): ReactNode {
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
            <b>{figure(verdicts[verdict])}</b> {VERDICTS[verdict].label.toLowerCase()}
          </button>
        ))}
      </div>
    </section>
  );
}

function CriterionBars({ criteria: counts }: Tally): ReactNode {
  const { table, list } = useOpenJob();
  const { meets } = list.arrangement;
  const bars = PRIORITIES.flatMap(({ priority, label }) =>
    table.criteria.flatMap((criterion, index) =>
      criterion.priority === priority && index < counts.length
        ? [{ met: 0, partial: 0, ...criterion, ...counts[index], label }]
        : [],
    ),
  );
  return (
    <section className={styles.criteria} aria-label="Criteria">
      <h2>
        How many meet each criterion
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
            <Meter value={met} partly={partial} outOf={list.inStage.length} width={36} />
            <span className="figures">{figure(met)}</span>
          </button>
        ))}
      </div>
    </section>
  );
}

/** The people of the stage that is shown, at a glance. A verdict or a criterion is also a filter. */
export function Overview(): ReactNode {
  const { table, list } = useOpenJob();
  const tally = useMemo(() => tallyOf({ ...table, rows: list.inStage }), [table, list.inStage]);
  return (
    <div className={styles.overview}>
      <Histogram {...tally} />
      <CriterionBars {...tally} />
    </div>
  );
}
