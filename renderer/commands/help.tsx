import { Group, Modal, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Key } from '../ui/key.tsx';
import { Section } from '../ui/layout.tsx';
import { type CommandGroup, useCommandGroups, useCommands } from './commands.tsx';

function KeysOf({ group, commands }: CommandGroup): ReactNode {
  return (
    <div style={{ breakInside: 'avoid', paddingBottom: 20 }}>
      <Section title={group}>
        <Stack gap={6}>
          {commands.map(({ id, label, keys }) => (
            <Group key={id} gap={4} wrap="nowrap">
              <Text size="sm" flex={1}>
                {label}
              </Text>
              {keys?.map((key) => (
                <Key key={key} name={key} />
              ))}
            </Group>
          ))}
        </Stack>
      </Section>
    </div>
  );
}

export function Help(): ReactNode {
  const groupsNow = useCommandGroups();
  const [shown, setShown] = useState<CommandGroup[] | null>(null);

  function open(): void {
    const keyed = groupsNow().flatMap(({ group, commands }) =>
      commands.filter(({ keys }) => keys).map((command) => ({ group, command })),
    );
    setShown(
      [...new Set(keyed.map(({ group }) => group))].map((group) => ({
        group,
        commands: keyed.filter((entry) => entry.group === group).map(({ command }) => command),
      })),
    );
  }
  useCommands('Anywhere', [{ id: 'help', label: 'Show the keys', keys: ['?'], run: open }]);

  return (
    <Modal opened={shown !== null} onClose={() => setShown(null)} title="Keys on this screen" size={680}>
      <div style={{ columns: 2, columnGap: 40 }}>
        {shown?.map((group) => (
          <KeysOf key={group.group} {...group} />
        ))}
      </div>
      <Text size="xs" c="dimmed">
        Letters are off while you type in a field. Press Esc or Tab to leave it.
      </Text>
    </Modal>
  );
}
