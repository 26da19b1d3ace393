import { Button, Group } from '@mantine/core';
import { IconCalendarQuestion } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Review } from '../../backend/shapes.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Quote } from '../../ui/evidence.tsx';
import { Key } from '../../ui/key.tsx';
import { Section } from '../../ui/layout.tsx';
import { DEGREES } from '../../ui/screening.tsx';
import { Tag } from '../../ui/tones.tsx';
import { count, fileName, month } from '../../ui/wording.ts';
import { useOpenJob } from '../job/job-context.tsx';
import { CorrectDetails } from './corrections.tsx';
import styles from './review.module.css';

function Fact({ label, corrected, children }: { label: string; corrected?: boolean; children: ReactNode }): ReactNode {
  return (
    <>
      <dt>{label}</dt>
      <dd>
        {children ?? <span className="quiet">Not stated</span>}
        {corrected && <span className="quiet"> · set by you</span>}
      </dd>
    </>
  );
}

function periodOf({ start, end, current }: Review['roles'][number]): string {
  return [start && month(start), current ? 'now' : end && month(end)].filter(Boolean).join(' to ') || 'No dates';
}

function DoubtedYears({ years, onCorrect }: { years: number | null; onCorrect(): void }): ReactNode {
  return (
    <Group gap="4px 8px">
      {years !== null && <span>At least {years.toFixed(1)} years</span>}
      <Tag tone="warn" icon={IconCalendarQuestion}>
        Dates could not be read
      </Tag>
      <Button size="compact-xs" onClick={onCorrect}>
        Enter the years
      </Button>
    </Group>
  );
}

function HiddenText({ hiddenText }: Review): ReactNode {
  const { blind } = useOpenJob().view;
  if (hiddenText.length === 0) return null;
  return (
    <Section title="Hidden text" hint="A reader cannot see it on the page. It neither earned nor cost points.">
      {blind ? (
        <span className="quiet">{count(hiddenText.length, 'passage')}, not shown in blind mode.</span>
      ) : (
        <Quote>{hiddenText.join(' … ')}</Quote>
      )}
    </Section>
  );
}

/** What was read of the person, so that a misreading can be seen and put right. */
export function Background({ review }: { review: Review }): ReactNode {
  const { title, years, degree, roles, file, corrections, areDatesInDoubt } = review;
  const [correcting, setCorrecting] = useState<'all' | 'years' | null>(null);
  const correct = (): void => setCorrecting('all');
  useCommands('Review', [
    { id: 'correct-details', label: 'Correct name, title, years or degree', keys: ['d'], run: correct },
  ]);
  const action = (
    <Button size="compact-xs" rightSection={<Key name="d" hint />} onClick={correct}>
      Correct
    </Button>
  );
  return (
    <>
      <Section title="What was read" action={action}>
        <dl className={styles.facts}>
          <Fact label="Latest title" corrected={'latest_title' in corrections}>
            {title}
          </Fact>
          <Fact label="Experience" corrected={'years_experience' in corrections}>
            {areDatesInDoubt ? (
              <DoubtedYears years={years} onCorrect={() => setCorrecting('years')} />
            ) : years === null ? null : (
              `${years.toFixed(1)} years`
            )}
          </Fact>
          <Fact label="Highest degree" corrected={'highest_degree' in corrections}>
            {DEGREES.find(({ value }) => value === degree)?.label}
          </Fact>
          {roles.map((role) => (
            <Fact key={JSON.stringify(role)} label={periodOf(role)}>
              {[role.title, role.employer].filter(Boolean).join(', ') || null}
            </Fact>
          ))}
          {file && (
            <Fact label="File">
              <span title={file}>{fileName(file)}</span>
            </Fact>
          )}
        </dl>
      </Section>
      <HiddenText {...review} />
      {correcting && (
        <CorrectDetails review={review} atYears={correcting === 'years'} onClose={() => setCorrecting(null)} />
      )}
    </>
  );
}
