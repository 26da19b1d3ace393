import type { ComponentType } from 'react';
import { CompareScreen } from '../compare/compare.tsx';
import { CriteriaScreen } from '../criteria/criteria.tsx';
import { MissingScreen } from '../missing/missing.tsx';
import { ClientScreen } from '../pack/client.tsx';
import { RankingScreen } from '../ranking/ranking.tsx';
import { ReviewScreen } from '../review/review.tsx';
import { CallSheetScreen } from '../rounds/call-sheet.tsx';
import { RoundsScreen } from '../rounds/rounds.tsx';

interface Tab {
  label: string;
  path: string;
  Component: ComponentType;
  /** Screens that are opened from the tab, by path. */
  inner?: Record<string, ComponentType>;
}

export const TABS: Tab[] = [
  {
    label: 'Ranking',
    path: '/',
    Component: RankingScreen,
    inner: { '/review/:candidateId': ReviewScreen, '/compare/:candidateIds': CompareScreen },
  },
  { label: 'Criteria', path: '/criteria', Component: CriteriaScreen },
  { label: 'Who am I missing?', path: '/missing', Component: MissingScreen },
  { label: 'Rounds', path: '/rounds', Component: RoundsScreen, inner: { '/rounds/:candidateId': CallSheetScreen } },
  { label: 'Client', path: '/client', Component: ClientScreen },
];
