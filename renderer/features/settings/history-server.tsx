import { Button, TextInput } from '@mantine/core';
import { useMutation, useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import { Row, Rows, Section } from '../../ui/layout.tsx';
import { Prompt } from '../../ui/prompt.tsx';
import { Tag } from '../../ui/tones.tsx';

interface FormProps {
  saved: string | null;
  busy: boolean;
  onConnect(server: { address: string; token: string }): void;
  onClose(): void;
}

function ServerForm({ saved, busy, onConnect, onClose }: FormProps): ReactNode {
  const [address, setAddress] = useState(saved ?? '');
  const [token, setToken] = useState('');
  return (
    <Prompt
      title="Use a history server"
      confirm="Connect"
      size={520}
      busy={busy}
      onConfirm={() => onConnect({ address, token })}
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        label="Address"
        description="Printed by: plainsift mcp history --http --for-app"
        placeholder="https://history.example.com/mcp"
        value={address}
        onChange={(event) => setAddress(event.target.value)}
      />
      <TextInput
        label="Token"
        type="password"
        autoComplete="off"
        value={token}
        onChange={(event) => setToken(event.target.value)}
      />
    </Prompt>
  );
}

export function HistoryServer(): ReactNode {
  const api = useApi();
  const { data, refetch } = useSuspenseQuery(api.settings.historyServer.queryOptions());
  const { inUse, saved, fromEnvironment } = data;
  const [isEditing, setEditing] = useState(false);
  const onSuccess = (): Promise<void> => refetch().then(() => setEditing(false));
  const { mutate, isPending } = useMutation(api.settings.changeHistoryServer.mutationOptions({ onSuccess }));
  const chosen = fromEnvironment ? inUse : saved;
  return (
    <Section title="History" hint="Jobs, rankings, decisions and notes. Colleagues can share them on one server.">
      <Rows>
        <Row
          title={chosen ? `Kept at ${chosen}` : 'Kept on this computer'}
          detail={fromEnvironment ? 'Set by PLAINSIFT_HISTORY_URL.' : 'Nothing is moved or deleted when you switch.'}
        >
          {chosen !== inUse && <Tag tone="warn">From the next start</Tag>}
          {saved && !fromEnvironment && <Button onClick={() => mutate(null)}>Use this computer</Button>}
          {!fromEnvironment && <Button onClick={() => setEditing(true)}>{saved ? 'Change' : 'Use a server'}</Button>}
        </Row>
      </Rows>
      {isEditing && <ServerForm saved={saved} busy={isPending} onConnect={mutate} onClose={() => setEditing(false)} />}
    </Section>
  );
}
