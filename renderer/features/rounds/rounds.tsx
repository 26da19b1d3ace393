import { Button } from '@mantine/core';
import { IconPhone } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { useApi } from '../../backend/api.ts';
import type { TableRow } from '../../backend/shapes.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Key } from '../../ui/key.tsx';
import { Page, Row, Rows, Section } from '../../ui/layout.tsx';
import { LongList } from '../../ui/long-list.tsx';
import { NameLink } from '../../ui/name-link.tsx';
import { DecisionTag, labelOf, PRIORITIES, Score } from '../../ui/screening.tsx';
import { Tag } from '../../ui/tones.tsx';
import { day, figure, people } from '../../ui/wording.ts';
import { useOpenJob } from '../job/job-context.tsx';
import { EditRounds } from './edit-rounds.tsx';
import { Funnel } from './funnel.tsx';
import { NextRound } from './next-round.tsx';
import { AdviceTag } from './recommendation.tsx';

function OwnCriteria(): ReactNode {
  const { job, view, isOpen } = useOpenJob();
  const own = job.criteria.filter(({ round }) => round === view.roundId);
  if (view.roundId === job.rounds[0]?.id) return null;
  return (
    <Section
      title="Criteria added in this round"
      hint={own.length === 0 && 'None yet. They would count from here on, beside the job’s own.'}
      action={
        isOpen && (
          <Button component={Link} href="/criteria">
            Add a criterion
          </Button>
        )
      }
    >
      {own.length > 0 && (
        <Rows>
          {own.map(({ id, text, priority }) => (
            <Row key={id} title={text}>
              <Tag>{PRIORITIES.find((known) => known.priority === priority)?.label}</Tag>
            </Row>
          ))}
        </Rows>
      )}
    </Section>
  );
}

function Entrant({ person, advised }: { person: TableRow; advised: boolean }): ReactNode {
  const { view, decisions } = useOpenJob();
  const sheet = useQuery(
    useApi().rankings.callSheet.queryOptions({ ...view, candidateId: person.id }, { enabled: advised }),
  );
  const recommendation = advised ? sheet.data?.recommendation : undefined;
  const decided = decisions.get(person.id);
  return (
    <Row
      icon={
        <span className="quiet figures" style={{ minWidth: 18 }}>
          {figure(person.rank)}
        </span>
      }
      title={<NameLink to={`/review/${person.id}`}>{labelOf(person)}</NameLink>}
      detail={recommendation?.summary ?? person.title}
    >
      {decided && <DecisionTag {...decided} />}
      {recommendation && <AdviceTag {...recommendation} />}
      <Score {...person} />
      <Button
        component={Link}
        href={`/rounds/${person.id}`}
        flex="none"
        leftSection={<IconPhone size={14} />}
        aria-label={`Call sheet for ${labelOf(person)}`}
      >
        Call sheet
      </Button>
    </Row>
  );
}

export function RoundsScreen(): ReactNode {
  const [, navigate] = useLocation();
  const { job, round, table, list, isOpen } = useOpenJob();
  const [dialog, setDialog] = useState<'next' | 'edit' | null>(null);
  const close = (): void => setDialog(null);
  const next = job.rounds[job.rounds.findIndex(({ id }) => id === job.round_id) + 1];
  const isLast = isOpen && !next;
  const canAdvance = isOpen && next !== undefined && table.rows.length > 0;
  useCommands('Rounds', [
    {
      id: 'next-round',
      label: 'Begin the next round',
      keys: ['g'],
      disabled: !canAdvance,
      run: () => setDialog('next'),
    },
    {
      id: 'call-sheets',
      label: 'Open the call sheets',
      keys: ['q', 'enter'],
      disabled: !list.cursor,
      run: () => navigate(`/rounds/${list.cursor}`),
    },
    { id: 'edit-rounds', label: 'Change the rounds', run: () => setDialog('edit') },
  ]);

  const actions = (
    <>
      <Button onClick={() => setDialog('edit')}>Change rounds</Button>
      {canAdvance && (
        <Button variant="filled" rightSection={<Key name="g" hint />} onClick={() => setDialog('next')}>
          Next round
        </Button>
      )}
    </>
  );
  const frozen =
    round?.size && round.started_at
      ? `The list was frozen on ${day(round.started_at)}.`
      : 'Everybody in the job’s folders.';
  return (
    <Page label="Rounds">
      <Section title="Rounds" action={actions}>
        <Funnel />
      </Section>
      <OwnCriteria />
      <Section
        title={`${round?.name}: ${people(table.rows.length)}`}
        hint={isLast ? `${frozen} A recommendation is advice: you decide.` : frozen}
      >
        {table.rows.length > 0 && (
          <LongList items={table.rows}>
            {(person) => <Entrant key={person.id} person={person} advised={isLast} />}
          </LongList>
        )}
      </Section>
      {dialog === 'next' && next && <NextRound name={next.name} onClose={close} />}
      {dialog === 'edit' && <EditRounds onClose={close} />}
    </Page>
  );
}
