import { Button, NativeSelect, Stack, Table, Text } from '@mantine/core';
import { IconTable } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import type { LibraryStatus, ListPreview } from '../../backend/shapes.ts';
import { Row, Section } from '../../ui/layout.tsx';
import { LongList } from '../../ui/long-list.tsx';
import { Prompt } from '../../ui/prompt.tsx';
import { showDone } from '../../ui/toasts.tsx';
import { count, fileName } from '../../ui/wording.ts';
import styles from './library.module.css';

type Fields = ListPreview['fields'];
type Field = NonNullable<Fields[number]>;

const LABELS: Record<Field, string> = {
  name: 'Full name',
  first_name: 'First name',
  middle_name: 'Middle name',
  last_name: 'Last name',
  email: 'E-mail',
  phone: 'Phone',
  location: 'Where they live',
  link: 'Link to a profile',
  title: 'Their job title',
  employer: 'Their employer',
  years: 'Years of experience',
  skills: 'Skills',
  summary: 'Summary',
  experience: 'Work history',
  education: 'Education',
  certificates: 'Licences, certificates',
  languages: 'Languages',
  notice: 'Notice',
  pay: 'Expected pay',
  right_to_work: 'Right to work',
  resume: 'Resume: file or text',
  source: 'Source',
  date: 'Date applied',
  id: 'Their id in the list',
};
const CHOICES = [
  { value: '', label: 'Leave out' },
  ...Object.entries(LABELS).map(([value, label]) => ({ value, label })),
];
const NAMING: Fields = ['name', 'first_name', 'last_name', 'email'];

const isField = (value: string): value is Field => value in LABELS;

function FirstRows({ table, onChange }: { table: ListPreview; onChange(fields: Fields): void }): ReactNode {
  const { headings, rows, fields } = table;
  const columns = headings.map((heading, at) => ({ at, heading: heading || `Column ${at + 1}` }));
  return (
    <div className={styles.firstRows}>
      <Table withColumnBorders fz="xs">
        <Table.Thead>
          <Table.Tr>
            {columns.map(({ at, heading }) => (
              <Table.Th key={at}>
                <NativeSelect
                  label={heading}
                  data={CHOICES}
                  value={fields[at] ?? ''}
                  onChange={({ target: { value } }) => onChange(fields.with(at, isField(value) ? value : null))}
                />
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {[...rows.entries()].map(([number, cells]) => (
            <Table.Tr key={number}>
              {columns.map(({ at }) => (
                <Table.Td key={at} title={cells[at]} className={fields[at] ? undefined : 'quiet'}>
                  {cells[at]}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </div>
  );
}

interface ListProps {
  file: string;
  hash: string;
}

function ColumnsPrompt({ file, hash, onClose }: ListProps & { onClose(): void }): ReactNode {
  const api = useApi();
  const { data = [], error, isPending } = useQuery(api.library.previewList.queryOptions({ hash }));
  const [chosen, setChosen] = useState<Record<string, Fields>>({});
  const save = useMutation(api.library.chooseColumns.mutationOptions());
  const tables = data.map((table) => ({ ...table, fields: chosen[table.layout] ?? table.fields }));
  const namesSomebody = tables.some(({ fields }) => fields.some((field) => NAMING.includes(field)));

  // Reading the list takes this row off the screen, and with it the callbacks of `mutate`.
  async function confirm(): Promise<void> {
    await save.mutateAsync({ hash, columns: Object.fromEntries(tables.map(({ layout, fields }) => [layout, fields])) });
    showDone(`Read ${fileName(file)}`);
    onClose();
  }

  return (
    <Prompt
      title={`The columns of ${fileName(file)}`}
      confirm="Read the list"
      size={960}
      busy={save.isPending}
      disabled={!namesSomebody}
      onConfirm={() => void confirm().catch(() => {})}
      onClose={onClose}
    >
      <Text size="sm" c="dimmed">
        {error?.message ??
          (isPending
            ? 'Opening the list…'
            : 'Say what each column holds: at least a name or an e-mail address. Later lists with these headings are read the same way.')}
      </Text>
      {tables.map((table) => (
        <Stack key={table.sheet} gap={4}>
          {tables.length > 1 && <Text fw={500}>{table.sheet}</Text>}
          <FirstRows table={table} onChange={(fields) => setChosen({ ...chosen, [table.layout]: fields })} />
        </Stack>
      ))}
    </Prompt>
  );
}

export function ChooseColumns({ label, ...list }: ListProps & { label: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{label}</Button>
      {isOpen && <ColumnsPrompt {...list} onClose={() => setOpen(false)} />}
    </>
  );
}

export function Lists({ lists }: LibraryStatus): ReactNode {
  if (lists.length === 0) return null;
  return (
    <Section title="Lists of applicants" hint="Each row is a person. Whoever also has a resume is ranked by that.">
      <LongList items={lists} first={4}>
        {({ file, hash, rows }) => (
          <Row
            key={file}
            icon={<IconTable size={18} className="quiet" />}
            title={<span title={file}>{fileName(file)}</span>}
            detail={count(rows, 'row')}
          >
            <ChooseColumns file={file} hash={hash} label="Change columns" />
          </Row>
        )}
      </LongList>
    </Section>
  );
}
