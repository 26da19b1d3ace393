import { ActionIcon, Button, Title } from '@mantine/core';
import { IconArrowLeft } from '@tabler/icons-react';
import { useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link, useLocation, useParams } from 'wouter';
import { useApi } from '../../backend/api.ts';
import type { Comparison, Review } from '../../backend/shapes.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Key } from '../../ui/key.tsx';
import { Bar, Page, Row, Rows, Section } from '../../ui/layout.tsx';
import { labelOf } from '../../ui/screening.tsx';
import { people as countPeople } from '../../ui/wording.ts';
import { useOpenJob } from '../job/job-context.tsx';
import { SideBySide } from './side-by-side.tsx';

/** The reasons call somebody who has no name by their id, so the heading gives it too. */
const calledOf = (person: Review): string =>
  person.file && !person.name ? `${labelOf(person)} (${person.id})` : labelOf(person);

function Reasons({ people, reasons }: Comparison): ReactNode {
  return (
    <Page label="Why this order">
      {people.map((above, index) => {
        const below = people[index + 1];
        return (
          below && (
            <Section key={above.id} title={`Why ${calledOf(above)} is above ${calledOf(below)}`}>
              <Rows>
                {reasons[index]?.map((reason) => (
                  <Row key={reason} title={reason} />
                ))}
              </Rows>
            </Section>
          )
        );
      })}
    </Page>
  );
}

export function CompareScreen(): ReactNode {
  const { candidateIds = '' } = useParams();
  const [, navigate] = useLocation();
  const { view } = useOpenJob();
  const { data: comparison } = useSuspenseQuery(
    useApi().rankings.compare.queryOptions({ ...view, candidateIds: candidateIds.split(',') }),
  );
  const [showsWhy, setShowsWhy] = useState(false);
  const other = { label: showsWhy ? 'Side by side' : 'Why this order', run: () => setShowsWhy(!showsWhy) };
  useCommands('Compare', [
    { id: 'why', keys: ['w'], ...other },
    { id: 'back', label: 'Back to the ranking', keys: ['escape'], run: () => navigate('/') },
  ]);

  return (
    <>
      <Bar edge="top">
        <ActionIcon component={Link} href="/" aria-label="Back to the ranking" ml={-6}>
          <IconArrowLeft size={16} />
        </ActionIcon>
        <Title order={2} fz="md" flex={1} data-needs-room>
          Comparing {countPeople(comparison.people.length)}
        </Title>
        <Button rightSection={<Key name="w" hint />} onClick={other.run}>
          {other.label}
        </Button>
      </Bar>
      {showsWhy ? <Reasons {...comparison} /> : <SideBySide {...comparison} />}
    </>
  );
}
