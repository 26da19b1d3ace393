import { Spoiler, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../../backend/api.ts';
import { Section } from '../../ui/layout.tsx';
import { day } from '../../ui/wording.ts';

const LINE_HEIGHT = 20;
const FOLDED_LINES = 8;

/** The messages that a person's resumes came with. */
export function CoverNotes({ candidateId }: { candidateId: string }): ReactNode {
  const { data: notes = [] } = useQuery(useApi().library.coverNotes.queryOptions({ candidateId }));
  if (notes.length === 0) return null;
  return (
    <Section title={notes.length > 1 ? 'Cover notes' : 'Cover note'} hint="It neither earned nor cost points.">
      <Stack gap="md" maw={720} style={{ overflowWrap: 'anywhere' }}>
        {notes.map((note) => (
          <Stack key={note.hash} gap={2}>
            <Text size="sm" fw={500}>
              {note.subject || 'No subject'}
            </Text>
            <Text size="xs" c="dimmed">
              {[
                `From ${note.sender}`,
                note.address !== note.sender && note.address,
                note.day && day(note.day),
                note.forwarded_by && `forwarded by ${note.forwarded_by}`,
              ]
                .filter(Boolean)
                .join(' · ')}
            </Text>
            <Spoiler
              mt={4}
              maxHeight={FOLDED_LINES * LINE_HEIGHT}
              showLabel="Show all"
              hideLabel="Show less"
              styles={{ control: { fontSize: 12 } }}
            >
              <Text size="sm" lh={`${LINE_HEIGHT}px`} style={{ whiteSpace: 'pre-line' }}>
                {note.text}
              </Text>
            </Spoiler>
          </Stack>
        ))}
      </Stack>
    </Section>
  );
}
