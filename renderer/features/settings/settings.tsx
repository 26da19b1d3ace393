import type { ReactNode } from 'react';
import { Page, ScreenHeader } from '../../ui/layout.tsx';
import { Boundary } from '../../ui/states.tsx';
import { AssistantNotes } from '../assistant/notes.tsx';
import { LanguageModel } from '../assistant/provider.tsx';
import { Folders } from '../library/folders.tsx';
import { MailSettings } from '../pipeline/mail-settings.tsx';
import { Backups } from '../privacy/backups.tsx';
import { Retention } from '../privacy/retention.tsx';
import { HistoryServer } from './history-server.tsx';
import { MeaningModel } from './meaning-model.tsx';
import { Privacy } from './privacy.tsx';
import { Synonyms } from './synonyms.tsx';

const SECTIONS = {
  Folders,
  Synonyms,
  MeaningModel,
  LanguageModel,
  AssistantNotes,
  MailSettings,
  HistoryServer,
  Backups,
  Retention,
  Privacy,
};

export function SettingsScreen(): ReactNode {
  return (
    <>
      <ScreenHeader title="Settings" />
      <Page label="Settings">
        {Object.entries(SECTIONS).map(([name, Section]) => (
          <Boundary key={name}>
            <Section />
          </Boundary>
        ))}
      </Page>
    </>
  );
}
