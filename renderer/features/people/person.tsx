import { Button, CopyButton, Group, Text } from '@mantine/core';
import { IconCheck, IconMail, IconPhone, type TablerIcon } from '@tabler/icons-react';
import { useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useParams } from 'wouter';
import { useApi } from '../../backend/api.ts';
import type { Person } from '../../backend/shapes.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Page, ScreenHeader, Section } from '../../ui/layout.tsx';
import { labelOfCandidate } from '../../ui/screening.tsx';
import { Boundary } from '../../ui/states.tsx';
import { Tag } from '../../ui/tones.tsx';
import { Duplicates } from '../library/duplicates.tsx';
import { PersonData } from '../privacy/person-data.tsx';
import { CoverNotes } from './cover-notes.tsx';
import { OtherJobs } from './other-jobs.tsx';
import { Resumes } from './resumes.tsx';
import { Standings } from './standings.tsx';
import { Timeline } from './timeline.tsx';

function Contact({ icon: Icon, value }: { icon: TablerIcon; value: string }): ReactNode {
  return (
    <CopyButton value={value}>
      {({ copied, copy }) => (
        <Button title="Copy" leftSection={copied ? <IconCheck size={14} /> : <Icon size={14} />} onClick={copy}>
          {value}
        </Button>
      )}
    </CopyButton>
  );
}

export function Contacts({ emails, phones }: Person): ReactNode {
  return (
    <Group gap="xs">
      {emails.map((email) => (
        <Contact key={email} icon={IconMail} value={email} />
      ))}
      {phones.map((phone) => (
        <Contact key={phone} icon={IconPhone} value={phone} />
      ))}
      {emails.length + phones.length === 0 && <span className="quiet">Their resume gives no e-mail or phone.</span>}
    </Group>
  );
}

export function PersonScreen(): ReactNode {
  const { candidateId = '' } = useParams();
  const { data: person, error, isFetching } = useSuspenseQuery(useApi().people.get.queryOptions({ candidateId }));
  useCommands('Person', [{ id: 'back', label: 'Back', keys: ['escape'], run: () => history.back() }]);
  const [isErasing, setErasing] = useState(false);
  // They may have been erased elsewhere since the page was fetched. An erasure from here first says what it left.
  if (error && !isFetching && !isErasing) throw error;

  return (
    <>
      <ScreenHeader title={labelOfCandidate(person)}>
        <Text size="sm" c="dimmed" truncate flex={1}>
          {person.latest_title}
        </Text>
        <Tag>{person.id}</Tag>
        <PersonData person={person} isErasing={isErasing} setErasing={setErasing} />
      </ScreenHeader>
      <Page label="Person">
        <Section title="Contacts">
          <Contacts {...person} />
        </Section>
        <Boundary>
          <Duplicates of={person.id} />
        </Boundary>
        <Standings {...person} />
        <OtherJobs candidateId={person.id} />
        <Resumes person={person} />
        <CoverNotes candidateId={person.id} />
        <Section title="History">
          <Timeline person={person} />
        </Section>
      </Page>
    </>
  );
}
