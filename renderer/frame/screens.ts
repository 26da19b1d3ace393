import { IconBooks, IconInbox, IconLayoutKanban, IconSettings, IconUsers, type TablerIcon } from '@tabler/icons-react';
import type { ComponentType } from 'react';
import type { Side } from '../features/audience/sides.ts';
import { InboxScreen } from '../features/inbox/inbox.tsx';
import { JobScreen } from '../features/job/job.tsx';
import { LibraryScreen } from '../features/library/library.tsx';
import { LookUpScreen } from '../features/people/look-up.tsx';
import { PersonScreen } from '../features/people/person.tsx';
import { PipelineScreen } from '../features/pipeline/pipeline.tsx';
import { SettingsScreen } from '../features/settings/settings.tsx';
import { StartScreen } from '../features/start/start.tsx';

export interface Screen {
  path: string;
  Component: ComponentType;
  /** It has routes of its own below its path. */
  nest?: boolean;
  /** Puts it in the sidebar and among the commands. */
  place?: { label: string; icon: TablerIcon; side?: Side };
}

export const SCREENS: Screen[] = [
  { path: '/new', Component: StartScreen },
  { path: '/jobs/:jobId', Component: JobScreen, nest: true },
  { path: '/library', Component: LibraryScreen, place: { label: 'Library', icon: IconBooks, side: 'hiring' } },
  { path: '/people', Component: LookUpScreen, place: { label: 'People', icon: IconUsers, side: 'hiring' } },
  { path: '/people/:candidateId', Component: PersonScreen },
  {
    path: '/inbox',
    Component: InboxScreen,
    nest: true,
    place: { label: 'Find a job', icon: IconInbox, side: 'looking' },
  },
  { path: '/pipeline', Component: PipelineScreen, nest: true, place: { label: 'Pipeline', icon: IconLayoutKanban } },
  { path: '/settings', Component: SettingsScreen, place: { label: 'Settings', icon: IconSettings } },
];
