import { ActionIcon, Button, Group, Text, Title } from '@mantine/core';
import { IconArrowLeft, IconChevronDown, IconChevronUp, IconUserQuestion } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { Link, useLocation, useParams } from 'wouter';
import { useApi } from '../../backend/api.ts';
import type { TableRow } from '../../backend/shapes.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Bar } from '../../ui/layout.tsx';
import { labelOf, StandingTags } from '../../ui/screening.tsx';
import { Boundary, Empty, Working } from '../../ui/states.tsx';
import { figure } from '../../ui/wording.ts';
import { DecisionBar } from '../decisions/decision-bar.tsx';
import { PersonTools } from '../decisions/person-tools.tsx';
import { useOpenJob } from './job-context.tsx';

interface OneByOneProps {
  /** The path that a candidate's id follows. */
  path: string;
  back: { path: string; label: string };
  /** At the left of the decision bar. */
  tools?: ReactNode;
  /** `neighbours` are those whom a key can bring next, so that they can be fetched ahead. */
  children(person: TableRow, neighbours: string[]): ReactNode;
}

/** Works down the list one person at a time: who this is, where they stand in it, and the decision. */
export function OneByOne({ path, back, tools, children }: OneByOneProps): ReactNode {
  const { candidateId = '' } = useParams();
  const [, navigate] = useLocation();
  const { view, rows, list, applications, standingOf } = useOpenJob();
  // A link can lead to somebody far down a large library, who is on no page yet.
  const unlisted = useQuery(
    useApi().rankings.row.queryOptions(
      { ...view, candidateId },
      { enabled: !rows.has(candidateId), throwOnError: true },
    ),
  );
  const person = rows.get(candidateId) ?? (unlisted.isFetching ? undefined : unlisted.data);
  const index = list.ids.indexOf(candidateId);
  const [previous, next] = [list.ids[index - 1], list.ids[index + 1]];
  const reason = applications.get(candidateId)?.reason;

  const show = (id: string | undefined): void => void (id && navigate(`${path}/${id}`, { replace: true }));
  const follow = useEffectEvent(list.setCursor);
  useEffect(() => follow(candidateId), [candidateId]);
  useCommands('List', [
    { id: 'next', label: 'Next person', keys: ['j', 'arrowdown'], repeats: true, run: () => show(next) },
    { id: 'previous', label: 'Previous person', keys: ['k', 'arrowup'], repeats: true, run: () => show(previous) },
    { id: 'back', label: back.label, keys: ['escape'], run: () => navigate(back.path) },
  ]);

  if (!person && unlisted.isFetching) return <Working title="Finding their place" />;
  if (!person) {
    const leave = (
      <Button component={Link} href={back.path}>
        {back.label}
      </Button>
    );
    return <Empty icon={IconUserQuestion} title="That person is not in this job" action={leave} />;
  }
  return (
    <>
      <Bar edge="top">
        <ActionIcon component={Link} href={back.path} aria-label={back.label} ml={-6}>
          <IconArrowLeft size={16} />
        </ActionIcon>
        <Group gap={10} flex={1} miw={0} wrap="nowrap" aria-live="polite">
          <Title order={2} fz="md" className="one-line" flex="0 0 auto" maw="60%">
            {labelOf(person)}
          </Title>
          <Text size="sm" c="dimmed" truncate>
            {person.title}
          </Text>
          <StandingTags {...standingOf(candidateId)} />
          {reason && (
            <Text size="xs" c="dimmed" truncate>
              {reason}
            </Text>
          )}
        </Group>
        <Text size="xs" c="dimmed" className="figures" px={6} flex="none">
          {index < 0
            ? `Rank ${figure(person.rank)}`
            : `${figure(index + 1)} of ${figure(list.ids.length)}${list.showMore ? '+' : ''}`}
        </Text>
        <ActionIcon
          variant="default"
          data-repeats
          aria-label="Previous person"
          disabled={!previous}
          onClick={() => show(previous)}
        >
          <IconChevronUp size={16} />
        </ActionIcon>
        <ActionIcon variant="default" data-repeats aria-label="Next person" disabled={!next} onClick={() => show(next)}>
          <IconChevronDown size={16} />
        </ActionIcon>
      </Bar>
      <Group flex={1} mih={0} gap={0} align="stretch" wrap="nowrap" data-needs-room>
        <Boundary key={candidateId}>
          {children(
            person,
            [next, previous].flatMap((id) => id ?? []),
          )}
        </Boundary>
      </Group>
      <Bar edge="bottom">
        <Group gap={6} flex={1} wrap="nowrap">
          {tools}
        </Group>
        <PersonTools person={person} />
        <span style={{ width: 8 }} />
        <DecisionBar people={[person]} onDecided={() => show(next)} onUndone={show} />
      </Bar>
    </>
  );
}
