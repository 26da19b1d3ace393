import { Button, Text } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { IconFilterOff, IconUsers } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useApi } from '../../backend/api.ts';
import type { Remainder } from '../../backend/shapes.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Key } from '../../ui/key.tsx';
import { Bar } from '../../ui/layout.tsx';
import { labelOf } from '../../ui/screening.tsx';
import { Empty, Working } from '../../ui/states.tsx';
import { showDone } from '../../ui/toasts.tsx';
import { figure } from '../../ui/wording.ts';
import { DecisionBar } from '../decisions/decision-bar.tsx';
import { PersonTools } from '../decisions/person-tools.tsx';
import { useFactColumns } from '../facts/columns.ts';
import { OtherLanguages } from '../facts/other-languages.tsx';
import { AS_RANKED } from '../job/arrangement.ts';
import { useOpenJob } from '../job/job-context.tsx';
import { useRemainder } from '../job/pages.ts';
import { LostFolders } from './lost-folders.tsx';
import { Overview } from './overview.tsx';
import { StageTabs } from './stage-tabs.tsx';
import { RankingTable, toggled } from './table.tsx';
import { Toolbar } from './toolbar.tsx';
import { useUpdate } from './update.tsx';

function Actions(): ReactNode {
  const [, navigate] = useLocation();
  const { rows, list } = useOpenJob();
  const { ids, cursor = '', selected, setCursor, setSelected } = list;
  const person = rows.get(cursor);
  const people = (selected.size > 0 ? [...selected] : [cursor]).flatMap((id) => rows.get(id) ?? []);
  const move = (by: number): void =>
    setCursor(ids[Math.max(0, Math.min(ids.length - 1, ids.indexOf(cursor) + by))] ?? '');
  const clear = (): void => setSelected(new Set());

  function compare(): void {
    if (selected.size >= 2 && selected.size <= 5) navigate(`/compare/${[...selected].join(',')}`);
    else showDone('Select two to five people to compare. X selects one.');
  }

  useCommands('Ranking', [
    { id: 'next', label: 'Next person', keys: ['j', 'arrowdown'], repeats: true, run: () => move(1) },
    { id: 'previous', label: 'Previous person', keys: ['k', 'arrowup'], repeats: true, run: () => move(-1) },
    { id: 'first', label: 'First person', keys: ['home'], run: () => move(-ids.length) },
    { id: 'last', label: 'Last person', keys: ['end'], run: () => move(ids.length) },
    { id: 'open', label: 'Review this person', keys: ['enter'], run: () => navigate(`/review/${cursor}`) },
    { id: 'select', label: 'Select this person', keys: ['x'], run: () => setSelected(toggled(selected, cursor)) },
    { id: 'select-all', label: 'Select all who are shown', keys: ['mod+a'], run: () => setSelected(new Set(ids)) },
    { id: 'select-none', label: 'Clear the selection', keys: ['escape'], run: clear },
    { id: 'compare', label: 'Compare the selected', keys: ['c'], run: compare },
  ]);

  return (
    <Bar edge="bottom">
      <Text size="sm" fw={500} truncate flex={1} role="status">
        {selected.size > 0 ? `${figure(selected.size)} selected` : person && labelOf(person)}
      </Text>
      {selected.size > 0 ? (
        <>
          <Button rightSection={<Key name="escape" hint />} onClick={clear}>
            Clear
          </Button>
          <Button rightSection={<Key name="c" hint />} onClick={compare}>
            Compare
          </Button>
          <Button onClick={() => navigate('/client')}>Client pack</Button>
        </>
      ) : (
        person && <PersonTools person={person} />
      )}
      <span style={{ width: 8 }} />
      <DecisionBar people={people} onDecided={selected.size > 0 ? clear : () => move(1)} onUndone={setCursor} />
    </Bar>
  );
}

function Nobody(): ReactNode {
  const { job, news } = useOpenJob();
  const status = useQuery(useApi().library.status.queryOptions()).data;
  if (status?.progress || news?.arrivals || (!job.latest_run && !status?.cancelled)) {
    return <Working title="Reading resumes">The first people appear here in a moment.</Working>;
  }
  return (
    <Empty
      icon={IconUsers}
      title="Nobody to rank"
      action={
        <Button component={Link} href="~/library">
          Open the library
        </Button>
      }
    >
      No resume has been read from this job’s folders. The library says what became of each file.
    </Empty>
  );
}

function EmptyStage(): ReactNode {
  const { job, list } = useOpenJob();
  const at = job.stages.findIndex(({ id }) => id === list.stage);
  const [before, round] = [job.rounds[at - 1], job.rounds[at]];
  const how =
    round && !round.started_at && before && `Advance people in ${before.name}, then press Next round under Rounds.`;
  return (
    <Empty
      icon={IconUsers}
      title={`Nobody is in ${job.stages[at]?.name}`}
      action={<Button onClick={() => list.showStage(null)}>Show everybody</Button>}
    >
      {how}
    </Empty>
  );
}

/** Any other order, and most filters, need everybody's score. The table's headings are gone meanwhile, so it has a way back. */
function WaitingForRows({ remainder }: { remainder: Remainder | undefined }): ReactNode {
  const { table, list } = useOpenJob();
  if (!remainder || remainder.counts) return <Working title="Looking through everybody" />;
  return (
    <Working
      title="Looking through everybody"
      action={<Button onClick={() => list.rearrange(AS_RANKED)}>Show the best first</Button>}
    >
      {Math.floor(100 * remainder.judged)}% of {figure(table.size)} people so far. After this, any order is quick.
    </Working>
  );
}

function Ranked(): ReactNode {
  const { view, table, list } = useOpenJob();
  const update = useUpdate();
  const remainder = useRemainder(view, list.others > 0);
  const facets = remainder?.counts?.facets ?? table.facets;
  const columns = useFactColumns(facets);
  const [charts, setCharts] = useLocalStorage({ key: 'charts', defaultValue: true, getInitialValueInEffect: false });
  if (table.rows.length === 0) return <Nobody />;
  if (list.inStage.length + list.others === 0 && list.ids.length === 0) return <EmptyStage />;

  return (
    <>
      {charts && <Overview remainder={remainder} />}
      <OtherLanguages facets={facets} />
      <Toolbar facets={facets} update={update} columns={columns} charts={charts} onCharts={setCharts} />
      {list.ids.length > 0 ? (
        <>
          <RankingTable facts={columns.shown} />
          <Actions />
        </>
      ) : list.isWaiting ? (
        <WaitingForRows remainder={remainder} />
      ) : (
        <Empty
          icon={IconFilterOff}
          title="Nobody fits these filters"
          action={<Button onClick={() => list.rearrange(AS_RANKED)}>Clear the filters</Button>}
        />
      )}
    </>
  );
}

export function RankingScreen(): ReactNode {
  const { table } = useOpenJob();
  return (
    <>
      <LostFolders />
      {table.rows.length > 0 && <StageTabs />}
      <Ranked />
    </>
  );
}
