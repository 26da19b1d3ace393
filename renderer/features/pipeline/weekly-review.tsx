import { Button, Modal, Stack, Text } from '@mantine/core';
import { useSuspenseQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../../backend/api.ts';
import { Row, Rows, Section } from '../../ui/layout.tsx';
import { Boundary } from '../../ui/states.tsx';
import { count, figure } from '../../ui/wording.ts';
import type { Tracked } from './shapes.ts';
import { headingOf } from './wording.ts';

interface Opening {
  onOpen(applicationId: string): void;
}

function Item({ application, advice, onOpen }: Opening & { application: Tracked; advice?: string }): ReactNode {
  const { id, job_title, stage_name, idle_days, sample } = application;
  const heading = headingOf(application);
  const facts = [job_title, stage_name, count(idle_days, 'day'), sample && 'Sample'];
  return (
    <Row title={advice ? `${heading}: ${advice.toLowerCase()}` : heading} detail={facts.filter(Boolean).join(' · ')}>
      <Button size="compact-xs" aria-label={`Open ${heading}`} onClick={() => onOpen(id)}>
        Open
      </Button>
    </Row>
  );
}

function Review({ onOpen }: Opening): ReactNode {
  const { summary, stale, first } = useSuspenseQuery(useApi().pipeline.weeklyReview.queryOptions()).data;
  const others = stale.filter(({ id }) => !first.some(({ application }) => application.id === id));
  const unlisted = summary.stale - first.length - others.length;
  return (
    <Stack gap="lg">
      <Text size="sm">
        {count(summary.open, 'application is', 'applications are')} open.{' '}
        {summary.stale === 0 ? 'Nothing needs chasing.' : `${count(summary.stale, 'has', 'have')} gone stale.`}
      </Text>
      {first.length > 0 && (
        <Section title="Do first">
          <Rows>
            {first.map((item) => (
              <Item key={item.application.id} {...item} onOpen={onOpen} />
            ))}
          </Rows>
        </Section>
      )}
      {others.length > 0 && (
        <Section title="Also stale" hint={unlisted > 0 && `The board has ${figure(unlisted)} more.`}>
          <Rows>
            {others.map((application) => (
              <Item key={application.id} application={application} onOpen={onOpen} />
            ))}
          </Rows>
        </Section>
      )}
    </Stack>
  );
}

export function WeeklyReview({ onOpen, onClose }: Opening & { onClose(): void }): ReactNode {
  return (
    <Modal opened onClose={onClose} title="Weekly review" size={560}>
      <Boundary>
        <Review onOpen={onOpen} />
      </Boundary>
    </Modal>
  );
}
