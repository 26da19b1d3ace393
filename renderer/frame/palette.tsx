import { Spotlight, type SpotlightActionData, spotlight } from '@mantine/spotlight';
import { IconSearch } from '@tabler/icons-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { type CommandGroup, useCommandGroups, useCommands } from '../commands/commands.tsx';
import { useLookUp } from '../features/people/look-up.tsx';
import { Key } from '../ui/key.tsx';
import { labelOfCandidate } from '../ui/screening.tsx';

function actionsOf(groups: CommandGroup[], query: string): SpotlightActionData[] {
  const words = query.toLowerCase().split(' ');
  return groups.flatMap(({ group, commands }) =>
    commands
      .filter(
        ({ id, label, disabled }) =>
          id !== 'palette' && !disabled && words.every((word) => label.toLowerCase().includes(word)),
      )
      .map(({ id, label, keys, run }) => ({
        id: `${group} ${id}`,
        label,
        rightSection: keys?.[0] && <Key name={keys[0]} hint />,
        onClick: run,
      })),
  );
}

/** Mantine selects the first action as one types, but people arrive later than that. */
function enterTakesFirst({ key, currentTarget }: KeyboardEvent<HTMLInputElement>): void {
  const palette = currentTarget.closest('[role="dialog"]');
  if (key !== 'Enter' || !currentTarget.value || palette?.querySelector('[data-selected]')) return;
  palette?.querySelector<HTMLElement>('[data-action]')?.click();
}

/** Ctrl+K: every command on offer, every place, and people by name. */
export function Palette(): ReactNode {
  const [, navigate] = useLocation();
  const groupsNow = useCommandGroups();
  const [groups, setGroups] = useState<CommandGroup[]>([]);
  const [query, setQuery] = useState('');
  const found = useLookUp(query).data?.candidates ?? [];
  useCommands('Anywhere', [
    { id: 'palette', label: 'Find a command, job or person', keys: ['mod+k', '/'], run: spotlight.open },
  ]);

  const people = found.slice(0, 8).map((person) => ({
    id: person.id,
    label: labelOfCandidate(person),
    description: person.latest_title ?? undefined,
    onClick: () => navigate(`/people/${person.id}`),
  }));

  return (
    <Spotlight
      actions={[...actionsOf(groups, query), ...people]}
      filter={(_, actions) => actions}
      query={query}
      onQueryChange={setQuery}
      onSpotlightOpen={() => setGroups(groupsNow())}
      shortcut={null}
      lockScroll={false}
      scrollable
      maxHeight={380}
      radius={10}
      attributes={{ content: { 'aria-label': 'Find or do' } }}
      overlayProps={{ backgroundOpacity: 0.35, blur: 0 }}
      transitionProps={{ duration: 0 }}
      nothingFound="No command, job or person has that name."
      searchProps={{
        size: 'md',
        leftSection: <IconSearch size={16} />,
        onKeyDown: enterTakesFirst,
        placeholder: 'Type a command, a job or a person’s name',
        'aria-label': 'Find or do',
      }}
    />
  );
}
