import { ActionIcon, Text, Title } from '@mantine/core';
import { IconArrowLeft } from '@tabler/icons-react';
import { useSuspenseQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useLocation, useParams } from 'wouter';
import { useApi } from '../../backend/api.ts';
import type { Criterion, Review } from '../../backend/shapes.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Proof } from '../../ui/evidence.tsx';
import { Bar, Pane } from '../../ui/layout.tsx';
import { NameLink } from '../../ui/name-link.tsx';
import { byPriority, DecisionTag, labelOf, Score, StatusMark } from '../../ui/screening.tsx';
import { people as countPeople, figure } from '../../ui/wording.ts';
import { useDesk, useSaidOnCall } from '../job/desk.tsx';
import styles from './compare.module.css';

function PersonHead(person: Review): ReactNode {
  const decided = useDesk().decisions.get(person.id);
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
        <Score {...person} />
        {decided && <DecisionTag {...decided} />}
      </div>
    </th>
  );
}

function CriterionRow({ criterion, people }: { criterion: Criterion; people: Review[] }): ReactNode {
  const saidOnCall = useSaidOnCall();
  return (
    <tr>
      <th scope="row">{criterion.text}</th>
      {people.map(({ id, evidence }) => {
        const found = evidence.find(({ criterionId }) => criterionId === criterion.id);
        return (
          <td key={id}>
            {found && (
              <div className={styles.finding}>
                <StatusMark status={found.status} />
                {found.status === 'not_stated' && found.via === null && !found.reason && (
                  <Text size="xs" c="dimmed" aria-hidden>
                    Not stated
                  </Text>
                )}
                <Proof evidence={found} saidOnCall={saidOnCall(id, criterion)} />
              </div>
            )}
          </td>
        );
      })}
    </tr>
  );
}

export function CompareScreen(): ReactNode {
  const { candidateIds = '' } = useParams();
  const [, navigate] = useLocation();
  const { view } = useDesk();
  const { data } = useSuspenseQuery(
    useApi().rankings.compare.queryOptions({ ...view, candidateIds: candidateIds.split(',') }),
  );
  const { criteria, people, reasons } = data;
  useCommands('Compare', [{ id: 'back', label: 'Back to the ranking', keys: ['escape'], run: () => navigate('/') }]);

  return (
    <>
      <Bar edge="top">
        <ActionIcon component={Link} href="/" aria-label="Back to the ranking" ml={-6}>
          <IconArrowLeft size={16} />
        </ActionIcon>
        <Title order={2} fz="md">
          Comparing {countPeople(people.length)}
        </Title>
      </Bar>
      <Pane label="Comparison">
        <table className={styles.table} style={{ minWidth: 200 * (people.length + 1) }}>
          <thead>
            <tr>
              <td />
              {people.map((person) => (
                <PersonHead key={person.id} {...person} />
              ))}
            </tr>
          </thead>
          <tbody>
            <tr>
              <th scope="row">Why above the next</th>
              {people.map(({ id }, index) => (
                <td key={id}>
                  {reasons[index]?.map((reason) => (
                    <Text key={reason} size="xs" mb={4}>
                      {reason}
                    </Text>
                  ))}
                </td>
              ))}
            </tr>
          </tbody>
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
    </>
  );
}
