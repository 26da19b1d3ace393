import { Button, Group, NativeSelect, Text, TextInput } from '@mantine/core';
import { IconMessage } from '@tabler/icons-react';
import { type UseMutationResult, useMutation, useQueryClient, useSuspenseQuery } from '@tanstack/react-query';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useApi, useHost } from '../../backend/api.ts';
import { Row, Rows, Section } from '../../ui/layout.tsx';
import { Prompt } from '../../ui/prompt.tsx';
import { Tag } from '../../ui/tones.tsx';
import type { ProviderChange, ProviderStatus } from './shapes.ts';

const SERVICES = [
  { name: 'OpenAI', protocol: 'responses', address: 'https://api.openai.com/v1' },
  { name: 'Anthropic', protocol: 'anthropic', address: 'https://api.anthropic.com' },
  { name: 'Groq', protocol: 'openai', address: 'https://api.groq.com/openai/v1' },
  { name: 'Ollama', protocol: 'ollama', address: 'http://localhost:11434' },
  { name: 'llama.cpp', protocol: 'openai', address: 'http://localhost:8080/v1' },
  { name: 'Another OpenAI-compatible server', protocol: 'openai', address: '' },
] as const;

function serviceOf({ protocol, address }: ProviderChange): string | undefined {
  const speakers = SERVICES.filter((service) => service.protocol === protocol);
  return (speakers.find((service) => service.address === address) ?? speakers.at(-1))?.name;
}

function useChoosing(): UseMutationResult<void, Error, ProviderChange | null> {
  const api = useApi();
  const { client } = useHost();
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (change) => client.assistant.chooseProvider.mutate(change),
    onSuccess: () => queries.invalidateQueries(api.assistant.provider.pathFilter()),
  });
}

function ProviderForm({ provider, hasKey, onClose }: ProviderStatus & { onClose(): void }): ReactNode {
  const [form, setForm] = useState<Required<ProviderChange>>({ ...SERVICES[0], model: '', ...provider, key: '' });
  const choose = useChoosing();
  const test = useMutation(useApi().assistant.testProvider.mutationOptions({ meta: { inline: true } }));

  function edit(change: Partial<ProviderChange>): void {
    setForm({ ...form, ...change });
    test.reset();
  }
  const field = (name: 'address' | 'model' | 'key'): ComponentProps<typeof TextInput> => ({
    value: form[name],
    autoComplete: 'off',
    onChange: (event) => edit({ [name]: event.target.value.trim() }),
  });

  return (
    <Prompt
      title="Language model"
      confirm="Save"
      busy={choose.isPending}
      onConfirm={() => choose.mutate(form, { onSuccess: onClose })}
      onClose={onClose}
    >
      <NativeSelect
        data-autofocus
        label="Service"
        data={SERVICES.map(({ name }) => name)}
        value={serviceOf(form)}
        onChange={(event) => edit({ ...SERVICES[event.target.selectedIndex], key: '' })}
      />
      <TextInput label="Address" {...field('address')} />
      <TextInput
        label="Model"
        description="Its name at the service. It must be able to call tools."
        {...field('model')}
      />
      <TextInput
        label="Key"
        type="password"
        placeholder={hasKey && form.address === provider?.address ? 'Unchanged' : 'None for a model on this computer'}
        {...field('key')}
      />
      <Group gap="xs" wrap="nowrap">
        <Button flex="none" loading={test.isPending} onClick={() => test.mutate(form)}>
          Test
        </Button>
        <Text size="sm" role="status" c={test.error ? 'var(--bad)' : 'var(--good)'}>
          {test.isSuccess ? 'The model called a tool, and read its result.' : test.error?.message}
        </Text>
      </Group>
    </Prompt>
  );
}

export function LanguageModel(): ReactNode {
  const { data: status } = useSuspenseQuery(useApi().assistant.provider.queryOptions());
  const { provider, fromEnvironment } = status;
  const [isEditing, setEditing] = useState(false);
  const { mutate: choose } = useChoosing();
  return (
    <Section
      title="Language model"
      hint="Adds free conversation and second opinions. A second opinion can add evidence, and so move a score."
    >
      <Rows>
        <Row
          title={provider?.model ?? 'None'}
          detail={provider ? `At ${provider.address}` : 'The assistant answers by rules, on this computer.'}
        >
          {fromEnvironment ? (
            <Tag>Set by PLAINSIFT_LLM_MODEL</Tag>
          ) : (
            <>
              {provider && <Button onClick={() => choose(null)}>Stop using it</Button>}
              <Button onClick={() => setEditing(true)}>{provider ? 'Change model' : 'Choose a model'}</Button>
            </>
          )}
        </Row>
      </Rows>
      {isEditing && <ProviderForm {...status} onClose={() => setEditing(false)} />}
    </Section>
  );
}

/** For the list of what leaves this computer. */
export function ModelDisclosure(): ReactNode {
  const { provider } = useSuspenseQuery(useApi().assistant.provider.queryOptions()).data;
  const where = provider ? new URL(provider.address).host : 'a language model';
  return (
    <Row
      icon={<IconMessage size={18} className="quiet" />}
      title="Your chats, with the ads, notes and resume text that they need"
      detail={`They go to ${where}, without candidates’ names or contact details.`}
    >
      {provider ? <Tag>Sent when you ask</Tag> : <Tag tone="good">Turned off</Tag>}
    </Row>
  );
}
