import { Checkbox, Stack, TextInput } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import { Prompt } from '../../ui/prompt.tsx';
import { fileName } from '../../ui/wording.ts';
import type { JobDialogProps } from './job-dialog.ts';

export function JobDetails({ job, onClose }: JobDialogProps): ReactNode {
  const api = useApi();
  const sample = useQuery(api.jobs.sampleFolder.queryOptions()).data;
  const listed = useQuery(api.library.status.queryOptions()).data?.folders ?? [];
  const known = listed.map(({ path }) => path).filter((path) => path !== sample);
  const [title, setTitle] = useState(job.title);
  const [company, setCompany] = useState(job.company ?? '');
  const [folders, setFolders] = useState(job.folders);
  const [before] = useState({ title: job.title, company: job.company, folders: job.folders });
  const change = useMutation(api.jobs.change.mutationOptions({ onSuccess: onClose }));
  return (
    <Prompt
      title="Title and folders"
      confirm="Save"
      busy={change.isPending}
      disabled={!title.trim() || (folders.length === 0 && job.folders.length > 0)}
      onConfirm={() => change.mutate({ jobId: job.id, title, company: company.trim() || null, folders, before })}
      onClose={onClose}
    >
      <TextInput
        label="Title"
        data-autofocus
        maxLength={300}
        value={title}
        onChange={(event) => setTitle(event.target.value)}
      />
      <TextInput label="Company" maxLength={300} value={company} onChange={(event) => setCompany(event.target.value)} />
      <Checkbox.Group label="Rank the resumes in" value={folders} onChange={setFolders}>
        <Stack gap="xs" mt={6}>
          {[...new Set([...job.folders, ...known])].map((path) => (
            <Checkbox key={path} value={path} label={<span title={path}>{fileName(path)}</span>} />
          ))}
        </Stack>
      </Checkbox.Group>
    </Prompt>
  );
}
