import { Button, Group, SegmentedControl, TextInput } from '@mantine/core';
import { IconFileCv, IconInbox, IconPlus, IconRefresh, IconRss, IconSearch, IconUser } from '@tabler/icons-react';
import { useQuery, useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { useApi } from '../../backend/api.ts';
import type { Me, PostingRow } from '../../backend/shapes.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Bar, ScreenHeader } from '../../ui/layout.tsx';
import { Boundary, Empty } from '../../ui/states.tsx';
import { figure } from '../../ui/wording.ts';
import { AddPostings, usePostingFiles } from './add-postings.tsx';
import { ChooseFiles } from './copies.tsx';
import { Feeds, useRefresh } from './feeds.tsx';
import styles from './inbox.module.css';
import { AboutMe, useOwnResume } from './me.tsx';
import { Tray } from './tray.tsx';
import { useTriage } from './triage.ts';

const TITLE = 'Find a job';
const TRAYS = [
  { tray: 'inbox', label: 'Inbox', whenEmpty: 'Every posting is tracked or dismissed.' },
  { tray: 'tracked', label: 'Tracked', whenEmpty: 'A posting that you track becomes an application in the pipeline.' },
  {
    tray: 'dismissed',
    label: 'Dismissed',
    whenEmpty: 'A dismissed posting stays here, even if its feed lists it again.',
  },
];

function holds({ title, company, location }: PostingRow, filter: string): boolean {
  const words = [title, company, location].join(' ').toLowerCase();
  return filter
    .toLowerCase()
    .split(' ')
    .every((word) => words.includes(word));
}

function Trays({ me, add }: { me: Me; add: ReactNode }): ReactNode {
  const { data: all } = useSuspenseQuery(useApi().inbox.list.queryOptions());
  const [open, setOpen] = useState('inbox');
  const [filter, setFilter] = useState('');
  const triage = useTriage();
  useCommands('Postings', [
    ...TRAYS.map(({ tray, label }, index) => ({ id: tray, label, keys: [`${index + 1}`], run: () => setOpen(tray) })),
    { id: 'undo', label: 'Undo', keys: ['u', 'mod+z'], disabled: !triage.undo, run: () => triage.undo?.() },
  ]);
  if (all.length === 0) {
    return (
      <Empty icon={IconInbox} title="Now add some postings" action={add}>
        Drop their files here, paste one, or give the address of a company’s job board. Each gets a verdict, with the
        reasons.
      </Empty>
    );
  }
  const inTray = (tray: string): PostingRow[] =>
    all.filter((posting) => posting.tray === tray && holds(posting, filter));
  const postings = inTray(open);
  return (
    <>
      <Bar edge="top">
        <SegmentedControl
          aria-label="Tray"
          data={TRAYS.map(({ tray, label }) => ({ value: tray, label: `${label} ${figure(inTray(tray).length)}` }))}
          value={open}
          onChange={setOpen}
        />
        <TextInput
          size="xs"
          w={240}
          ml="auto"
          aria-label="Filter"
          placeholder="Title, company or place"
          leftSection={<IconSearch size={14} />}
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
      </Bar>
      {postings.length > 0 ? (
        <Tray key={`${open} ${filter}`} postings={postings} me={me} triage={triage} />
      ) : (
        <Empty icon={IconInbox} title="Nothing here">
          {filter ? 'No posting in this tray has those words.' : TRAYS.find(({ tray }) => tray === open)?.whenEmpty}
        </Empty>
      )}
    </>
  );
}

function Inbox({ me }: { me: Me }): ReactNode {
  // Each dialog is a place, so that the first screen can lead straight to "About you".
  const [dialog, open] = useLocation();
  const close = (): void => open('/', { replace: true });
  const files = usePostingFiles(close);
  const { data: feeds = [] } = useQuery(useApi().inbox.feeds.queryOptions());
  const { refresh, isRefreshing } = useRefresh();
  useCommands('Postings', [
    { id: 'add-postings', label: 'Add postings', keys: ['a'], run: () => open('/add') },
    { id: 'about-me', label: 'About you', run: () => open('/me') },
    { id: 'refresh-feeds', label: 'Refresh the feeds', keys: ['r'], disabled: feeds.length === 0, run: refresh },
  ]);
  const add = (
    <Button variant="filled" leftSection={<IconPlus size={14} />} loading={files.isBusy} onClick={() => open('/add')}>
      Add postings
    </Button>
  );
  return (
    <div className={styles.screen} {...files.target}>
      <ScreenHeader title={TITLE}>
        <span className="one-line quiet">{me.name && `for ${me.name}`}</span>
        <Group gap={6} ml="auto" wrap="nowrap" flex="none">
          <Button leftSection={<IconUser size={14} />} onClick={() => open('/me')}>
            About you
          </Button>
          {feeds.length > 0 && (
            <>
              <Button leftSection={<IconRss size={14} />} onClick={() => open('/feeds')}>
                Feeds
              </Button>
              <Button leftSection={<IconRefresh size={14} />} loading={isRefreshing} onClick={refresh}>
                Refresh
              </Button>
            </>
          )}
          {add}
        </Group>
      </ScreenHeader>
      <Boundary>
        <Trays me={me} add={add} />
      </Boundary>
      {dialog === '/me' && <AboutMe me={me} onClose={close} />}
      {dialog === '/add' && <AddPostings files={files} onClose={close} />}
      {dialog === '/feeds' && <Feeds feeds={feeds} onClose={close} />}
    </div>
  );
}

function NoResume(): ReactNode {
  const [, open] = useLocation();
  const resume = useOwnResume(() => open('/me'));
  return (
    <div className={styles.screen} {...resume.target}>
      <ScreenHeader title={TITLE} />
      <Empty
        icon={IconFileCv}
        title="Drop your own resume"
        action={<ChooseFiles copies={resume}>Choose your resume</ChooseFiles>}
      >
        Plainsift ranks job postings against it, and shows what each asks for that you have or lack.
      </Empty>
    </div>
  );
}

export function InboxScreen(): ReactNode {
  const { data: me } = useSuspenseQuery(useApi().inbox.me.queryOptions());
  return me ? <Inbox me={me} /> : <NoResume />;
}
