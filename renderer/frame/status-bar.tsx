import { Anchor, Group, Progress } from '@mantine/core';
import { useTimeout } from '@mantine/hooks';
import { IconAlertTriangle, IconFolder, IconPlugConnectedX } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useApi } from '../backend/api.ts';
import { useLive } from '../backend/live.ts';
import type { LibraryStatus } from '../backend/shapes.ts';
import { useIntake } from '../features/library/intake.tsx';
import { Key } from '../ui/key.tsx';
import { Tag } from '../ui/tones.tsx';
import { count, figure, timeLeft } from '../ui/wording.ts';
import styles from './frame.module.css';

const STEPS = {
  copy: 'Copying',
  read: 'Reading',
  ocr: 'Reading scans',
  share: 'Sharing with the team',
  fetch: 'Fetching from the team',
  download: 'Fetching the meaning model',
  embed: 'Comparing meaning',
};

interface WorkProps {
  step: keyof typeof STEPS;
  done: number;
  total: number;
  secondsLeft?: number | null;
  cancel?(): void;
}

function Work({ step, done, total, secondsLeft, cancel }: WorkProps): ReactNode {
  const percent = Math.floor((100 * done) / (total || 1));
  return (
    <>
      <Progress value={percent} w={96} size={4} aria-label={STEPS[step]} />
      <span className="figures">
        {STEPS[step]} {step === 'download' ? `${percent}%` : `${figure(done)} of ${figure(total)}`}
        {typeof secondsLeft === 'number' && ` · ${timeLeft(secondsLeft)}`}
      </span>
      {cancel && (
        <Anchor component="button" size="xs" onClick={cancel}>
          Cancel
        </Anchor>
      )}
    </>
  );
}

function FolderState({ folders, files }: LibraryStatus): ReactNode {
  const missing = folders.filter(({ unavailable }) => unavailable).length;
  const problems = files.problems.length;
  const parts = [
    `${figure(files.read)} read`,
    files.duplicates > 0 && count(files.duplicates, 'duplicate'),
    files.notRanked.length > 0 && `${figure(files.notRanked.length)} not ranked`,
    problems > 0 && count(problems, 'needs attention', 'need attention'),
    missing > 0 && `${count(missing, 'folder')} not available`,
  ];
  return (
    <Link href="/library">
      <Group gap={6} wrap="nowrap" className="figures">
        {problems + missing > 0 ? <IconAlertTriangle size={14} color="var(--warn)" /> : <IconFolder size={14} />}
        {folders.length > 0 ? parts.filter(Boolean).join(' · ') : 'No resumes yet'}
      </Group>
    </Link>
  );
}

/** Longer than any restart takes. */
const PATIENCE_MS = 20_000;

function Disconnected(): ReactNode {
  const [hasWaited, setWaited] = useState(false);
  useTimeout(() => setWaited(true), PATIENCE_MS, { autoInvoke: true });
  return (
    <Tag tone={hasWaited ? 'bad' : 'warn'} icon={IconPlugConnectedX}>
      {hasWaited
        ? 'Plainsift is not running. Start it again: what it confirmed is saved.'
        : 'Plainsift stopped. Reconnecting…'}
    </Tag>
  );
}

export function StatusBar(): ReactNode {
  const api = useApi();
  const { connected, fault, meaning } = useLive();
  const { copying } = useIntake();
  const { data: status, refetch } = useQuery(api.library.status.queryOptions());
  const cancel = useMutation(api.library.cancel.mutationOptions({ onSuccess: () => refetch() }));
  const resume = useMutation(api.library.resume.mutationOptions({ onSuccess: () => refetch() }));
  const reading = status?.progress && { ...status.progress, cancel: () => cancel.mutate() };
  const work = copying ? { step: 'copy' as const, ...copying } : (reading ?? meaning);

  return (
    <footer className={styles.status}>
      {status && <FolderState {...status} />}
      {connected && work && <Work {...work} />}
      {status?.cancelled && (
        <>
          Reading is stopped.
          <Anchor component="button" size="xs" onClick={() => resume.mutate()}>
            Carry on
          </Anchor>
        </>
      )}
      <span role="alert">
        {!connected && <Disconnected />}
        {fault && (
          <Tag tone="bad" icon={IconAlertTriangle}>
            {fault}
          </Tag>
        )}
      </span>
      <Group gap={6} ml="auto" wrap="nowrap">
        <Key name="?" /> for keys
      </Group>
    </footer>
  );
}
