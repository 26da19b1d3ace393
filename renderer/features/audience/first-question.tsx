import { Button, SimpleGrid, Text } from '@mantine/core';
import { IconBriefcase, IconFileCv } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Section } from '../../ui/layout.tsx';
import { useOwnResume } from '../inbox/me.tsx';
import styles from './audience.module.css';
import { useChooseSide, useSides } from './sides.ts';

/** It blocks nothing: ranking a folder, or dropping one's own resume here, answers it too. */
export function FirstQuestion(): ReactNode {
  const [, navigate] = useLocation();
  const { isUnknown } = useSides();
  const resume = useOwnResume(() => navigate('/inbox/me'));
  const hire = useChooseSide();
  const look = useChooseSide(() => navigate('/inbox'));
  if (!isUnknown) return null;
  return (
    <Section title="Are you hiring, or looking?" hint="Plainsift shows only your side. Settings can change it.">
      <SimpleGrid cols={2} spacing={20}>
        <div className={styles.answer}>
          <IconBriefcase size={22} color="var(--accent)" />
          <div>
            <Text fw={500}>Filling a post?</Text>
            <Text size="xs" c="dimmed">
              Rank applicants, and screen them.
            </Text>
          </div>
          <Button onClick={() => hire({ first_audience: 'hiring' })}>I’m hiring</Button>
        </div>
        <div className={styles.answer} {...resume.target}>
          <IconFileCv size={22} color="var(--accent)" />
          <div>
            <Text fw={500}>Looking for a job yourself?</Text>
            <Text size="xs" c="dimmed">
              Drop your own resume here.
            </Text>
          </div>
          <Button loading={resume.isBusy} onClick={() => look({ first_audience: 'looking' })}>
            I’m looking
          </Button>
        </div>
      </SimpleGrid>
    </Section>
  );
}
