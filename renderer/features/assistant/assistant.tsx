import { ActionIcon, Button, Menu, Stack, Text, Title } from '@mantine/core';
import { IconBulb, IconEraser, IconMessage, IconX } from '@tabler/icons-react';
import { keepPreviousData, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../../backend/api.ts';
import { useSettings } from '../../backend/settings.ts';
import { Empty, Loading } from '../../ui/states.tsx';
import { useAsking } from './asking.ts';
import styles from './assistant.module.css';
import { Composer } from './composer.tsx';
import { Approval, Exchange } from './exchange.tsx';

const IDEAS = [
  'Show the top five',
  'Compare the top three',
  'Who am I missing?',
  'Interview questions for the top candidate',
  'Break down the job ad',
];
const IDEAS_WITH_A_MODEL = [...IDEAS, 'Get a second opinion on the shortlist'];

export function AssistantPanel({ onClose }: { onClose(): void }): ReactNode {
  const api = useApi();
  const queries = useQueryClient();
  const [{ blind }] = useSettings();
  const asking = useAsking();
  const { soFar, ask } = asking;
  const { data: thread } = useQuery(
    api.assistant.thread.queryOptions({ blind }, { placeholderData: keepPreviousData, throwOnError: true }),
  );
  const model = useQuery(api.assistant.provider.queryOptions()).data?.provider?.model;
  const { mutate: clear } = useMutation(
    api.assistant.clear.mutationOptions({
      onSuccess: () => queries.invalidateQueries(api.assistant.thread.pathFilter()),
    }),
  );
  const ideas = model ? IDEAS_WITH_A_MODEL : IDEAS;
  const isBusy = soFar !== null;
  const starters = ideas.map((idea) => (
    <Button key={idea} fw={400} onClick={() => ask(idea)}>
      {idea}
    </Button>
  ));

  return (
    <>
      <header className={styles.header}>
        <Title order={2}>Assistant</Title>
        <Text size="xs" c="dimmed" flex={1} className="one-line">
          {model ?? 'On this computer'}
        </Text>
        <Menu position="bottom-end">
          <Menu.Target>
            <ActionIcon aria-label="Things to ask" title="Things to ask" disabled={isBusy}>
              <IconBulb size={16} />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown>
            {ideas.map((idea) => (
              <Menu.Item key={idea} onClick={() => ask(idea)}>
                {idea}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
        <ActionIcon aria-label="Clear the chat" title="Clear the chat" disabled={isBusy} onClick={() => clear()}>
          <IconEraser size={16} />
        </ActionIcon>
        <ActionIcon aria-label="Close the assistant" title="Close" onClick={onClose}>
          <IconX size={16} />
        </ActionIcon>
      </header>
      {thread?.turns.length === 0 && !isBusy ? (
        <Empty
          icon={IconMessage}
          title="Ask about your candidates"
          action={
            <Stack gap={6} mt="sm">
              {starters}
            </Stack>
          }
        >
          Answers quote the resumes. Every decision stays yours.
        </Empty>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the focus, or keys cannot scroll it
        <div className={styles.log} role="log" aria-label="Conversation" tabIndex={0}>
          <div>
            {!thread && <Loading />}
            {thread?.turns.map((turn) => (
              <Exchange key={turn.at} turn={turn} />
            ))}
            {soFar && <Exchange turn={soFar} isBusy />}
            {thread?.pending && !isBusy && <Approval pending={thread.pending} onAnswer={ask} />}
          </div>
        </div>
      )}
      <Composer {...asking} />
    </>
  );
}
