import { Anchor, Button, Checkbox, FileButton, SegmentedControl, Text } from '@mantine/core';
import { IconDownload, IconFileImport, IconPackage, IconPencil } from '@tabler/icons-react';
import { useMutation, useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useApi } from '../../backend/api.ts';
import { useDownload } from '../../backend/download.ts';
import { useSettings } from '../../backend/settings.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Bar, Page, Section } from '../../ui/layout.tsx';
import { Boundary, Empty } from '../../ui/states.tsx';
import { showDone } from '../../ui/toasts.tsx';
import { Notice } from '../../ui/tones.tsx';
import { figure } from '../../ui/wording.ts';
import { useOpenJob } from '../job/job-context.tsx';
import { ClientSaid } from './client-view.tsx';
import { useReadFeedback } from './feedback.tsx';
import { draftKey, Summary } from './summary.tsx';

type Format = 'pdf' | 'docx';

const FORMATS: { value: Format; label: string }[] = [
  { value: 'pdf', label: 'PDF' },
  { value: 'docx', label: 'Word' },
];

function Pack({ candidateIds }: { candidateIds: string[] | undefined }): ReactNode {
  const api = useApi();
  const { view, applications } = useOpenJob();
  const [{ agency_name, agency_logo }] = useSettings();
  const { data: people } = useSuspenseQuery(api.packs.people.queryOptions({ ...view, candidateIds }, { gcTime: 0 }));
  const { data: drafts } = useSuspenseQuery(api.drafts.all.queryOptions());
  const [format, setFormat] = useState<Format>('pdf');
  const [blind, setBlind] = useState(view.blind);
  const download = useDownload().mutateAsync;
  const save = useMutation({
    // Each download tells of its own failure.
    meta: { inline: true },
    async mutationFn() {
      const request = { jobId: view.jobId, blind, candidateIds: people.map(({ id }) => id) };
      await download({ of: 'pack', format, ...request });
      await download({ of: 'feedback sheet', ...request });
      showDone('Made the pack, and the sheet for the client’s feedback');
    },
  });
  const unsaved = people.find(({ id, summary }) =>
    drafts.some(({ key, text }) => key === draftKey(view.jobId, id) && text !== '' && text !== summary),
  );
  const isReady = people.length > 0 && !unsaved;
  useCommands('Client', [{ id: 'pack', label: 'Save the client pack', disabled: !isReady, run: () => save.mutate() }]);

  if (people.length === 0) {
    return (
      <Empty icon={IconPackage} title="Nobody is in the pack yet">
        Advance some people, or select them in the ranking. The pack compares them for your client, with each one’s
        evidence and resume, and no contact details.
      </Empty>
    );
  }
  return (
    <>
      <Page label="Client pack">
        <Text size="sm" c="dimmed">
          The pack compares these people, then gives each one’s summary, facts, evidence, call answers and resume.
          Contact details, scores and your notes stay out.{' '}
          {view.blind ? 'Show names to edit a summary.' : 'A summary may say only what the resume bears out.'}{' '}
          {!agency_name && !agency_logo && (
            <Anchor component={Link} href="~/settings" inherit underline="always">
              Add your agency’s name and logo
            </Anchor>
          )}
        </Text>
        {people.map((person) => (
          <Section key={person.id} title={person.label} hint={person.post}>
            <ClientSaid view={applications.get(person.id)?.client_view} blind={view.blind} />
            <Summary {...person} />
          </Section>
        ))}
      </Page>
      <Bar edge="bottom">
        <Checkbox
          size="xs"
          label="Leave out names"
          checked={blind}
          onChange={(event) => setBlind(event.target.checked)}
        />
        <div style={{ flex: 1 }} />
        {unsaved && (
          <Notice tone="warn" icon={IconPencil}>
            Save or discard the summary of {unsaved.label} first.
          </Notice>
        )}
        <SegmentedControl size="xs" aria-label="Format" data={FORMATS} value={format} onChange={setFormat} />
        <Button
          variant="filled"
          leftSection={<IconDownload size={14} />}
          disabled={!isReady}
          loading={save.isPending}
          onClick={() => save.mutate()}
        >
          Save the pack and its sheet
        </Button>
      </Bar>
    </>
  );
}

/** What goes to the client, and what they made of it. */
export function ClientScreen(): ReactNode {
  const { selected } = useOpenJob().list;
  const readFeedback = useReadFeedback();
  const [who, setWho] = useState(selected.size > 0 ? 'selected' : 'advanced');
  const [sheetsChosen, setSheetsChosen] = useState(0);
  const choices = [
    { value: 'advanced', label: 'Advanced' },
    { value: 'selected', label: `Selected ${figure(selected.size)}`, disabled: selected.size === 0 },
  ];

  function choose(sheet: File | null): void {
    // A new input, so that the same file can be chosen again once it is mended.
    setSheetsChosen(sheetsChosen + 1);
    if (sheet) readFeedback(sheet);
  }
  return (
    <>
      <Bar edge="top">
        <SegmentedControl size="xs" aria-label="Who is in the pack" data={choices} value={who} onChange={setWho} />
        <Text size="xs" c="dimmed" ml="auto">
          When the client returns the sheet, drop it on this job.
        </Text>
        <FileButton key={sheetsChosen} accept=".xlsx" onChange={choose}>
          {(props) => (
            <Button {...props} leftSection={<IconFileImport size={14} />}>
              Read feedback
            </Button>
          )}
        </FileButton>
      </Bar>
      <Boundary key={who}>
        <Pack candidateIds={who === 'selected' ? [...selected] : undefined} />
      </Boundary>
    </>
  );
}
