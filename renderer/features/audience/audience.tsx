import { SegmentedControl } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Settings } from '../../backend/shapes.ts';
import { Row, Rows, Section } from '../../ui/layout.tsx';
import { useChooseSide, useSides } from './sides.ts';

const CHOICES: { value: NonNullable<Settings['audience']>; label: string }[] = [
  { value: 'hiring', label: 'Hiring' },
  { value: 'looking', label: 'Looking for a job' },
  { value: 'both', label: 'Both' },
];

export function Audience(): ReactNode {
  const { hiring, looking } = useSides();
  const choose = useChooseSide();
  return (
    <Section title="What you use Plainsift for">
      <Rows>
        <Row title="Show the screens for" detail="What is hidden is kept, and returns when you switch back.">
          <SegmentedControl
            size="xs"
            aria-label="Show the screens for"
            data={CHOICES}
            value={hiring === looking ? 'both' : hiring ? 'hiring' : 'looking'}
            onChange={(audience) => choose({ audience })}
          />
        </Row>
      </Rows>
    </Section>
  );
}
