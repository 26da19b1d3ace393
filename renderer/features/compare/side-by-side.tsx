import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Comparison, Criterion, Review } from '../../backend/shapes.ts';
import { Proof } from '../../ui/evidence.tsx';
import { Pane } from '../../ui/layout.tsx';
import { NameLink } from '../../ui/name-link.tsx';
import { byPriority, labelOf, Score, StandingTags, StatusMark } from '../../ui/screening.tsx';
import { figure } from '../../ui/wording.ts';
import { useOpenJob } from '../job/job-context.tsx';
import styles from './compare.module.css';

const NARROWEST_COLUMN = 168;

function PersonHead(person: Review): ReactNode {
  const { standingOf } = useOpenJob();
  return (
    <th scope="col">
      <div className="one-line">
        <span className="quiet figures">{figure(person.rank)}. </span>
        <NameLink to={`/review/${person.id}`}>{labelOf(person)}</NameLink>
      </div>
      <Text size="xs" c="dimmed" truncate>
        {[person.years !== null && `${person.years.toFixed(1)} years`, person.title].filter(Boolean).join(' · ')}
      </Text>
      <div className={styles.standing}>
        <StandingTags {...standingOf(person.id)} />
        <Score {...person} />
      </div>
    </th>
  );
}

function CriterionRow({ criterion, people }: { criterion: Criterion; people: Review[] }): ReactNode {
  return (
    <tr>
      <th scope="row">{criterion.text}</th>
      {people.map(({ id, evidence, given }) => {
        const found = evidence.find(({ criterionId }) => criterionId === criterion.id);
        return (
          <td key={id}>
            {!found && (
              <Text size="xs" c="dimmed">
                Counts from a later round
              </Text>
            )}
            {found && (
              <div className={styles.finding}>
                <StatusMark status={found.status} />
                {found.status === 'not_stated' && found.via === null && !found.reason && (
                  <Text size="xs" c="dimmed" aria-hidden>
                    Not stated
                  </Text>
                )}
                <Proof evidence={found} given={given} />
              </div>
            )}
          </td>
        );
      })}
    </tr>
  );
}

export function SideBySide({ criteria, people }: Comparison): ReactNode {
  return (
    <Pane label="Comparison">
      <table className={styles.table} style={{ minWidth: NARROWEST_COLUMN * (people.length + 1) }}>
        <thead>
          <tr>
            <td />
            {people.map((person) => (
              <PersonHead key={person.id} {...person} />
            ))}
          </tr>
        </thead>
        {byPriority(criteria).map((group) => (
          <tbody key={group.heading}>
            <tr className={styles.heading}>
              <th scope="rowgroup" colSpan={people.length + 1}>
                {group.heading}
              </th>
            </tr>
            {group.criteria.map((criterion) => (
              <CriterionRow key={criterion.id} criterion={criterion} people={people} />
            ))}
          </tbody>
        ))}
      </table>
    </Pane>
  );
}
