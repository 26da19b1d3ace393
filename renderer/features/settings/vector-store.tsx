import { Button, SegmentedControl, Text, TextInput } from '@mantine/core';
import { IconDatabase } from '@tabler/icons-react';
import { useMutation, useQuery, useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import { Row } from '../../ui/layout.tsx';
import { Prompt } from '../../ui/prompt.tsx';
import { Tag } from '../../ui/tones.tsx';

const KINDS = {
  chroma: { name: 'Chroma', example: 'http://localhost:8000', hint: 'Of your own server, or of Chroma Cloud.' },
  pinecone: {
    name: 'Pinecone',
    example: 'https://resumes-abc1234.svc.aped-1234-a56b.pinecone.io',
    hint: 'The host of an index that you made with 384 dimensions and the cosine metric.',
  },
};

interface Service {
  kind: keyof typeof KINDS;
  address: string;
}

const placeOf = ({ kind, address }: Service): string => `${KINDS[kind].name} at ${address}`;

interface FormProps {
  saved: Service | null;
  busy: boolean;
  onConnect(service: Service & { key: string }): void;
  onClose(): void;
}

function StoreForm({ saved, busy, onConnect, onClose }: FormProps): ReactNode {
  const [kind, setKind] = useState(saved?.kind ?? 'chroma');
  const [address, setAddress] = useState(saved?.address ?? '');
  const [key, setKey] = useState('');
  return (
    <Prompt
      title="Use a vector store"
      confirm="Connect"
      size={520}
      busy={busy}
      onConfirm={() => onConnect({ kind, address, key })}
      onClose={onClose}
    >
      <SegmentedControl
        aria-label="Kind of store"
        data={Object.entries(KINDS).map(([value, { name }]) => ({ value, label: name }))}
        value={kind}
        onChange={(value) => setKind(value === 'pinecone' ? value : 'chroma')}
      />
      <TextInput
        data-autofocus
        label="Address"
        description={KINDS[kind].hint}
        placeholder={KINDS[kind].example}
        value={address}
        onChange={(event) => setAddress(event.target.value)}
      />
      <TextInput
        label="Key"
        description={saved ? 'Leave it empty to keep the saved one.' : 'If the store asks for one.'}
        type="password"
        autoComplete="off"
        value={key}
        onChange={(event) => setKey(event.target.value)}
      />
      <Text size="xs" c="dimmed">
        It gets numbers that stand for each resume’s work, under random ids: no text, name or file name.
      </Text>
    </Prompt>
  );
}

export function VectorStore(): ReactNode {
  const api = useApi();
  const { data, refetch } = useSuspenseQuery(api.settings.vectorStore.queryOptions());
  const { service, fromEnvironment } = data;
  const [isEditing, setEditing] = useState(false);
  const onSuccess = (): Promise<void> => refetch().then(() => setEditing(false));
  const change = useMutation(api.settings.changeVectorStore.mutationOptions({ onSuccess }));
  const advice = service ? 'It is emptied when you stop using it.' : 'Or in Chroma or Pinecone, if you have one.';
  return (
    <Row
      title={`Search by meaning looks ${service ? `in ${placeOf(service)}` : 'on this computer'}`}
      detail={fromEnvironment ? 'Set by PLAINSIFT_VECTOR_STORE.' : (change.data ?? advice)}
    >
      {change.data && <Tag tone="warn">Not emptied</Tag>}
      {service && !fromEnvironment && <Button onClick={() => change.mutate(null)}>Use this computer</Button>}
      {!fromEnvironment && <Button onClick={() => setEditing(true)}>{service ? 'Change' : 'Use a store'}</Button>}
      {isEditing && (
        <StoreForm
          saved={service}
          busy={change.isPending}
          onConnect={change.mutate}
          onClose={() => setEditing(false)}
        />
      )}
    </Row>
  );
}

export function VectorDisclosure(): ReactNode {
  const service = useQuery(useApi().settings.vectorStore.queryOptions()).data?.service;
  if (!service) return null;
  return (
    <Row
      icon={<IconDatabase size={18} className="quiet" />}
      title="Numbers that stand for each resume’s work, and for each search by meaning"
      detail={`They go to ${placeOf(service)} under random ids, with no text, name or file name.`}
    >
      <Tag>Sent to your store</Tag>
    </Row>
  );
}
