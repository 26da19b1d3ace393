import { Button, PasswordInput, Text, Textarea } from '@mantine/core';
import { IconFileAlert, IconFileOff, IconLock, IconTable } from '@tabler/icons-react';
import { useMutation, useQuery, useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import type { Problem } from '../../backend/shapes.ts';
import { Row, Section } from '../../ui/layout.tsx';
import { LongList } from '../../ui/long-list.tsx';
import { Prompt } from '../../ui/prompt.tsx';
import { showDone } from '../../ui/toasts.tsx';
import { count, fileName } from '../../ui/wording.ts';
import { DoubtfulJoins } from './doubtful-joins.tsx';
import { ChooseColumns } from './lists.tsx';

interface RemedyProps {
  file: string;
  hash: string;
  onClose(): void;
}

function GivePassword({ file, hash, onClose }: RemedyProps): ReactNode {
  const [password, setPassword] = useState('');
  const unlock = useMutation(useApi().library.unlock.mutationOptions({ onSuccess: onClose, meta: { inline: true } }));
  return (
    <Prompt
      title={`Open ${fileName(file)}`}
      confirm="Open"
      busy={unlock.isPending}
      disabled={!password}
      onConfirm={() => unlock.mutate({ hash, password })}
      onClose={onClose}
    >
      <PasswordInput
        label="Password"
        description="It is used once and not kept."
        data-autofocus
        autoComplete="off"
        value={password}
        error={unlock.error?.message}
        onChange={(event) => setPassword(event.target.value)}
      />
    </Prompt>
  );
}

function PasteText({ file, hash, onClose }: RemedyProps): ReactNode {
  const [text, setText] = useState('');
  const paste = useMutation(useApi().library.pasteText.mutationOptions({ onSuccess: onClose }));
  return (
    <Prompt
      title={`Paste the text of ${fileName(file)}`}
      confirm="Use this text"
      size={640}
      busy={paste.isPending}
      disabled={!text.trim()}
      onConfirm={() => paste.mutate({ hash, text })}
      onClose={onClose}
    >
      <Text size="sm" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
        Open {file} in another program, copy everything, and paste it here.
      </Text>
      <Textarea
        aria-label="Resume text"
        data-autofocus
        rows={14}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
    </Prompt>
  );
}

function ProblemRow({ file, hash, code, message, takesPassword, takesColumns }: Problem): ReactNode {
  const [remedy, setRemedy] = useState<'password' | 'text' | null>(null);
  const retry = useMutation(
    useApi().library.retry.mutationOptions({ onSuccess: () => showDone(`Tried ${fileName(file)} again`) }),
  );
  const Icon = code === 'ENCRYPTED' ? IconLock : takesColumns ? IconTable : IconFileAlert;
  const close = (): void => setRemedy(null);
  return (
    <Row
      icon={<Icon size={18} color="var(--warn)" />}
      title={<span title={file}>{fileName(file)}</span>}
      detail={message}
    >
      {hash && (
        <>
          {takesPassword && <Button onClick={() => setRemedy('password')}>Give password</Button>}
          {takesColumns && <ChooseColumns file={file} hash={hash} label="Choose columns" />}
          {!takesPassword && !takesColumns && (
            <Button loading={retry.isPending} onClick={() => retry.mutate({ hash })}>
              Retry
            </Button>
          )}
          <Button onClick={() => setRemedy('text')}>Paste text</Button>
          {remedy === 'password' && <GivePassword file={file} hash={hash} onClose={close} />}
          {remedy === 'text' && <PasteText file={file} hash={hash} onClose={close} />}
        </>
      )}
    </Row>
  );
}

export function NeedsAttention(): ReactNode {
  const api = useApi();
  const { files, progress } = useSuspenseQuery(api.library.status.queryOptions()).data;
  // While resumes are being read again, a person's may be half in the old reading and half in the new.
  const { data: joins = [] } = useQuery(api.people.doubtfulJoins.queryOptions({}, { enabled: progress === null }));
  const { problems } = files;
  if (problems.length + joins.length === 0) return null;
  const hints = [
    joins.length > 0 && `${count(joins.length, 'candidate')} may be several people, of whom only one is ranked.`,
    problems.length > 0 &&
      `${count(problems.length, 'file')} could not be read. Nobody is ranked low for that: they are not ranked yet.`,
  ];
  return (
    <Section title="Needs attention" hint={hints.filter(Boolean).join(' ')}>
      {joins.length > 0 && <DoubtfulJoins joins={joins} />}
      {problems.length > 0 && (
        <LongList items={problems}>{(problem) => <ProblemRow key={problem.file} {...problem} />}</LongList>
      )}
    </Section>
  );
}

export function NotRanked(): ReactNode {
  const api = useApi();
  const { notRanked } = useSuspenseQuery(api.library.status.queryOptions()).data.files;
  const rankAnyway = useMutation(api.library.rankAnyway.mutationOptions());
  if (notRanked.length === 0) return null;
  const named = notRanked.filter(({ kind }) => kind !== 'erased');
  const erased = notRanked.length - named.length;
  const ofErased = {
    file: count(erased, 'file'),
    hash: null,
    kind: 'erased',
    reason: 'Left out because of an erasure.',
  };
  return (
    <Section title="Not ranked" hint="Nothing is wrong with these files. Each says why it is left out.">
      <LongList items={erased > 0 ? [...named, ofErased] : named} first={6}>
        {({ file, hash, kind, reason }) => (
          <Row
            key={file}
            icon={<IconFileOff size={18} className="quiet" />}
            title={<span title={file}>{fileName(file)}</span>}
            detail={reason}
          >
            {hash && kind !== 'archive' && <Button onClick={() => rankAnyway.mutate({ hash })}>It is a resume</Button>}
          </Row>
        )}
      </LongList>
    </Section>
  );
}
