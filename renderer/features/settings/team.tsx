import { Button, Text, TextInput } from '@mantine/core';
import { IconAlertTriangle, IconCircleCheck, IconUser, IconUsersGroup } from '@tabler/icons-react';
import { useMutation, useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { useApi, useHost } from '../../backend/api.ts';
import { useTeam } from '../../backend/team.ts';
import { Row, Rows, Section } from '../../ui/layout.tsx';
import { Prompt } from '../../ui/prompt.tsx';
import { Notice } from '../../ui/tones.tsx';
import { count } from '../../ui/wording.ts';

interface Server {
  address: string;
  token: string;
}

/** Null leaves the team. It stays pending until the backend has opened the workspace again, and the window starts afresh. */
function useSwitch(): { switchTo(server: Server | null): void; isBusy: boolean; error: Error | null; reset(): void } {
  const { settings } = useHost().client;
  const { dataUpdatedAt } = useSuspenseQuery(useApi().settings.historyServer.queryOptions());
  const {
    mutate,
    isPending,
    data: switchedAt,
    error,
    reset,
  } = useMutation({
    meta: { inline: true },
    async mutationFn(server: Server | null) {
      await settings.changeHistoryServer.mutate(server);
      const asked = Date.now();
      // The backend may close the connection before it has answered.
      await Promise.allSettled([settings.switchHistoryServer.mutate()]);
      return asked;
    },
  });
  // Ids such as J-1 now mean other things, so nothing that was fetched may stay.
  useEffect(() => {
    if (switchedAt !== undefined && dataUpdatedAt > switchedAt) location.reload();
  }, [switchedAt, dataUpdatedAt]);
  return { switchTo: mutate, isBusy: isPending || switchedAt !== undefined, error, reset };
}

function Failure({ error }: { error: { message: string } | null }): ReactNode {
  if (!error) return null;
  return (
    <Notice tone="bad" icon={IconAlertTriangle}>
      {error.message}
    </Notice>
  );
}

function JoinForm({ address, onClose }: { address: string; onClose(): void }): ReactNode {
  const [server, setServer] = useState({ address, token: '' });
  const test = useMutation(useApi().settings.testHistoryServer.mutationOptions({ meta: { inline: true } }));
  const { switchTo, isBusy, error, reset } = useSwitch();
  const isIncomplete = !server.address.trim() || !server.token.trim();

  function afresh(step: () => void): void {
    test.reset();
    reset();
    step();
  }
  const testButton = (
    <Button
      disabled={isIncomplete || isBusy}
      loading={test.isPending}
      onClick={() => afresh(() => test.mutate(server))}
    >
      Test
    </Button>
  );
  return (
    <Prompt
      title="Join a team"
      confirm="Join"
      size={520}
      busy={isBusy}
      disabled={isIncomplete}
      aside={testButton}
      onConfirm={() => afresh(() => switchTo(server))}
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        label="Address"
        description="Whoever runs the team’s server has it, and gives you a token of your own."
        placeholder="https://history.example.com/mcp"
        value={server.address}
        onChange={({ target }) => afresh(() => setServer({ ...server, address: target.value }))}
      />
      <TextInput
        label="Token"
        type="password"
        autoComplete="off"
        value={server.token}
        onChange={({ target }) => afresh(() => setServer({ ...server, token: target.value }))}
      />
      <Text size="sm">
        Joining shares the text of every resume in your folders with the team. Remove any folder that you want to keep
        to yourself first. Your own jobs and decisions stay here, and return if you leave.
      </Text>
      <Failure error={error ?? test.error} />
      {test.data && (
        <Notice tone="good" icon={IconCircleCheck}>
          The server answers, and has {test.data.jobs > 0 ? count(test.data.jobs, 'job') : 'no jobs yet'}.{' '}
          {test.data.member
            ? `You would join as ${test.data.member}.`
            : 'This token is no member’s, so your resumes would not be shared, and your decisions would have no name on them.'}
        </Notice>
      )}
    </Prompt>
  );
}

function LeaveForm({ onClose }: { onClose(): void }): ReactNode {
  const { switchTo, isBusy, error } = useSwitch();
  return (
    <Prompt
      title="Leave the team?"
      confirm="Leave"
      focusConfirm
      busy={isBusy}
      onConfirm={() => switchTo(null)}
      onClose={onClose}
    >
      <Text size="sm">
        Your own jobs and decisions return, and colleagues’ resumes leave this computer. What you shared stays with the
        team: to take a folder back, remove it first.
      </Text>
      <Failure error={error} />
    </Prompt>
  );
}

export function Team(): ReactNode {
  const { inUse, fromEnvironment } = useSuspenseQuery(useApi().settings.historyServer.queryOptions()).data;
  const member = useTeam()?.member;
  const [form, setForm] = useState<'join' | 'leave' | null>(null);
  const Icon = inUse ? IconUsersGroup : IconUser;
  const where = `At ${inUse}${fromEnvironment ? ', set by PLAINSIFT_HISTORY_URL' : ''}`;
  return (
    <Section title="Team" hint="Colleagues share jobs, resumes, decisions and notes through a server of their own.">
      <Rows>
        <Row
          icon={<Icon size={18} className="quiet" />}
          title={inUse ? `You are in a team${member ? `, as ${member}` : ''}` : 'You work alone'}
          detail={inUse ? where : 'Everything is kept on this computer.'}
        >
          {inUse && !fromEnvironment && <Button onClick={() => setForm('leave')}>Leave</Button>}
          {!fromEnvironment && <Button onClick={() => setForm('join')}>{inUse ? 'Change' : 'Join a team'}</Button>}
        </Row>
      </Rows>
      {form === 'join' && <JoinForm address={inUse ?? ''} onClose={() => setForm(null)} />}
      {form === 'leave' && <LeaveForm onClose={() => setForm(null)} />}
    </Section>
  );
}
