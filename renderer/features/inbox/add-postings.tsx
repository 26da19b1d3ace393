import { Group, PasswordInput, Text, Textarea } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi, useHost } from '../../backend/api.ts';
import type { AddedPostings } from '../../backend/shapes.ts';
import { Prompt } from '../../ui/prompt.tsx';
import { showDone, showFailure } from '../../ui/toasts.tsx';
import { Notice } from '../../ui/tones.tsx';
import { count } from '../../ui/wording.ts';
import { ChooseFiles, type Copies, useCopies } from './copies.tsx';

/** One word with a dot in it. An address inside a posting's text is never fetched. */
const ADDRESS = /^\S+\.\S+$/;
const APIFY = /^(?:https?:\/\/)?(?:\w+\.)?apify\.com\//i;
const PROBLEMS_SHOWN = 3;

function announce({ added, repeats, problems }: AddedPostings): void {
  showDone(`${count(added, 'posting')} added${repeats > 0 ? `, and ${repeats} that you had already` : ''}`);
  if (problems.length > 0)
    showFailure(`${count(problems.length, 'file')} left out. ${problems.slice(0, PROBLEMS_SHOWN).join(' ')}`);
}

export function usePostingFiles(onAdded: () => void): Copies {
  const { client } = useHost();
  return useCopies('Postings', async (path) => {
    announce(await client.inbox.addFiles.mutate({ path }));
    onAdded();
  });
}

export function AddPostings({ files, onClose }: { files: Copies; onClose(): void }): ReactNode {
  const { client } = useHost();
  const { data: hasToken } = useQuery(useApi().inbox.hasApifyToken.queryOptions());
  const [{ text, apifyInput, token }, setForm] = useState({ text: '', apifyInput: '', token: '' });
  const edit = (change: object): void => setForm({ text, apifyInput, token, ...change });
  const address = ADDRESS.test(text.trim()) ? text.trim() : null;
  const isApify = address !== null && APIFY.test(address);
  const add = useMutation({
    async mutationFn() {
      if (!address) return announce(await client.inbox.paste.mutate({ text }));
      if (isApify && token) await client.inbox.setApifyToken.mutate({ token });
      showDone((await client.inbox.addFeed.mutate({ address, apifyInput })).summary);
    },
    onSuccess: onClose,
    meta: { inline: true },
  });
  const fetching = isApify ? 'Start a paid run' : 'Fetch';

  return (
    <Prompt
      title="Add postings"
      confirm={address ? fetching : 'Add'}
      size={560}
      busy={add.isPending}
      disabled={!text.trim()}
      onConfirm={add.mutate}
      onClose={onClose}
    >
      <Textarea
        data-autofocus
        label="A posting’s text, or an address"
        description="The address of one posting, of a company’s board on Greenhouse, Lever or Ashby, or of an Apify actor."
        placeholder="jobs.lever.co/company"
        rows={isApify ? 1 : 8}
        value={text}
        onChange={(event) => edit({ text: event.target.value })}
      />
      {isApify && (
        <>
          <Textarea
            label="The actor’s input, as JSON"
            placeholder='{"position": "nurse", "maxItems": 50}'
            rows={4}
            value={apifyInput}
            onChange={(event) => edit({ apifyInput: event.target.value })}
          />
          <PasswordInput
            label="Apify API token"
            placeholder={hasToken ? 'Saved. Type another to replace it.' : undefined}
            value={token}
            onChange={(event) => edit({ token: event.target.value })}
          />
        </>
      )}
      {add.error && <Notice tone="bad">{add.error.message}</Notice>}
      <Group gap="sm">
        <ChooseFiles copies={files} many>
          Choose files
        </ChooseFiles>
        <Text size="xs" c="dimmed">
          One posting in each PDF, Word or text file.
        </Text>
      </Group>
    </Prompt>
  );
}
