import { Checkbox, Group, NativeSelect, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import { Prompt } from '../../ui/prompt.tsx';
import { labelOfCandidate } from '../../ui/screening.tsx';
import { showDone } from '../../ui/toasts.tsx';
import { useSides } from '../audience/sides.ts';
import { daysAgo, headingOf } from './wording.ts';

const TYPING_PAUSE_MS = 250;
const ANOTHER_JOB = { value: '', label: 'Another job…' };

interface LogProps {
  onLogged(applicationId: string): void;
  onClose(): void;
}

export function LogApplication({ onLogged, onClose }: LogProps): ReactNode {
  const api = useApi();
  const { hiring, looking } = useSides();
  const [form, setForm] = useState({
    name: '',
    personId: '',
    jobId: '',
    title: '',
    company: '',
    on: daysAgo(0),
    own: !hiring,
  });
  const edit = (change: Partial<typeof form>): void => setForm({ ...form, ...change });
  const [name] = useDebouncedValue(form.name.trim(), TYPING_PAUSE_MS);
  const found = useQuery(api.people.find.queryOptions({ name }, { enabled: name !== '' }));
  const { data: jobs = [] } = useQuery(api.jobs.list.queryOptions());
  const { mutate, isPending } = useMutation(
    api.pipeline.log.mutationOptions({
      onSuccess({ application, action_id }) {
        showDone(`${headingOf(application)} ${action_id ? 'is now' : 'was already'} in the pipeline`);
        onLogged(application.id);
      },
    }),
  );

  const people = (found.data?.candidates ?? []).map((person) => ({
    value: person.id,
    label: [labelOfCandidate(person), person.latest_title, person.id].filter(Boolean).join(', '),
  }));
  const person = people.length === 1 ? people[0] : people.find(({ value }) => value === form.personId);
  const nobody = found.data && people.length === 0 && 'Nobody in the library has that name.';
  const { jobId, title, company, on, own } = form;

  function log(): void {
    const job = jobId ? { jobId } : { posting: { title, company } };
    if (person) mutate({ candidateId: person.value, ...job, on: on || undefined, own });
  }

  const isReady = person && name === form.name.trim() && (jobId || title.trim());
  return (
    <Prompt
      title="Log an application"
      confirm="Log it"
      busy={isPending}
      disabled={!isReady}
      onConfirm={log}
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        label="Name"
        description={people.length === 1 ? person?.label : 'Somebody whose resume is in the library'}
        error={found.error?.message ?? nobody}
        value={form.name}
        onChange={(event) => edit({ name: event.target.value })}
      />
      {people.length > 1 && (
        <NativeSelect
          label="Which of them?"
          data={[{ value: '', label: 'Choose…' }, ...people]}
          value={person?.value ?? ''}
          onChange={(event) => edit({ personId: event.target.value })}
        />
      )}
      <NativeSelect
        label="Job"
        data={[
          ...jobs.map((job) => ({ value: job.id, label: [job.title, job.company].filter(Boolean).join(' at ') })),
          ANOTHER_JOB,
        ]}
        value={jobId}
        onChange={(event) => edit({ jobId: event.target.value })}
      />
      {!jobId && (
        <Group grow gap="xs">
          <TextInput label="Job title" value={title} onChange={(event) => edit({ title: event.target.value })} />
          <TextInput label="Company" value={company} onChange={(event) => edit({ company: event.target.value })} />
        </Group>
      )}
      <TextInput
        type="date"
        label="Applied on"
        max={daysAgo(0)}
        value={on}
        onChange={(event) => edit({ on: event.target.value })}
      />
      {hiring && looking && (
        <Checkbox
          label="This is my own application"
          checked={own}
          onChange={(event) => edit({ own: event.target.checked })}
        />
      )}
    </Prompt>
  );
}
