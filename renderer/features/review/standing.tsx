import { Group, Stack, Text } from '@mantine/core';
import { IconFlag, IconHandStop, IconHistory, IconNote } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Review } from '../../backend/shapes.ts';
import { Section } from '../../ui/layout.tsx';
import { Meter } from '../../ui/meter.tsx';
import { VERDICTS } from '../../ui/screening.tsx';
import { Notice, Tag } from '../../ui/tones.tsx';
import { figure } from '../../ui/wording.ts';
import { mustHaves } from '../job/arrangement.ts';
import { useOpenJob } from '../job/job-context.tsx';
import { ClientSaid } from '../pack/client-view.tsx';
import { describeSeen } from '../ranking/cells.tsx';

/** The score, and whatever should be known before deciding. */
export function Standing({ review }: { review: Review }): ReactNode {
  const { applications, seenBefore, view } = useOpenJob();
  const { label, tone } = VERDICTS[review.verdict];
  const musts = mustHaves(review, review);
  const seen = seenBefore.get(review.id);
  const notes = new Set(applications.get(review.id)?.notes);
  return (
    <Stack gap={6}>
      <Group gap={10} wrap="nowrap">
        <Text fz={22} fw={600} lh={1.2} className="figures">
          {review.score.toFixed(1)}
        </Text>
        <Tag tone={tone}>{label}</Tag>
        <Text size="xs" c="dimmed" ml="auto">
          Rank {figure(review.rank)}
          {musts.outOf > 0 && ` · ${musts.met} of ${musts.outOf} must-haves`}
        </Text>
      </Group>
      <ClientSaid view={applications.get(review.id)?.client_view} blind={view.blind} />
      {review.blockers.map((blocker) => (
        <Notice key={blocker} tone="bad" icon={IconHandStop}>
          {blocker}
        </Notice>
      ))}
      {review.flags.map((flag) => (
        <Notice key={flag} tone="warn" icon={IconFlag}>
          {flag}
        </Notice>
      ))}
      {seen && <Notice icon={IconHistory}>{describeSeen(seen)}</Notice>}
      {[...notes].map((note) => (
        <Notice key={note} icon={IconNote}>
          {view.blind ? 'A note, not shown in blind mode.' : note}
        </Notice>
      ))}
    </Stack>
  );
}

export function ScoreParts({ review: { parts, confidence } }: { review: Review }): ReactNode {
  return (
    <Section title="How the score adds up">
      <Stack gap={6}>
        {parts.map(({ label, points, outOf }) => (
          <Group key={label} gap={10} wrap="nowrap" fz="xs">
            <span style={{ flex: 1 }}>{label}</span>
            {outOf > 0 && <Meter value={points} outOf={outOf} width={56} />}
            <Text span inherit w={76} ta="right" flex="none" className="figures">
              {points.toFixed(1)}
              {outOf > 0 && <span className="quiet"> of {outOf.toFixed(0)}</span>}
            </Text>
          </Group>
        ))}
        <Text size="xs" c="dimmed">
          Confidence in this reading is {confidence.level}. {confidence.reason}
        </Text>
      </Stack>
    </Section>
  );
}
