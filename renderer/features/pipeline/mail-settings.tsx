import { Button, Group, Switch, TextInput } from '@mantine/core';
import { IconMail } from '@tabler/icons-react';
import { useMutation, useSuspenseQuery } from '@tanstack/react-query';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import { Row, Rows, Section } from '../../ui/layout.tsx';
import { Prompt } from '../../ui/prompt.tsx';
import { showDone } from '../../ui/toasts.tsx';
import { Tag } from '../../ui/tones.tsx';
import type { Account } from './shapes.ts';

function AccountForm({ account, onClose }: { account: Account; onClose(): void }): ReactNode {
  const [form, setForm] = useState({
    name: account.name,
    address: account.address ?? '',
    host: account.host ?? '',
    port: `${account.port}`,
    user: account.user ?? '',
    password: '',
  });
  const { mutate, isPending } = useMutation(useApi().letters.configure.mutationOptions({ onSuccess: onClose }));
  const field = (name: keyof typeof form): ComponentProps<typeof TextInput> => ({
    value: form[name],
    onChange: (event) => setForm({ ...form, [name]: event.target.value }),
  });
  const keepsPassword = account.hasPassword && form.host === account.host && form.user === account.user;

  function save(): void {
    mutate({
      name: form.name,
      address: form.address.trim() || null,
      host: form.host.trim() || null,
      port: Number(form.port) || 0,
      user: form.user.trim() || null,
      password: form.password || undefined,
    });
  }

  return (
    <Prompt title="Your e-mail account" confirm="Save" size={520} busy={isPending} onConfirm={save} onClose={onClose}>
      <Group grow gap="xs">
        <TextInput data-autofocus label="Your name" {...field('name')} />
        <TextInput label="Your address" {...field('address')} />
      </Group>
      <Group gap="xs">
        <TextInput flex={1} label="Mail server (only for sending)" placeholder="smtp.example.com" {...field('host')} />
        <TextInput w={90} label="Port" inputMode="numeric" {...field('port')} />
      </Group>
      <Group grow gap="xs">
        <TextInput label="User name" autoComplete="off" {...field('user')} />
        <TextInput
          label="Password"
          type="password"
          autoComplete="off"
          placeholder={keepsPassword ? 'Unchanged' : ''}
          {...field('password')}
        />
      </Group>
    </Prompt>
  );
}

export function MailSettings(): ReactNode {
  const api = useApi();
  const { data: account } = useSuspenseQuery(api.letters.account.queryOptions());
  const { name, address, host, sending } = account;
  const [isEditing, setEditing] = useState(false);
  const { mutate: setSending } = useMutation(api.letters.setSending.mutationOptions());
  const test = useMutation(api.letters.test.mutationOptions({ onSuccess: () => showDone(`Sent to ${address}`) }));
  const canSend = Boolean(address && host);
  return (
    <Section title="E-mail" hint="For follow-ups, invitations and rejections. Each one waits for your approval.">
      <Rows>
        <Row
          title={[name, address].filter(Boolean).join(', ') || 'No sender yet'}
          detail={host ? `Through ${host}` : 'Your name signs the letters.'}
        >
          {canSend && (
            <Button loading={test.isPending} onClick={() => test.mutate()}>
              Send me a test
            </Button>
          )}
          <Button onClick={() => setEditing(true)}>Edit account</Button>
        </Row>
        <Row
          title="Send approved letters"
          detail="When it is off, they are saved as .eml files for your own mail program."
        >
          <Switch
            aria-label="Send approved letters"
            disabled={!canSend}
            checked={sending}
            onChange={(event) => setSending(event.target.checked)}
          />
        </Row>
      </Rows>
      {isEditing && <AccountForm account={account} onClose={() => setEditing(false)} />}
    </Section>
  );
}

/** For the list of what leaves this computer. */
export function MailDisclosure(): ReactNode {
  const { host, sending } = useSuspenseQuery(useApi().letters.account.queryOptions()).data;
  return (
    <Row
      icon={<IconMail size={18} className="quiet" />}
      title="Letters that you approve"
      detail={`They go through ${host ?? 'your own mail server'}.`}
    >
      {sending ? <Tag>Sent on approval</Tag> : <Tag tone="good">Turned off</Tag>}
    </Row>
  );
}
