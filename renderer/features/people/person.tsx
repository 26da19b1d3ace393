import { Button, CopyButton, Group, Text } from '@mantine/core';
import { IconCheck, IconFileText, IconMail, IconPhone, type TablerIcon } from '@tabler/icons-react';
import { useSuspenseQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { useApi } from '../../backend/api.ts';
import { useDownloadOriginal } from '../../backend/download.ts';
import type { Person } from '../../backend/shapes.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Page, Row, Rows, ScreenHeader, Section } from '../../ui/layout.tsx';
import { labelOfCandidate } from '../../ui/screening.tsx';
import { Boundary } from '../../ui/states.tsx';
import { Tag } from '../../ui/tones.tsx';
import { day, fileName } from '../../ui/wording.ts';
import { Duplicates } from '../library/duplicates.tsx';
import { PersonData } from '../privacy/person-data.tsx';
import { OtherJobs } from './other-jobs.tsx';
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
  const { data: person } = useSuspenseQuery(useApi().people.get.queryOptions({ candidateId }));
  const original = useDownloadOriginal();
  useCommands('Person', [{ id: 'back', label: 'Back', keys: ['escape'], run: () => history.back() }]);

  return (
    <>
      <ScreenHeader title={labelOfCandidate(person)}>
        <Text size="sm" c="dimmed" truncate flex={1}>
          {person.latest_title}
        </Text>
        <Tag>{person.id}</Tag>
        <PersonData person={person} />
      </ScreenHeader>
      <Page label="Person">
        <Section title="Contacts">
          <Contacts {...person} />
        </Section>
        <Boundary>
          <Duplicates of={person.id} />
        </Boundary>
        <OtherJobs candidateId={person.id} />
        <Section title="Resumes">
          <Rows>
            {person.documents.map(({ hash, file, dated }, index) => (
              <Row key={hash} icon={<IconFileText size={18} className="quiet" />} title={fileName(file)} detail={file}>
                {index === 0 && person.documents.length > 1 && <Tag tone="accent">Newest, and scored</Tag>}
                <span className="quiet figures">{day(dated)}</span>
                <Button onClick={() => original.mutate({ hash, name: fileName(file) })}>Save a copy</Button>
              </Row>
            ))}
          </Rows>
        </Section>
        <Section title="History">
          <Timeline person={person} />
        </Section>
      </Page>
    </>
  );
}
