import { IconCloudDownload, IconDeviceDesktop, IconEyeOff, IconFileText, IconServer } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../../backend/api.ts';
import { useSettings } from '../../backend/settings.ts';
import { useTeam } from '../../backend/team.ts';
import { Row, Rows, Section } from '../../ui/layout.tsx';
import { Tag } from '../../ui/tones.tsx';
import { ModelDisclosure } from '../assistant/provider.tsx';
import { FeedsDisclosure } from '../inbox/feeds.tsx';
import { MailDisclosure } from '../pipeline/mail-settings.tsx';
import { VectorDisclosure } from './vector-store.tsx';

export function Privacy(): ReactNode {
  const [{ embeddings, model_folder }] = useSettings();
  const { data: workspace } = useQuery(useApi().settings.workspace.queryOptions());
  const team = useTeam();
  const hasModel = Boolean(useQuery(useApi().assistant.provider.queryOptions()).data?.provider);
  const hasStore = Boolean(useQuery(useApi().settings.vectorStore.queryOptions()).data?.service);
  return (
    <Section title="What leaves this computer">
      <Rows>
        <Row
          icon={<IconDeviceDesktop size={18} className="quiet" />}
          title={team ? 'Resume files, chats, saved reports and unsaved drafts' : 'Resumes, jobs, decisions and notes'}
          detail={workspace && `They are kept in ${workspace}`}
        >
          <Tag tone="good">{hasModel || hasStore ? 'Only as said below' : 'Never sent'}</Tag>
        </Row>
        {team && (
          <Row
            icon={<IconServer size={18} className="quiet" />}
            title="Names, contacts, jobs, scores, decisions, notes, letters and synonyms"
            detail={`They are kept at ${team.address}`}
          >
            <Tag>Shared with your team</Tag>
          </Row>
        )}
        {team?.sharesResumes && (
          <Row
            icon={<IconFileText size={18} className="quiet" />}
            title="The text and path of every resume in your folders"
            detail="They are kept there too, and every member’s computer gets a copy."
          >
            <Tag>Shared with your team</Tag>
          </Row>
        )}
        <Row
          icon={<IconEyeOff size={18} className="quiet" />}
          title="Usage figures and crash reports"
          detail="There is no account, and nothing is tracked."
        >
          <Tag tone="good">Never sent</Tag>
        </Row>
        <Row
          icon={<IconCloudDownload size={18} className="quiet" />}
          title="A request for the meaning model"
          detail="It is downloaded from huggingface.co, which sees your network address and none of your data."
        >
          {embeddings && !model_folder ? <Tag>Sent once</Tag> : <Tag tone="good">Turned off</Tag>}
        </Row>
        <VectorDisclosure />
        <ModelDisclosure />
        <MailDisclosure />
        <FeedsDisclosure />
      </Rows>
    </Section>
  );
}
