import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { IconHelpCircle } from '@tabler/icons-react';
import { useMutation, useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useLocation } from 'wouter';
import { useApi } from '../../backend/api.ts';
import { useKeptText } from '../../backend/drafts.ts';
import type { Started } from '../../backend/shapes.ts';
import { useTeam } from '../../backend/team.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Key } from '../../ui/key.tsx';
import { Page, Section } from '../../ui/layout.tsx';
import { showDone } from '../../ui/toasts.tsx';
import { Notice } from '../../ui/tones.tsx';
import { FirstQuestion } from '../audience/first-question.tsx';
import { useSides } from '../audience/sides.ts';
import { useIntake } from '../library/intake.tsx';
import { DropArea } from './drop-area.tsx';
import { JobBox } from './job-box.tsx';
import styles from './start.module.css';

/** The first run, and every new job after it. */
export function StartScreen(): ReactNode {
  const api = useApi();
  const [, navigate] = useLocation();
  const team = useTeam();
  const { added, copying } = useIntake();
  const { data: jobs } = useSuspenseQuery(api.jobs.list.queryOptions());
  const [earlierJobs] = useState(jobs);
  const { isUnknown } = useSides();
  const isFirstRun = jobs.length === 0;
  const { data: listed } = useSuspenseQuery(api.library.folders.queryOptions());
  const { data: sampleFolder } = useSuspenseQuery(api.jobs.sampleFolder.queryOptions());
  const [text, setText] = useKeptText('job description');
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const [addedEarlier] = useState(added.length);
  const [lacking, setLacking] = useState<string | null>(null);
  /** The place in `added` of the folder that was still being copied when the user asked for a ranking. */
  const [waitingFor, setWaitingFor] = useState<number | null>(null);

  // Somebody who drops a folder here means those applicants, and not the whole library.
  const fresh = added.slice(addedEarlier);
  const all = [...new Set([...listed, ...fresh])];
  // The sample's invented people are offered only while there are no real ones, and never by default.
  const folders = all.length > 1 ? all.filter((path) => path !== sampleFolder || fresh.includes(path)) : all;
  const byDefault = (path: string): boolean => (fresh.length > 0 ? fresh.includes(path) : path !== sampleFolder);
  const chosen = folders.filter((path) => ticks[path] ?? byDefault(path));
  const hasChosen = fresh.length > 0 || Object.keys(ticks).length > 0;

  function open(reply: Started): void {
    if (reply.status !== 'started') return;
    if (earlierJobs.some(({ id }) => id === reply.jobId))
      showDone('You had this ad already, so this is the same job, with its folders');
    navigate(`/jobs/${reply.jobId}`);
  }
  const start = useMutation(
    api.screening.start.mutationOptions({
      onSuccess(reply) {
        if (reply.status === 'started') setText('');
        open(reply);
      },
    }),
  );
  const sample = useMutation(api.screening.trySample.mutationOptions({ onSuccess: open }));
  const question = lacking ?? (start.data?.status === 'needs_clarification' && start.data.question);
  useCommands('New job', [{ id: 'sample', label: 'Try the sample', run: () => sample.mutate() }]);

  function rank(): void {
    setLacking(null);
    if (!copying && chosen.length === 0) setLacking('Add a folder of resumes first.');
    else if (!text.trim()) setLacking('Paste the job description first.');
    else if (copying) setWaitingFor(added.length);
    // With no choice made, a known ad keeps its own folders, and a new one takes those that are ticked.
    else if (!start.isPending) start.mutate({ text, folders: hasChosen ? chosen : [] });
  }

  const rankIfCopied = useEffectEvent(() => {
    if (waitingFor !== null && added[waitingFor]) rank();
    setWaitingFor(null);
  });
  useEffect(() => {
    if (!copying) rankIfCopied();
  }, [copying]);

  return (
    <Page label="New job">
      <title>New job – Plainsift</title>
      <FirstQuestion />
      <Stack gap={6} mt={isUnknown ? 0 : '4vh'}>
        <Title fz={24} lts={-0.4}>
          {isFirstRun ? 'Who fits the job?' : 'New job'}
        </Title>
        <Text c="dimmed">
          Plainsift ranks a folder of resumes and shows the proof behind every tick.{' '}
          {team?.sharesResumes ? 'Their text is shared with your team.' : 'They stay on this computer.'}
        </Text>
      </Stack>
      <div className={styles.halves} data-short={isUnknown || undefined}>
        <Section title="Resumes">
          <DropArea
            folders={folders}
            chosen={chosen}
            onTick={(path, ticked) => setTicks({ ...ticks, [path]: ticked })}
          />
        </Section>
        <Section title="Job description">
          <JobBox folders={folders.length} text={text} onChange={setText} onSubmit={rank} />
        </Section>
      </div>
      <Stack gap="sm" mt={-12}>
        {question && (
          <Notice tone="warn" icon={IconHelpCircle}>
            {question}
          </Notice>
        )}
        <Group gap="sm">
          <Button size="sm" loading={sample.isPending} onClick={() => sample.mutate()}>
            Try the sample
          </Button>
          <Text size="sm" c="dimmed" flex={1}>
            An ICU nursing post and some invented applicants.
          </Text>
          <Key name="mod+enter" hint />
          <Button size="sm" variant="filled" loading={start.isPending || waitingFor !== null} onClick={rank}>
            Rank resumes
          </Button>
        </Group>
      </Stack>
    </Page>
  );
}
