import { Button, Checkbox, Group, Loader, MultiSelect, Popover, Text } from '@mantine/core';
import { IconAdjustmentsHorizontal } from '@tabler/icons-react';
import { Fragment, type ReactNode, useState } from 'react';
import type { Facet, FactFilter } from '../../backend/shapes.ts';
import { useCommands } from '../../commands/commands.tsx';
import { figure } from '../../ui/wording.ts';
import type { FactColumns } from './columns.ts';
import styles from './facts.module.css';

interface FactMenuProps {
  facets: Facet[];
  columns: FactColumns;
  filter: FactFilter;
  onFilter(filter: FactFilter): void;
  onOpen?(): void;
}

interface ChoicesProps {
  facet: Facet;
  chosen: string[];
  onChange(groups: string[]): void;
}

const CHOICES_IN_VIEW = 50;

function FactChoices({ facet: { heading, known, choices }, chosen, onChange }: ChoicesProps): ReactNode {
  const people = new Map(choices.map((choice) => [choice.group, choice.people]));
  return (
    <MultiSelect
      size="xs"
      aria-label={`Filter by: ${heading}`}
      placeholder={chosen.length > 0 ? undefined : known > 0 ? 'Any' : 'Known of nobody here'}
      disabled={known + chosen.length === 0}
      searchable
      withScrollArea={false}
      classNames={{ dropdown: styles.choices, inputField: styles.field }}
      limit={CHOICES_IN_VIEW}
      nothingFoundMessage="Nobody here has that"
      // In a portal, a click on a choice would count as one outside the menu.
      comboboxProps={{ withinPortal: false }}
      data={[...new Set([...people.keys(), ...chosen])]}
      value={chosen}
      onChange={onChange}
      renderOption={({ option: { value }, checked }) => (
        <Group flex={1} gap={8} wrap="nowrap" miw={0}>
          <Checkbox.Indicator size="xs" checked={checked} />
          <span className="one-line">{value}</span>
          <Text span size="xs" c="dimmed" ml="auto" className="figures">
            {figure(people.get(value) ?? 0)}
          </Text>
        </Group>
      )}
    />
  );
}

/** Chooses the facts that are columns, and filters by them. */
export function FactMenu({ facets, columns, filter, onFilter, onOpen }: FactMenuProps): ReactNode {
  const [opened, setOpened] = useState(false);
  const filters = Object.values(filter).filter((groups) => groups.length > 0).length;
  useCommands('Facts', [
    { id: 'facts', label: 'Show or filter by place, notice, pay and more', keys: ['f'], run: () => setOpened(!opened) },
  ]);
  return (
    <Popover opened={opened} onChange={setOpened} onOpen={onOpen} position="bottom-start" shadow="md" trapFocus>
      <Popover.Target>
        <Button
          flex="none"
          variant={filters > 0 ? 'light' : 'default'}
          leftSection={<IconAdjustmentsHorizontal size={14} />}
          onClick={() => setOpened(!opened)}
        >
          {filters > 0 ? `Facts: ${filters} ${filters === 1 ? 'filter' : 'filters'}` : 'Facts'}
        </Button>
      </Popover.Target>
      <Popover.Dropdown className={styles.menu}>
        <span className="quiet">Show as a column</span>
        <Group justify="space-between" className="quiet" h={22}>
          Show only
          {filters > 0 && (
            <Button size="compact-xs" onClick={() => onFilter({})}>
              Clear
            </Button>
          )}
        </Group>
        {facets.length === 0 && <Loader size="xs" aria-label="Loading" />}
        {facets.map((facet) => (
          <Fragment key={facet.key}>
            <Checkbox
              label={facet.heading}
              disabled={facet.known === 0}
              checked={columns.isChosen(facet.key)}
              onChange={() => columns.toggle(facet.key)}
            />
            <FactChoices
              facet={facet}
              chosen={filter[facet.key] ?? []}
              onChange={(groups) => onFilter({ ...filter, [facet.key]: groups })}
            />
          </Fragment>
        ))}
        <Text size="xs" c="dimmed" className={styles.hint}>
          Many resumes do not say. Add “Unknown” to a filter to keep those people.
        </Text>
      </Popover.Dropdown>
    </Popover>
  );
}
