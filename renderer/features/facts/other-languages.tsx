import { Button, Text } from '@mantine/core';
import { IconLanguage } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Bar } from '../../ui/layout.tsx';
import { count } from '../../ui/wording.ts';
import { AS_RANKED } from '../job/arrangement.ts';
import { useOpenJob } from '../job/job-context.tsx';

const UNREAD = 'Not in English';

/** Their scores put them at the foot of the list, where nobody would look. */
export function OtherLanguages(): ReactNode {
  const { list, standingOf } = useOpenJob();
  const waiting = list.inStage.filter(({ id, glance }) => {
    if (glance.language?.text !== UNREAD) return false;
    const { decision, finished } = standingOf(id);
    return !decision && !finished;
  }).length;
  const isShown = list.arrangement.facts.language?.includes(UNREAD);
  if (waiting === 0 && !isShown) return null;
  return (
    <Bar edge="top">
      <IconLanguage size={16} color="var(--warn)" />
      <Text size="sm" truncate flex={1}>
        <b>{count(waiting, 'resume')} to read yourself.</b> Plainsift reads only English, so it cannot judge{' '}
        {waiting === 1 ? 'it' : 'them'}.
      </Text>
      <Button onClick={() => list.rearrange({ ...AS_RANKED, facts: isShown ? {} : { language: [UNREAD] } })}>
        {isShown ? 'Show everybody' : 'Show'}
      </Button>
    </Bar>
  );
}
