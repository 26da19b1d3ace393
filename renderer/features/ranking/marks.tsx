/** A mark for each criterion, under the number that the criterion has in the chart and in the key. */
import { Popover, UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import { isLeftForCall } from '../../../common/list/left-for-call.ts';
import type { Criterion, Status, TableRow } from '../../backend/shapes.ts';
import { byPriority, STATUSES } from '../../ui/screening.tsx';
import styles from './marks.module.css';

interface MarksProps {
  criteria: Criterion[];
  row: TableRow;
}

const PITCH = 16;
const MOST_ON_ONE_LINE = 12;
/** Wide enough for the heading. */
const LEAST_WIDTH = 48;
const SHAPES: Status[] = ['met', 'partial', 'not_stated', 'contradicted'];

/** Many criteria take two lines. */
export function marksWidth(criteria: number): number {
  return Math.max(LEAST_WIDTH, PITCH * (criteria > MOST_ON_ONE_LINE ? Math.ceil(criteria / 2) : criteria));
}

const mustsFirst = (criteria: Criterion[]): Criterion[] => byPriority(criteria).flatMap((group) => group.criteria);

export function MarksHead({ criteria }: Pick<MarksProps, 'criteria'>): ReactNode {
  const ordered = mustsFirst(criteria);
  return (
    <Popover position="bottom" shadow="md" width={400}>
      <Popover.Target>
        <UnstyledButton aria-label="Criteria: show the key">
          <span className={styles.head}>
            <span className={styles.title}>Criteria</span>
            {ordered.map(({ id, text, priority }, at) => (
              <span key={id} data-priority={priority} title={text}>
                {at + 1}
              </span>
            ))}
          </span>
        </UnstyledButton>
      </Popover.Target>
      <Popover.Dropdown className={styles.key}>
        <p>
          {SHAPES.map((status) => (
            <span key={status}>
              <i className={styles.mark} data-status={status} /> {STATUSES[status].label}
            </span>
          ))}
        </p>
        {byPriority(criteria).map(({ heading, criteria: group }) => (
          <section key={heading}>
            <h2>{heading}</h2>
            <ol start={ordered.findIndex((criterion) => group.includes(criterion)) + 1}>
              {group.map(({ id, text }) => (
                <li key={id}>{text}</li>
              ))}
            </ol>
          </section>
        ))}
      </Popover.Dropdown>
    </Popover>
  );
}

/** Each status has its own shape as well as its colour. A criterion of a later round leaves its place empty. */
export function Marks({ criteria, row: { statuses } }: MarksProps): ReactNode {
  const met = statuses.filter((status) => status === 'met').length;
  return (
    <span className={styles.marks} role="img" aria-label={`Meets ${met} of ${statuses.length} criteria`}>
      {mustsFirst(criteria).map((criterion) => {
        const status = statuses[criteria.indexOf(criterion)];
        return (
          <span key={criterion.id} title={status && `${STATUSES[status].label}: ${criterion.text}`}>
            {status && <i className={styles.mark} data-status={status} />}
          </span>
        );
      })}
    </span>
  );
}

/** The must-haves that are not met, in words: first what the resume goes against, and last what is left for a call. */
export function Lacks({ criteria, row: { statuses } }: MarksProps): ReactNode {
  const musts = criteria.flatMap((criterion, at) => {
    const status = isLeftForCall(criterion, statuses[at]) ? 'to_ask' : statuses[at];
    return criterion.priority === 'must' ? { text: criterion.text, status } : [];
  });
  const those = (wanted: Status | 'to_ask', remark = ''): string[] =>
    musts.flatMap(({ text, status }) => (status === wanted ? text + remark : []));
  const lacking = [
    ...those('contradicted'),
    ...those('not_stated'),
    ...those('partial', ' (partly)'),
    ...those('to_ask', ' (to ask)'),
  ];
  return (
    <span className={styles.lacks} title={lacking.join('\n')}>
      {lacking.join(' · ') || 'None'}
    </span>
  );
}
