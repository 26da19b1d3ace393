import { Button, Checkbox, Radio, Stack } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Download } from '../../../main/backend/downloads.ts';
import { useDownload } from '../../backend/download.ts';
import type { Standing } from '../../backend/shapes.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Prompt } from '../../ui/prompt.tsx';
import { people } from '../../ui/wording.ts';
import { isFiltered } from '../job/arrangement.ts';
import { useOpenJob } from '../job/job-context.tsx';
import type { List } from '../job/list.ts';
import type { View } from '../job/ranking-data.ts';

type Request = Extract<Download, { of: 'ranking' }>;
type Format = Request['format'];

const FORMATS: { format: Format; label: string; description: string }[] = [
  {
    format: 'pdf',
    label: 'PDF shortlist',
    description: 'For a hiring manager: a page for each person, without your notes',
  },
  { format: 'xlsx', label: 'Excel workbook', description: 'Contacts, stages, decisions, reasons and quotes' },
  { format: 'csv', label: 'CSV', description: 'The same columns, for an applicant-tracking system' },
  { format: 'md', label: 'Markdown', description: 'For a wiki or a ticket' },
  { format: 'txt', label: 'Plain text', description: 'The report, as Plainsift saves it' },
];

interface Choice {
  label: string;
  /** With neither, the format decides. */
  ids?: string[];
  listing?: Request['listing'];
}

const isSheet = (format: Format): boolean => format === 'xlsx' || format === 'csv';

/** A spreadsheet can have all of a list that the window has only the start of. */
function wholeList({ stage, arrangement, showMore }: List, { blind }: View, stageName = ''): Choice[] {
  if (!showMore || (stage === null && !isFiltered(arrangement))) return [];
  const label = isFiltered(arrangement) ? 'All who pass the filters' : `All in ${stageName}`;
  return [{ label, listing: { stage, arrangement, blind } }];
}

/** Each person's quotes are looked up, at some 500 people a second. */
const SLOW_FROM = 30_000;

function usualChoice(format: Format, advanced: number, size: number): string {
  if (format === 'pdf')
    return advanced > 0 ? 'Those whom you advanced, up to 20' : 'The best who are not ruled out, up to 20';
  if (!isSheet(format)) return 'Everybody, with the evidence of the best 20';
  return size < SLOW_FROM || format === 'xlsx'
    ? 'Everybody'
    : 'Everybody, which takes minutes: you can close this and work on';
}

function counted({ label, ids = [] }: Choice): Choice[] {
  return ids.length > 0 ? [{ label: `${label}: ${people(ids.length)}`, ids }] : [];
}

function useChoices(format: Format): Choice[] {
  const { job, view, list, table, standingOf } = useOpenJob();
  const isAdvanced = ({ stage, finished, decision }: Standing): boolean =>
    finished ? stage === 'hired' : decision === 'advance' || stage !== job.firstStanding.stage;
  const advanced = table.rows.map(({ id }) => id).filter((id) => isAdvanced(standingOf(id)));
  // The list still shows those who have just left its stage.
  const inStage = new Set(list.inStage.map(({ id }) => id));
  const shown = list.ids.filter((id) => list.stage === null || standingOf(id).stage === list.stage);
  const stage = job.stages.find(({ id }) => id === list.stage);
  const listed = inStage.size + list.others - (list.behind?.unseen ?? 0);
  const narrower = [
    { label: list.showMore ? 'Shown so far' : 'Shown by the filters', ids: shown.length < listed ? shown : [] },
    { label: `In ${stage?.name}`, ids: stage && list.others === 0 ? [...inStage] : [] },
    { label: 'Advanced', ids: format === 'pdf' && advanced.length <= 20 ? [] : advanced },
  ];
  return [
    ...counted({ label: 'Selected', ids: [...list.selected] }),
    ...(isSheet(format) ? wholeList(list, view, stage?.name) : []),
    ...narrower.flatMap(counted),
    { label: usualChoice(format, advanced.length, table.size) },
  ];
}

function ExportDialog({ onClose }: { onClose(): void }): ReactNode {
  const { view } = useOpenJob();
  const [format, setFormat] = useState<Format>('pdf');
  const [blind, setBlind] = useState(view.blind);
  const [picked, setPicked] = useState('');
  const choices = useChoices(format);
  const choice = choices.find(({ label }) => label === picked) ?? choices[0];
  const download = useDownload();
  const save = (): void =>
    download.mutate(
      { of: 'ranking', ...view, blind, format, candidateIds: choice?.ids, listing: choice?.listing },
      { onSuccess: onClose },
    );

  return (
    <Prompt title="Export" confirm="Save" focusConfirm busy={download.isPending} onConfirm={save} onClose={onClose}>
      <Radio.Group label="As" value={format}>
        <Stack gap={8} mt={6}>
          {FORMATS.map(({ format: value, ...words }) => (
            <Radio key={value} size="xs" value={value} {...words} onChange={() => setFormat(value)} />
          ))}
        </Stack>
      </Radio.Group>
      <Radio.Group label="Who" value={choice?.label} onChange={setPicked}>
        <Stack gap={8} mt={6}>
          {choices.map(({ label }) => (
            <Radio key={label} size="xs" value={label} label={label} />
          ))}
        </Stack>
      </Radio.Group>
      <Checkbox
        size="xs"
        label="Leave out names and contacts"
        checked={blind}
        onChange={(event) => setBlind(event.target.checked)}
      />
    </Prompt>
  );
}

export function ExportButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  useCommands('Ranking', [{ id: 'export', label: 'Export', keys: ['mod+e'], run: () => setOpen(true) }]);
  return (
    <>
      <Button flex="none" leftSection={<IconDownload size={14} />} onClick={() => setOpen(true)}>
        Export
      </Button>
      {isOpen && <ExportDialog onClose={() => setOpen(false)} />}
    </>
  );
}
