import { Button, Text, TextInput } from '@mantine/core';
import { IconArchive } from '@tabler/icons-react';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import { Row, Section } from '../../ui/layout.tsx';
import { LongList } from '../../ui/long-list.tsx';
import { Prompt } from '../../ui/prompt.tsx';
import { showDone } from '../../ui/toasts.tsx';
import { moment } from '../../ui/wording.ts';

function RestoreDialog({ chosen, onClose }: { chosen: string; onClose(): void }): ReactNode {
  const queries = useQueryClient();
  const [path, setPath] = useState(chosen);
  const restore = useMutation(
    useApi().privacy.restore.mutationOptions({
      async onSuccess() {
        await queries.invalidateQueries();
        showDone('Restored. What was here before is the newest backup.');
        onClose();
      },
    }),
  );
  return (
    <Prompt
      title="Restore a backup?"
      confirm="Restore"
      size={560}
      disabled={!path.trim()}
      busy={restore.isPending}
      onConfirm={() => restore.mutate({ path: path.trim() })}
      onClose={onClose}
    >
      <TextInput
        label="The backup’s folder"
        data-autofocus
        value={path}
        onChange={(event) => setPath(event.target.value)}
      />
      <Text size="sm">
        Your jobs, decisions and settings go back to how they were then. What is here now is backed up first, and
        whoever you have erased since stays erased.
      </Text>
    </Prompt>
  );
}

export function Backups(): ReactNode {
  const api = useApi();
  const { data: backups = [], refetch } = useQuery(api.privacy.backups.queryOptions(undefined, { gcTime: 0 }));
  const backUp = useMutation(api.privacy.backUp.mutationOptions({ onSuccess: () => refetch() }));
  const [chosen, setChosen] = useState<string | null>(null);
  const actions = (
    <>
      <Button onClick={() => setChosen('')}>Restore from elsewhere…</Button>
      <Button loading={backUp.isPending} onClick={() => backUp.mutate()}>
        Back up now
      </Button>
    </>
  );
  return (
    <Section
      title="Backups"
      hint="History, settings, imports and reports, but no keys. Copy one to another drive too."
      action={actions}
    >
      {backups.length > 0 && (
        <LongList items={backups} first={4}>
          {({ path, madeAt }) => (
            <Row key={path} icon={<IconArchive size={18} className="quiet" />} title={moment(madeAt)} detail={path}>
              <Button onClick={() => setChosen(path)}>Restore…</Button>
            </Row>
          )}
        </LongList>
      )}
      {chosen !== null && <RestoreDialog chosen={chosen} onClose={() => setChosen(null)} />}
    </Section>
  );
}
