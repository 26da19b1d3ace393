import { IconBriefcase, IconFlask } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Person } from '../../backend/shapes.ts';
import { Row, Section } from '../../ui/layout.tsx';
import { LongList } from '../../ui/long-list.tsx';
import { NameLink } from '../../ui/name-link.tsx';
import { Score, StandingTags } from '../../ui/screening.tsx';

/** Where the person stands in each job. */
export function Standings({ applications }: Person): ReactNode {
  if (applications.length === 0) return null;
  return (
    <Section title="Jobs">
      <LongList items={applications} first={5}>
        {({ job_id, job_title, sample, score, verdict, ...standing }) => {
          const Icon = sample ? IconFlask : IconBriefcase;
          const title = sample ? `${job_title} (sample)` : <NameLink to={`~/jobs/${job_id}`}>{job_title}</NameLink>;
          return (
            <Row key={job_id} icon={<Icon size={18} className="quiet" />} title={title}>
              <StandingTags {...standing} />
              {score !== null && verdict && <Score score={score} verdict={verdict} />}
            </Row>
          );
        }}
      </LongList>
    </Section>
  );
}
