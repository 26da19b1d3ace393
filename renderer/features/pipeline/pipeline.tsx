import { Button, Group, SegmentedControl, Stack } from '@mantine/core';
import { IconFlask, IconLayoutKanban, IconListCheck, IconPlus } from '@tabler/icons-react';
import { useMutation, useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useDeferredValue, useState } from 'react';
import { useLocation } from 'wouter';
import { useApi } from '../../backend/api.ts';
import { useCommands } from '../../commands/commands.tsx';
import { ScreenHeader } from '../../ui/layout.tsx';
import { Boundary, Empty } from '../../ui/states.tsx';
import { Notice } from '../../ui/tones.tsx';
import { count } from '../../ui/wording.ts';
import { WaitingApprovals } from './approval-gate.tsx';
import { Board } from './board.tsx';
import { Charts } from './charts.tsx';
import { Details } from './details.tsx';
import { Filters } from './filters.tsx';
import { LogApplication } from './log-application.tsx';
import styles from './pipeline.module.css';
import type { Filter } from './shapes.ts';
import { WeeklyReview } from './weekly-review.tsx';

const VIEWS = [
  { value: '/', label: 'Board' },
  { value: '/charts', label: 'Charts' },
];
const CARDS_AT_ONCE = 25;
const MOST_CARDS = 500;

function SampleNotice({ size, onRemoving }: { size: number; onRemoving(): void }): ReactNode {
  const { mutate, isPending } = useMutation(useApi().pipeline.removeSample.mutationOptions({ onMutate: onRemoving }));
  const remove = (
    <Button size="compact-xs" loading={isPending} onClick={() => mutate()}>
      Remove the sample
    </Button>
  );
  return (
    <Notice icon={IconFlask} action={remove}>
      {count(size, 'application is', 'applications are')} from the sample: invented people and outcomes.
    </Notice>
  );
}

export function PipelineScreen(): ReactNode {
  const api = useApi();
  const [view, setView] = useLocation();
  const [chosen, setChosen] = useState<Filter>({});
  const [cards, setCards] = useState(CARDS_AT_ONCE);
  const [selected, setSelected] = useState<string | null>(null);
  const [dialog, setDialog] = useState<'log' | 'review' | null>(null);
  const filter = useDeferredValue(chosen);
  const { data: summary } = useSuspenseQuery(api.pipeline.summary.queryOptions());
  const { data: board } = useSuspenseQuery(
    api.pipeline.board.queryOptions({ ...filter, cards: useDeferredValue(cards) }),
  );
  const isEmpty = summary.total === 0;
  const close = (): void => setDialog(null);
  useCommands('Pipeline', [
    ...VIEWS.map(({ value, label }, index) => ({
      id: label,
      label,
      keys: [`${index + 1}`],
      run: () => setView(value),
    })),
    { id: 'log', label: 'Log an application', keys: ['l'], run: () => setDialog('log') },
    { id: 'review', label: 'Weekly review', keys: ['w'], disabled: isEmpty, run: () => setDialog('review') },
  ]);

  function show(applicationId: string): void {
    close();
    setView('/');
    setSelected(applicationId);
  }

  function startAfresh(): void {
    setChosen({});
    setSelected(null);
  }

  const more = cards < MOST_CARDS ? () => setCards(cards + CARDS_AT_ONCE) : undefined;
  const content = isEmpty ? (
    <Empty icon={IconLayoutKanban} title="Nobody is in the pipeline yet">
      People appear here once you advance or reject them in a job, or log an application.
    </Empty>
  ) : (
    <div className={styles.split}>
      <div className={styles.main}>
        <Filters board={board} filter={chosen} onChange={setChosen} />
        <Stack gap={6} className={styles.notices}>
          <WaitingApprovals />
          {summary.sample > 0 && <SampleNotice size={summary.sample} onRemoving={startAfresh} />}
        </Stack>
        <Boundary key={view}>
          {view === '/charts' ? (
            <Charts filter={filter} />
          ) : (
            <Board columns={board.columns} selected={selected} onSelect={setSelected} onMore={more} />
          )}
        </Boundary>
      </div>
      {selected && view !== '/charts' && <Details key={selected} id={selected} onClose={() => setSelected(null)} />}
    </div>
  );

  return (
    <>
      <ScreenHeader title="Pipeline">
        {!isEmpty && <SegmentedControl aria-label="View" data={VIEWS} value={view} onChange={setView} />}
        <Group gap={6} ml="auto" wrap="nowrap">
          <Button leftSection={<IconListCheck size={14} />} disabled={isEmpty} onClick={() => setDialog('review')}>
            Weekly review
          </Button>
          <Button leftSection={<IconPlus size={14} />} onClick={() => setDialog('log')}>
            Log an application
          </Button>
        </Group>
      </ScreenHeader>
      {content}
      {dialog === 'log' && <LogApplication onLogged={show} onClose={close} />}
      {dialog === 'review' && <WeeklyReview onOpen={show} onClose={close} />}
    </>
  );
}
