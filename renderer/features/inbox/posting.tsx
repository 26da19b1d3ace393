import { Anchor, Stack, Text, Title } from '@mantine/core';
import { IconCircleX, IconFlag, IconId } from '@tabler/icons-react';
import { useSuspenseQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../../backend/api.ts';
import type { Fit } from '../../backend/shapes.ts';
import { Choices } from '../../ui/choices.tsx';
import { Proof } from '../../ui/evidence.tsx';
import { Section } from '../../ui/layout.tsx';
import { Score, StatusMark } from '../../ui/screening.tsx';
import { Notice } from '../../ui/tones.tsx';
import { day } from '../../ui/wording.ts';
import styles from './inbox.module.css';

function Findings({ title, findings }: { title: string; findings: Fit['direct'] }): ReactNode {
  if (findings.length === 0) return null;
  return (
    <Choices title={title}>
      {findings.map((finding) => (
        <li key={finding.criterionId} className={styles.finding}>
          <StatusMark status={finding.status} />
          <span>
            {finding.criterion} {finding.priority === 'must' && <small className="quiet">Must-have</small>}
          </span>
          <Proof evidence={finding} />
        </li>
      ))}
    </Choices>
  );
}

function FitInFull({ blockers, redFlags, authorisation, direct, adjacent, gaps }: Fit): ReactNode {
  return (
    <>
      {(blockers.length + redFlags.length > 0 || authorisation) && (
        <Stack gap={6}>
          {blockers.map((blocker) => (
            <Notice key={blocker} tone="bad" icon={IconCircleX}>
              {blocker}
            </Notice>
          ))}
          {redFlags.map(({ sentence, reason }) => (
            <Notice key={sentence + reason} tone="warn" icon={IconFlag}>
              “{sentence}” {reason}
            </Notice>
          ))}
          {authorisation && <Notice icon={IconId}>“{authorisation}”</Notice>}
        </Stack>
      )}
      <Findings title="Direct: your resume shows it" findings={direct} />
      <Findings title="Adjacent: it shows something near" findings={adjacent} />
      <Findings title="Gaps" findings={gaps} />
    </>
  );
}

export function PostingInFull({ id }: { id: string }): ReactNode {
  const { data } = useSuspenseQuery(useApi().inbox.get.queryOptions({ postingId: id }));
  const { title, company, location, address, added_at, vanished_at, text, fit } = data;
  return (
    <>
      <Stack gap={4} align="flex-start">
        <Title order={2} fz="lg">
          {title}
        </Title>
        <Text size="sm" c="dimmed">
          {[company, location, `added ${day(added_at)}`].filter(Boolean).join(' · ')}
        </Text>
        {address && (
          <Anchor href={address} target="_blank" rel="noreferrer" size="sm" className="one-line" maw="100%">
            {address}
          </Anchor>
        )}
        {fit && <Score {...fit} />}
      </Stack>
      {vanished_at && <Notice tone="warn">No longer listed since {day(vanished_at)}. Its text is kept.</Notice>}
      {fit ? <FitInFull {...fit} /> : <Notice>This posting names no requirement, so it has no score.</Notice>}
      <Section title="The posting">
        <p className={styles.text}>{text}</p>
      </Section>
    </>
  );
}
