import { Button, Text } from '@mantine/core';
import { IconArrowRight, IconListCheck } from '@tabler/icons-react';
import { useSuspenseQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { isLeftForCall } from '../../../common/list/left-for-call.ts';
import { useApi } from '../../backend/api.ts';
import type { MustHaveCost } from '../../backend/shapes.ts';
import { Page, Row, Rows, Section } from '../../ui/layout.tsx';
import { LongList } from '../../ui/long-list.tsx';
import { Meter } from '../../ui/meter.tsx';
import { NameLink } from '../../ui/name-link.tsx';
import { labelOf, Score, STATUSES, StandingTags, StatusMark } from '../../ui/screening.tsx';
import { Empty } from '../../ui/states.tsx';
import { count, figure, people } from '../../ui/wording.ts';
import { useDraft } from '../criteria/draft.ts';
import { useOpenJob } from '../job/job-context.tsx';

function OneShort({ criterion, lackingOnlyThis, oneShort }: MustHaveCost): ReactNode {
  const [, navigate] = useLocation();
  const { table, standingOf } = useOpenJob();
  const draft = useDraft();
  const column = table.criteria.findIndex(({ id }) => id === criterion.id);
  const theBest = lackingOnlyThis > oneShort.length ? ` These are the best ${figure(oneShort.length)}.` : '';
  const hasMoreToAsk = oneShort.some(({ statuses }) =>
    table.criteria.some(
      (other, at) => at !== column && other.priority === 'must' && isLeftForCall(other, statuses[at]),
    ),
  );
  const toAsk = hasMoreToAsk ? ', and what only a call can settle' : '';

  function relax(): void {
    draft.edit(criterion.id, { priority: 'nice', knockout: false });
    navigate('/criteria');
  }

  return (
    <Section
      title={criterion.text}
      hint={`${people(lackingOnlyThis)} would meet every must-have but for this one${toAsk}.${theBest} The second score is theirs without it.`}
      action={<Button onClick={relax}>Try it as nice to have</Button>}
    >
      <LongList items={oneShort} first={5}>
        {(person) => {
          const status = person.statuses[column] ?? 'not_stated';
          return (
            <Row
              key={person.id}
              icon={<StatusMark status={status} />}
              title={<NameLink to={`/review/${person.id}`}>{labelOf(person)}</NameLink>}
              detail={[STATUSES[status].label, person.title].filter(Boolean).join(' · ')}
            >
              <StandingTags {...standingOf(person.id)} />
              <Score {...person} />
              <IconArrowRight size={14} className="quiet" role="img" aria-label="Without it" />
              <Score {...person} {...person.without} />
            </Row>
          );
        }}
      </LongList>
    </Section>
  );
}

export function MissingScreen(): ReactNode {
  const { view, table } = useOpenJob();
  const { data: costs } = useSuspenseQuery(useApi().rankings.nearMisses.queryOptions(view));
  if (costs.length === 0) {
    return (
      <Empty
        icon={IconListCheck}
        title="This job has no must-haves"
        action={
          <Button component={Link} href="/criteria">
            Open the criteria
          </Button>
        }
      >
        So nobody is held back by one.
      </Empty>
    );
  }
  const everybody = table.size;
  const costly = costs.filter(({ oneShort }) => oneShort.length > 0);
  return (
    <Page label="Who am I missing?">
      <Section
        title="What each must-have costs"
        hint={
          costly.length > 0
            ? 'A resume that is silent on something is not a no. Those who are one short may be worth a call.'
            : 'Nobody is exactly one must-have short.'
        }
      >
        <Rows>
          {costs.map(({ criterion, lacking, lackingOnlyThis }) => (
            <Row key={criterion.id} title={criterion.text}>
              <Meter value={lackingOnlyThis} partly={lacking - lackingOnlyThis} outOf={everybody} width={96} />
              <Text size="xs" c="dimmed" w={150} ta="right" className="figures">
                {figure(lacking)} of {figure(everybody)} do not show it
              </Text>
              <Text size="xs" fw={500} w={104} ta="right" className="figures">
                {lackingOnlyThis > 0 && count(lackingOnlyThis, 'lacks only this', 'lack only this')}
              </Text>
            </Row>
          ))}
        </Rows>
      </Section>
      {costly.map((cost) => (
        <OneShort key={cost.criterion.id} {...cost} />
      ))}
    </Page>
  );
}
