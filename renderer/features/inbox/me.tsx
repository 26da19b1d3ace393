import { Autocomplete, Group, Text, TextInput } from '@mantine/core';
import { IconFileCv } from '@tabler/icons-react';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi, useHost } from '../../backend/api.ts';
import type { Me } from '../../backend/shapes.ts';
import { Prompt } from '../../ui/prompt.tsx';
import { Notice } from '../../ui/tones.tsx';
import { fileName } from '../../ui/wording.ts';
import { ChooseFiles, type Copies, useCopies } from './copies.tsx';

const AUTHORISATIONS = ['Needs sponsorship', 'Does not need sponsorship', 'Authorised to work in the US', 'UK citizen'];

export function useOwnResume(onRead?: () => void): Copies {
  const [api, { client }, queries] = [useApi(), useHost(), useQueryClient()];
  return useCopies('My resume', async (path) => {
    await client.inbox.setResume.mutate({ path });
    await queries.refetchQueries(api.inbox.me.queryFilter());
    onRead?.();
  });
}

export function AboutMe({ me, onClose }: { me: Me; onClose(): void }): ReactNode {
  const [stated, setStated] = useState(me.stated);
  const resume = useOwnResume();
  const save = useMutation(useApi().inbox.state.mutationOptions({ onSuccess: onClose, meta: { inline: true } }));
  return (
    <Prompt
      title="About you"
      confirm="Save"
      busy={save.isPending}
      onConfirm={() => save.mutate(stated)}
      onClose={onClose}
    >
      <Text size="sm" c="dimmed">
        A resume seldom says these, and they can rule a job out. Each is optional.
      </Text>
      <TextInput
        data-autofocus
        label="Location"
        description="Add “remote only” or “willing to relocate” if that is so."
        placeholder="Leeds, UK"
        maxLength={200}
        value={stated.location}
        onChange={(event) => setStated({ ...stated, location: event.target.value })}
      />
      <TextInput
        label="Languages"
        placeholder="English (native), German (B1)"
        maxLength={200}
        value={stated.languages}
        onChange={(event) => setStated({ ...stated, languages: event.target.value })}
      />
      <Autocomplete
        label="Work authorisation"
        placeholder="UK citizen; needs sponsorship in the US"
        maxLength={200}
        data={AUTHORISATIONS}
        value={stated.authorisation}
        onChange={(authorisation) => setStated({ ...stated, authorisation })}
      />
      {save.error && <Notice tone="bad">{save.error.message}</Notice>}
      <Group gap="xs" wrap="nowrap">
        <IconFileCv size={16} className="quiet" />
        <span className="one-line">{fileName(me.file)}</span>
        <ChooseFiles copies={resume} ml="auto" flex="none">
          Add a newer resume
        </ChooseFiles>
      </Group>
    </Prompt>
  );
}
