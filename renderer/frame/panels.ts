import { IconMessage, type TablerIcon } from '@tabler/icons-react';
import type { ComponentType } from 'react';
import { AssistantPanel } from '../features/assistant/assistant.tsx';

/** It opens at the right of whichever screen is shown, and stays open from screen to screen. */
export interface Panel {
  label: string;
  icon: TablerIcon;
  /** Opens and closes it. */
  key: string;
  Component: ComponentType<{ onClose(): void }>;
}

export const PANELS: Panel[] = [{ label: 'Assistant', icon: IconMessage, key: 'mod+j', Component: AssistantPanel }];
