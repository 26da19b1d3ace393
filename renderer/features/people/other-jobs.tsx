import { Button } from '@mantine/core';
import { IconBriefcase } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../../backend/api.ts';
import { Row, Section } from '../../ui/layout.tsx';
import { LongList } from '../../ui/long-list.tsx';
import { NameLink } from '../../ui/name-link.tsx';
import { Score } from '../../ui/screening.tsx';
import { useConfirmation } from '../decisions/undo.ts';

export function OtherJobs({ candidateId }: { candidateId: string }): ReactNode {
  const api = useApi();
  const confirm = useConfirmation();
  const jobs = useQuery(api.people.otherJobs.queryOptions({ candidateId })).data ?? [];
  const add = useMutation(api.search.addToJob.mutationOptions({ onSuccess: (id) => confirm('Added to the job', id) }));
  if (jobs.length === 0) return null;
  return (
    <Section
      title="Open jobs that they may fit"
      hint="They have not been ranked for these. The score is on words alone."
    >
      <LongList items={jobs} first={5}>
        {(job) => (
          <Row
            key={job.jobId}
            icon={<IconBriefcase size={18} className="quiet" />}
            title={<NameLink to={`/jobs/${job.jobId}`}>{job.title}</NameLink>}
          >
            <Score {...job} />
            <Button onClick={() => add.mutate({ jobId: job.jobId, candidateIds: [candidateId] })}>
              Add to this job
            </Button>
          </Row>
        )}
      </LongList>
    </Section>
  );
}
