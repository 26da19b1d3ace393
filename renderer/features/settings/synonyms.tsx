import { Button, Group, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import { useSettings } from '../../backend/settings.ts';
import { useTeam } from '../../backend/team.ts';
import { Row, Rows, Section } from '../../ui/layout.tsx';
import { Tag } from '../../ui/tones.tsx';

export function Synonyms(): ReactNode {
  const [{ synonyms }, change] = useSettings();
  const { data: all = [] } = useQuery(
    useApi().settings.synonyms.queryOptions(undefined, { enabled: useTeam() !== null }),
  );
  const ofColleagues = all.filter((group) => !synonyms.some((own) => own.join() === group.join()));
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string | null>(null);

  function add(): void {
    const wordings = [...new Set(typed.split(/[,;=]/).map((wording) => wording.trim()))].filter(Boolean);
    setError(wordings.length < 2 ? 'Give at least two wordings, with a comma between them.' : null);
    if (wordings.length < 2) return;
    change({ synonyms: [...synonyms.filter((group) => group.join() !== wordings.join()), wordings] });
    setTyped('');
  }

  return (
    <Section
      title="Synonyms"
      hint="Wordings that mean the same in your field. Common ones, such as BLS and Basic Life Support, are known already."
    >
      {synonyms.length + ofColleagues.length > 0 && (
        <Rows>
          {synonyms.map((group) => (
            <Row key={group.join()} title={group.join(' = ')}>
              <Button
                aria-label={`Remove ${group[0]}`}
                onClick={() => change({ synonyms: synonyms.filter((other) => other !== group) })}
              >
                Remove
              </Button>
            </Row>
          ))}
          {ofColleagues.map((group) => (
            <Row key={group.join()} title={group.join(' = ')}>
              <Tag>A colleague’s</Tag>
            </Row>
          ))}
        </Rows>
      )}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          add();
        }}
      >
        <Group gap="xs" align="flex-start">
          <TextInput
            flex={1}
            size="xs"
            aria-label="New synonyms"
            placeholder="step-down unit, progressive care, PCU"
            value={typed}
            error={error}
            onChange={(event) => setTyped(event.target.value)}
          />
          <Button type="submit">Add synonyms</Button>
        </Group>
      </form>
    </Section>
  );
}
