import { ActionIcon, Group, NativeSelect, TextInput, Tooltip } from '@mantine/core';
import { IconChartHistogram, IconSearch } from '@tabler/icons-react';
import { type ReactNode, useMemo, useRef } from 'react';
import type { Facet } from '../../backend/shapes.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Bar } from '../../ui/layout.tsx';
import { figure, people } from '../../ui/wording.ts';
import { ExportButton } from '../exports/export.tsx';
import type { FactColumns } from '../facts/columns.ts';
import { FactMenu } from '../facts/fact-menu.tsx';
import { countedWithout } from '../facts/rows.ts';
import { type Arrangement, isFiltered } from '../job/arrangement.ts';
import { useOpenJob } from '../job/job-context.tsx';
import type { List } from '../job/list.ts';
import { type Update, UpdateOffer } from './update.tsx';

const SHOWN: { value: Arrangement['decision']; label: string }[] = [
  { value: 'all', label: 'Any decision' },
  { value: 'undecided', label: 'Undecided' },
  { value: 'advance', label: 'Advanced' },
  { value: 'maybe', label: 'Marked maybe' },
];

interface ToolbarProps {
  /** Of the whole job. */
  facets: Facet[];
  update: Update;
  columns: FactColumns;
  charts: boolean;
  onCharts(shown: boolean): void;
}

/** What goes before the number of all who are in the list's stage. */
function shareOf({ ids, passing, showMore, arrangement }: List): string {
  if (!showMore || passing !== null) return `${figure(passing ?? ids.length)} of`;
  return isFiltered(arrangement) ? `Over ${figure(ids.length)} of` : `${figure(ids.length)} shown, of`;
}

export function Toolbar({ facets: ofAll, update, columns, charts, onCharts }: ToolbarProps): ReactNode {
  const { table, list } = useOpenJob();
  const { arrangement, rearrange, ids, inStage, behind } = list;
  const facets = useMemo(() => {
    const here = new Set(inStage);
    const elsewhere = table.rows.filter((row) => !here.has(row));
    return countedWithout(elsewhere, ofAll);
  }, [inStage, table, ofAll]);
  const search = useRef<HTMLInputElement>(null);
  const listed = inStage.length + list.others - (behind?.unseen ?? 0) + (behind?.left ?? 0);
  useCommands('Ranking', [
    { id: 'search', label: 'Search this ranking', keys: ['/'], run: () => search.current?.select() },
  ]);

  function toggleCharts(): void {
    // The charts are also filters, and a filter that cannot be seen would lose people.
    if (charts) rearrange({ verdict: null, meets: [] });
    onCharts(!charts);
  }

  return (
    <Bar edge="top">
      <TextInput
        ref={search}
        size="xs"
        w={180}
        flex="none"
        aria-label="Search by name or title"
        placeholder="Name or title"
        leftSection={<IconSearch size={14} />}
        value={arrangement.search}
        onChange={(event) => rearrange({ search: event.target.value })}
        onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
      />
      <NativeSelect
        size="xs"
        flex="none"
        aria-label="Show"
        data={SHOWN}
        value={arrangement.decision}
        onChange={({ target }) => rearrange({ decision: SHOWN[target.selectedIndex]?.value ?? 'all' })}
      />
      <FactMenu
        facets={facets}
        columns={columns}
        filter={arrangement.facts}
        onFilter={(facts) => rearrange({ facts })}
      />
      <Group flex="none" px={6} fz="xs" className="quiet figures">
        {ids.length < listed && !list.isWaiting && `${shareOf(list)} `}
        {people(listed)}
      </Group>
      <Group flex={1} miw={0} justify="flex-end" pr={4}>
        <UpdateOffer {...update} />
      </Group>
      <ExportButton />
      <Tooltip label={charts ? 'Hide the charts' : 'Show the charts'}>
        <ActionIcon variant="default" size={30} aria-label="Charts" aria-pressed={charts} onClick={toggleCharts}>
          <IconChartHistogram size={16} />
        </ActionIcon>
      </Tooltip>
    </Bar>
  );
}
