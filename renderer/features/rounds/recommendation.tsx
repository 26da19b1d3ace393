import { List, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CallSheet } from '../../backend/shapes.ts';
import { Section } from '../../ui/layout.tsx';
import { Tag, type Tone } from '../../ui/tones.tsx';

type Advised = CallSheet['recommendation'];

const ADVICE: Record<Advised['advice'], { label: string; tone: Tone }> = {
  recommended: { label: 'Recommended', tone: 'good' },
  ask_first: { label: 'Ask first', tone: 'warn' },
  not_recommended: { label: 'Not recommended', tone: 'plain' },
  decided: { label: 'Decided', tone: 'plain' },
};

export function AdviceTag({ advice }: Advised): ReactNode {
  return <Tag tone={ADVICE[advice].tone}>{ADVICE[advice].label}</Tag>;
}

function Points({ title, points }: { title: string; points: string[] }): ReactNode {
  if (points.length === 0) return null;
  return (
    <Stack gap={4}>
      <Text size="xs" c="dimmed" fw={500}>
        {title}
      </Text>
      <List size="xs" spacing={4}>
        {[...new Set(points)].map((point) => (
          <List.Item key={point}>{point}</List.Item>
        ))}
      </List>
    </Stack>
  );
}

/** Advice is given only in the last round. Before it, the same findings are where the person stands so far. */
export function Recommendation({ advised, isFinal }: { advised: Advised; isFinal: boolean }): ReactNode {
  return (
    <Section title={isFinal ? 'Recommendation' : 'So far'} action={isFinal && <AdviceTag {...advised} />}>
      <Text size="sm">{advised.summary}</Text>
      <Points title="Said on calls" points={advised.answers} />
      <Points title="Strengths" points={advised.strengths} />
      <Points title="Gaps" points={advised.gaps} />
      {isFinal && <Points title="Open questions" points={advised.openQuestions} />}
    </Section>
  );
}
