import { Button } from '@mantine/core';
import { useQuery, useSuspenseQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useLocation, useParams } from 'wouter';
import { useApi } from '../../backend/api.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Key } from '../../ui/key.tsx';
import { Aside, Page, Section } from '../../ui/layout.tsx';
import { FactQuestions } from '../facts/fact-questions.tsx';
import { KnownFacts } from '../facts/known-facts.tsx';
import { useOpenJob } from '../job/job-context.tsx';
import { OneByOne } from '../job/one-by-one.tsx';
import { Contacts } from '../people/person.tsx';
import { Standing } from '../review/standing.tsx';
import { Questions } from './questions.tsx';
import { Recommendation } from './recommendation.tsx';

function Sheet({ candidateId }: { candidateId: string }): ReactNode {
  const api = useApi();
  const { job, view, applications } = useOpenJob();
  const { data: sheet } = useSuspenseQuery(api.rankings.callSheet.queryOptions({ ...view, candidateId }));
  const { data: person } = useQuery(api.people.get.queryOptions({ candidateId }, { enabled: !view.blind }));
  return (
    <>
      <Page label="Questions">
        <FactQuestions candidateId={candidateId} />
        <Section
          title="Questions to ask"
          hint="Made from this person’s own gaps and claims. An answer counts as evidence, marked “said on call”."
        >
          <Questions {...sheet} />
        </Section>
      </Page>
      <Aside label="Standing" width={340}>
        <Standing review={sheet.review} />
        {person && !view.blind && <Contacts {...person} />}
        <Recommendation
          advised={sheet.recommendation}
          isFinal={(applications.get(candidateId)?.round_id ?? job.firstStanding.stage) === job.rounds.at(-1)?.id}
        />
        <KnownFacts candidateId={candidateId} />
      </Aside>
    </>
  );
}

export function CallSheetScreen(): ReactNode {
  const { candidateId } = useParams();
  const [, navigate] = useLocation();
  const resume = `/review/${candidateId}`;
  useCommands('Call sheet', [{ id: 'resume', label: 'Open the resume', keys: ['q'], run: () => navigate(resume) }]);
  const tools = (
    <Button component={Link} href={resume} rightSection={<Key name="q" hint />}>
      Resume
    </Button>
  );
  return (
    <OneByOne path="/rounds" back={{ path: '/rounds', label: 'Back to the rounds' }} tools={tools}>
      {({ id }) => <Sheet candidateId={id} />}
    </OneByOne>
  );
}
