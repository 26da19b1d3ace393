import { Button } from '@mantine/core';
import { IconBriefcase } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../../backend/api.ts';
import type { Fit } from '../../backend/shapes.ts';
import { Row, Section } from '../../ui/layout.tsx';
import { LongList } from '../../ui/long-list.tsx';
import { NameLink } from '../../ui/name-link.tsx';
import { Score } from '../../ui/screening.tsx';
import { useConfirmation } from '../decisions/undo.ts';

const NAMED = 4;

function named(findings: Fit['direct']): string {
  const names = findings.slice(0, NAMED).map(({ criterion }) => criterion);
  return [...names, ...(findings.length > NAMED ? [`and ${findings.length - NAMED} more`] : [])].join('; ');
}

function FitSummary({ blockers, direct, adjacent, gaps }: Fit): ReactNode {
  const lines = [
    ['Blocker', blockers.join(' ')],
    ['Direct', named(direct.filter(({ status }) => status === 'met'))],
    ['Adjacent', named(adjacent)],
    ['Gaps', named(gaps.filter(({ priority }) => priority === 'must'))],
  ];
  return lines.map(
    ([label, text]) =>
      text && (
        <div key={label} className="one-line" title={text}>
          <b>{label}:</b> {text}
        </div>
      ),
  );
}

export function OtherJobs({ candidateId }: { candidateId: string }): ReactNode {
  const api = useApi();
  const confirm = useConfirmation();
  const jobs = useQuery(api.people.otherJobs.queryOptions({ candidateId })).data ?? [];
  const add = useMutation(api.decisions.add.mutationOptions({ onSuccess: (id) => confirm('Added to the job', id) }));
  if (jobs.length === 0) return null;
  return (
    <Section title="Best open jobs" hint="They have not been ranked for these. The score is on words alone.">
      <LongList items={jobs} first={5}>
        {(job) => (
          <Row
            key={job.jobId}
            icon={<IconBriefcase size={18} className="quiet" />}
            title={
              <NameLink to={`/jobs/${job.jobId}`}>{[job.title, job.company].filter(Boolean).join(' at ')}</NameLink>
            }
            detail={<FitSummary {...job.fit} />}
          >
            <Score {...job.fit} />
            <Button onClick={() => add.mutate({ jobId: job.jobId, candidateIds: [candidateId] })}>
              Add to this job
            </Button>
          </Row>
        )}
      </LongList>
    </Section>
  );
}
