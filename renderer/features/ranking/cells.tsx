import { IconFlag, IconHandStop, IconHistory, IconNote, type TablerIcon } from '@tabler/icons-react';
import { memo, type ReactNode } from 'react';
import { PROVISIONAL_FLAG } from '../../../common/list/row.ts';
import type { ClientView, Criterion, Facet, SeenBefore, Standing, TableRow } from '../../backend/shapes.ts';
import { DecisionTag, labelOf, Score, StandingTags } from '../../ui/screening.tsx';
import { Tag } from '../../ui/tones.tsx';
import { count, figure } from '../../ui/wording.ts';
import { FactValue } from '../facts/fact-value.tsx';
import { mustHaves } from '../job/arrangement.ts';
import { describeView, iconOfView } from '../pack/client-view.tsx';
import { Lacks, Marks } from './marks.tsx';
import styles from './table.module.css';

export function describeSeen({ jobs, latest }: SeenBefore): string {
  const seen = jobs > 0 ? `Seen before, for ${count(jobs, 'other job')}.` : 'Seen for another job.';
  return latest ? `${seen} ${latest.job_title}: ${latest.stage_name}${latest.by ? `, by ${latest.by}` : ''}.` : seen;
}

function Sign({ icon: Icon, color, lines = [] }: { icon: TablerIcon; color: string; lines?: string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <span role="img" title={lines.join('\n')} aria-label={lines.join(' ')}>
      <Icon size={15} color={`var(--${color})`} />
    </span>
  );
}

interface CellsProps {
  row: TableRow;
  criteria: Criterion[];
  facts: Facet[];
  isNew: boolean;
  /** What people wrote can name the candidate. */
  blind: boolean;
  notes?: string[];
  standing: Standing;
  /** Most people are there, so its name is played down, and gives way to a mark. */
  isInFirstRound: boolean;
  reason?: string | null;
  seen?: SeenBefore;
  clientView?: ClientView | null;
}

/** Memoised, so that a scroll draws only the rows that come into view. */
export const Cells = memo(function Cells({
  row,
  criteria,
  facts,
  isNew,
  blind,
  notes,
  standing,
  isInFirstRound,
  reason,
  seen,
  clientView,
}: CellsProps): ReactNode {
  const musts = mustHaves({ criteria }, row);
  return (
    <>
      <td className="quiet">{figure(row.rank)}</td>
      <th scope="row" className={styles.person}>
        <span className="one-line">{labelOf(row)}</span>
        <span className="one-line quiet">{row.title}</span>
      </th>
      <td className={styles.lacks}>
        <Lacks criteria={criteria} row={row} />
      </td>
      <td data-end className={styles.signs}>
        {isNew && <Tag tone="accent">New</Tag>}
        <Sign icon={IconHandStop} color="bad" lines={row.blockers} />
        {/* The score says so itself, and a flag on every row would hide those that matter. */}
        <Sign icon={IconFlag} color="warn" lines={row.flags.filter((flag) => flag !== PROVISIONAL_FLAG)} />
        {clientView && <Sign icon={iconOfView(clientView)} color="accent" lines={[describeView(clientView)]} />}
        <Sign
          icon={IconNote}
          color="quiet"
          lines={blind && notes?.length ? ['Notes are not shown in blind mode.'] : notes}
        />
        <Sign icon={IconHistory} color="quiet" lines={seen && [describeSeen(seen)]} />
      </td>
      <td data-end>
        {row.years?.toFixed(1) ?? (
          <span className="quiet" title="The resume does not say">
            –
          </span>
        )}
      </td>
      <td data-end>
        {musts.outOf > 0 && musts.met}
        <span className="quiet">{musts.outOf > 0 ? `/${musts.outOf}` : '–'}</span>
      </td>
      <td className={styles.marks}>
        <Marks criteria={criteria} row={row} />
      </td>
      <td className={styles.stage} title={reason ?? undefined} data-further={!isInFirstRound || undefined}>
        {isInFirstRound && standing.decision ? (
          <DecisionTag decision={standing.decision} by={standing.by} />
        ) : (
          <StandingTags {...standing} />
        )}
      </td>
      <td>
        <Score {...row} />
      </td>
      {facts.map(({ key }) => (
        <td key={key} className={styles.fact}>
          <FactValue fact={row.glance[key]} />
        </td>
      ))}
    </>
  );
});
