import { Button, Group, Text, Tooltip } from '@mantine/core';
import { IconBulb, IconCheck } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApi } from '../../backend/api.ts';
import { useKeptText } from '../../backend/drafts.ts';
import type { Suggestion } from '../../backend/shapes.ts';
import { Notice } from '../../ui/tones.tsx';
import { count } from '../../ui/wording.ts';
import type { CriteriaDraft } from './draft.ts';

function useSuggestions(jobId: string): { suggestions: Suggestion[]; dismiss(key: string): void } {
  const { data = [] } = useQuery(useApi().screening.suggestions.queryOptions({ jobId }));
  const [dismissed, keep] = useKeptText(`suggestions dismissed for ${jobId}`);
  return {
    suggestions: data.filter(({ key }) => !dismissed.split('\n').includes(key)),
    dismiss: (key) => keep(`${dismissed}\n${key}`),
  };
}

/** It stands in the job's header, where it is seen from every tab and moves no row when it appears. */
export function SuggestionsLink({ jobId }: { jobId: string }): ReactNode {
  const { length } = useSuggestions(jobId).suggestions;
  if (length === 0) return null;
  return (
    <Tooltip label="Changes to the criteria that would explain who was chosen">
      <Button component={Link} href="/criteria" variant="light" leftSection={<IconBulb size={14} />}>
        {count(length, 'suggestion')}
      </Button>
    </Tooltip>
  );
}

interface SuggestionsProps {
  jobId: string;
  draft: CriteriaDraft;
}

/** To preview one is to make its edit in the draft, which shows who would move and saves nothing. */
export function Suggestions({ jobId, draft }: SuggestionsProps): ReactNode {
  const { suggestions, dismiss } = useSuggestions(jobId);

  return suggestions.map(({ key, finding, question, criterion }) => {
    const { id, text, priority, weight } = criterion;
    const drafted = draft.criteria.find((other) => other.id === id);
    const isMade = drafted?.priority === priority && drafted.weight === weight;
    const make = (): void =>
      drafted ? draft.edit(id, { priority, weight }) : draft.replace([...draft.criteria, criterion]);
    return (
      <Notice key={key} tone="accent" icon={IconBulb}>
        {finding}
        <Group gap={6} mt={6} wrap="nowrap">
          <Text inherit fw={500} flex={1}>
            {question}
          </Text>
          <Button size="compact-xs" aria-label={`Dismiss: ${text}`} disabled={isMade} onClick={() => dismiss(key)}>
            Dismiss
          </Button>
          <Button
            size="compact-xs"
            w={108}
            aria-label={`${isMade ? 'In the preview' : 'Preview'}: ${text}`}
            leftSection={isMade && <IconCheck size={13} />}
            disabled={isMade}
            onClick={make}
          >
            {isMade ? 'In preview' : 'Preview'}
          </Button>
        </Group>
      </Notice>
    );
  });
}
