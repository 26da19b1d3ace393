import { Button } from '@mantine/core';
import { IconPhone } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { useApi } from '../../backend/api.ts';
import type { Round, TableRow } from '../../backend/shapes.ts';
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
import { type Leaver, membersOf } from './members.ts';
import { NextRound } from './next-round.tsx';
import { AdviceTag } from './recommendation.tsx';

function OwnCriteria({ roundId, onAdd }: { roundId: string; onAdd(): void }): ReactNode {
  const own = useOpenJob().job.criteria.filter(({ round }) => round === roundId);
  return (
    <Section
      title="Criteria added in this round"
      hint={own.length === 0 && 'None yet. They would count for those who reach it, beside the job’s own.'}
      action={<Button onClick={onAdd}>Add a criterion</Button>}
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

function Member({ person, advised, onCall }: { person: TableRow; advised: boolean; onCall(): void }): ReactNode {
  const { view, standingOf } = useOpenJob();
  const sheet = useQuery(
    useApi().rankings.callSheet.queryOptions({ ...view, candidateId: person.id }, { enabled: advised }),
  );
  const recommendation = advised ? sheet.data?.recommendation : undefined;
  const { decision, by } = standingOf(person.id);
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
      {decision && <DecisionTag decision={decision} by={by} />}
      {recommendation && <AdviceTag {...recommendation} />}
      <Score {...person} />
      <Button
        flex="none"
        leftSection={<IconPhone size={14} />}
        aria-label={`Call sheet for ${labelOf(person)}`}
        onClick={onCall}
      >
        Call sheet
      </Button>
    </Row>
  );
}

function PastMember({ person, decision, by, reason, left_on, left_for, scored }: Leaver): ReactNode {
  const where = decision === 'reject' ? day(left_on) : `To ${left_for}, ${day(left_on)}`;
  const version = scored?.criteria_version && `criteria version ${scored.criteria_version}`;
  return (
    <Row
      title={<NameLink to={`/review/${person.id}`}>{labelOf(person)}</NameLink>}
      detail={[where, version, reason].filter(Boolean).join(' · ')}
    >
      {decision && <DecisionTag decision={decision} by={by} />}
      {scored && <Score {...scored} />}
    </Row>
  );
}

export function RoundsScreen(): ReactNode {
  const [, navigate] = useLocation();
  const openJob = useOpenJob();
  const { job, list } = openJob;
  const [dialog, setDialog] = useState<'edit' | { from: Round; to: Round } | null>(null);
  const close = (): void => setDialog(null);
  // Away from a round's tab, it is the one from which a round is still to be begun.
  const due = job.rounds.find((_, at) => !job.rounds[at + 1]?.started_at);
  const round = job.rounds.find(({ id, started_at }) => id === list.stage && started_at) ?? due;
  const { here, others, left } = membersOf(openJob, round?.id ?? '');
  const next = job.rounds.find((_, at) => round && job.rounds[at - 1] === round);
  const askNext = round && next && here.length > 0 ? () => setDialog({ from: round, to: next }) : undefined;

  function openInRound(path: string): void {
    list.showStage(round?.id ?? null);
    navigate(path);
  }
  useCommands('Rounds', [
    {
      id: 'next-round',
      label: 'Move people to the next round',
      keys: ['g'],
      disabled: !askNext,
      run: () => askNext?.(),
    },
    {
      id: 'call-sheets',
      label: 'Open the call sheets',
      keys: ['q', 'enter'],
      disabled: here.length === 0,
      run: () => openInRound(`/rounds/${here[0]?.id}`),
    },
    { id: 'edit-rounds', label: 'Change the rounds', run: () => setDialog('edit') },
  ]);
  if (!round) return null;

  const actions = (
    <>
      <Button onClick={() => setDialog('edit')}>Change rounds</Button>
      {askNext && (
        <Button variant="filled" rightSection={<Key name="g" hint />} onClick={askNext}>
          Next round
        </Button>
      )}
    </>
  );
  const isFirst = round === job.rounds[0];
  const hint = [
    isFirst && 'Every new applicant starts here.',
    others > 0 && 'These are the best of them, and the Ranking has the rest.',
    next &&
      (next.started_at
        ? `Advance moves a person to ${next.name} at once.`
        : `Advance marks a person for ${next.name}.`),
    !next && 'A recommendation is advice: you decide.',
  ];
  return (
    <Page label="Rounds">
      <Section title="Rounds" action={actions}>
        <Funnel shown={round.id} />
      </Section>
      {!isFirst && <OwnCriteria roundId={round.id} onAdd={() => openInRound('/criteria')} />}
      <Section title={`${round.name}: ${people(here.length + others)}`} hint={hint.filter(Boolean).join(' ')}>
        {here.length > 0 && (
          <LongList items={here} first={left.length > 0 ? 8 : undefined}>
            {(person) => (
              <Member
                key={person.id}
                person={person}
                advised={!next}
                onCall={() => openInRound(`/rounds/${person.id}`)}
              />
            )}
          </LongList>
        )}
      </Section>
      {left.length > 0 && (
        <Section title={`Left this round: ${people(left.length)}`} hint="With the score that each had at that moment.">
          <LongList items={left}>{(leaver) => <PastMember key={leaver.person.id} {...leaver} />}</LongList>
        </Section>
      )}
      {dialog === 'edit' ? <EditRounds onClose={close} /> : dialog && <NextRound {...dialog} onClose={close} />}
    </Page>
  );
}
