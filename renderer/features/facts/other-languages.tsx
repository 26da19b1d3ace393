import { Button, Text } from '@mantine/core';
import { IconLanguage } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Facet } from '../../backend/shapes.ts';
import { Bar } from '../../ui/layout.tsx';
import { count } from '../../ui/wording.ts';
import { AS_RANKED } from '../job/arrangement.ts';
import { useOpenJob } from '../job/job-context.tsx';

const UNREAD = 'Not in English';

/** Their scores put them at the foot of the list, where nobody would look. */
export function OtherLanguages({ facets }: { facets: Facet[] }): ReactNode {
  const { table, list, standingOf } = useOpenJob();
  const inStage = new Set(list.inStage);
  const dealtWith = table.rows.filter((row) => {
    const { decision, finished } = standingOf(row.id);
    return row.glance.language?.text === UNREAD && (decision || finished || !inStage.has(row));
  });
  const unread = facets.find(({ key }) => key === 'language')?.choices.find(({ group }) => group === UNREAD);
  const waiting = (unread?.people ?? 0) - dealtWith.length;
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
