import type { ReactNode } from 'react';
import { Page, ScreenHeader } from '../../ui/layout.tsx';
import { Boundary } from '../../ui/states.tsx';
import { AssistantNotes } from '../assistant/notes.tsx';
import { LanguageModel } from '../assistant/provider.tsx';
import { Audience } from '../audience/audience.tsx';
import { useSides } from '../audience/sides.ts';
import { Folders } from '../library/folders.tsx';
import { Agency } from '../pack/agency.tsx';
import { MailSettings } from '../pipeline/mail-settings.tsx';
import { Backups } from '../privacy/backups.tsx';
import { Retention } from '../privacy/retention.tsx';
import { MeaningModel } from './meaning-model.tsx';
import { Privacy } from './privacy.tsx';
import { Synonyms } from './synonyms.tsx';
import { Team } from './team.tsx';

const SECTIONS = {
  Audience,
  Agency,
  Folders,
  Synonyms,
  MeaningModel,
  LanguageModel,
  AssistantNotes,
  MailSettings,
  Team,
  Backups,
  Retention,
  Privacy,
};

const FOR_HIRING = [Agency, Retention];

export function SettingsScreen(): ReactNode {
  const { hiring } = useSides();
  const shown = Object.entries(SECTIONS).filter(([, Section]) => hiring || !FOR_HIRING.includes(Section));
  return (
    <>
      <ScreenHeader title="Settings" />
      <Page label="Settings">
        {shown.map(([name, Section]) => (
          <Boundary key={name}>
            <Section />
          </Boundary>
        ))}
      </Page>
    </>
  );
}
