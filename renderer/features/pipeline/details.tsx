import { CloseButton, Group, NativeSelect, Stack, Text, Textarea, Title } from '@mantine/core';
import { useMutation, useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi, useHost } from '../../backend/api.ts';
import { useKeptText } from '../../backend/drafts.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Aside, Section } from '../../ui/layout.tsx';
import { NameLink } from '../../ui/name-link.tsx';
import { Score } from '../../ui/screening.tsx';
import { Boundary } from '../../ui/states.tsx';
import { Tag } from '../../ui/tones.tsx';
import { count, day } from '../../ui/wording.ts';
import { useSides } from '../audience/sides.ts';
import { useConfirmation } from '../decisions/undo.ts';
import { useUnloggedChange } from '../decisions/unlogged.ts';
import { MovePrompt } from './move.tsx';
import styles from './pipeline.module.css';
import type { TrackedInFull } from './shapes.ts';
import { headingOf, TIER_CHOICES, tierChosen } from './wording.ts';
import { Write } from './write.tsx';

function StageField(application: TrackedInFull): ReactNode {
  const { id, stage_name, stages } = application;
  const [chosen, setChosen] = useState<string | null>(null);
  return (
    <>
      <NativeSelect
        size="xs"
        label="Stage"
        data={stages}
        value={stage_name}
        onChange={({ target }) => setChosen(target.value)}
      />
      {chosen && (
        <MovePrompt
          which={id}
          label={headingOf(application)}
          stages={stages}
          chosen={chosen}
          onClose={() => setChosen(null)}
        />
      )}
    </>
  );
}

function TierField({ company, tier }: TrackedInFull): ReactNode {
  const { setTier } = useHost().client.pipeline;
  const change = useUnloggedChange();
  if (!company) return null;
  const choose = (chosen: typeof tier): void =>
    change({
      done: `${company}: ${chosen ? `tier ${chosen}` : 'no tier'}`,
      make: () => setTier.mutate({ company, tier: chosen }),
      revert: () => setTier.mutate({ company, tier }),
    });
  return (
    <NativeSelect
      size="xs"
      label="Company’s tier"
      data={[{ value: '', label: 'None' }, ...TIER_CHOICES]}
      value={tier ?? ''}
      onChange={(event) => choose(tierChosen(event.target.value) ?? null)}
    />
  );
}

function Notes({ id, job_id, candidate_id, notes }: TrackedInFull): ReactNode {
  const [text, setText] = useKeptText(`note on ${job_id}/${candidate_id}`, candidate_id);
  const confirm = useConfirmation();
  const { mutate, isPending } = useMutation(
    useApi().pipeline.note.mutationOptions({
      onSuccess({ action_id }) {
        setText('');
        if (action_id) confirm('Note saved', action_id);
      },
    }),
  );
  return (
    <Section title="Notes">
      {notes.length > 0 && <p className={styles.words}>{notes.join('\n\n')}</p>}
      <Textarea
        size="xs"
        aria-label="New note"
        placeholder="Add a note, then press Enter"
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
          event.preventDefault();
          if (text.trim() && !isPending) mutate({ which: id, text });
        }}
      />
    </Section>
  );
}

function Steps({ steps, follow_ups }: TrackedInFull): ReactNode {
  return (
    <Section title="So far" hint={follow_ups > 0 && `${count(follow_ups, 'follow-up')} in this stage`}>
      <ol className={styles.steps}>
        {steps.map(({ stage_name, on, by, reason }, index) => (
          <li key={index}>
            <span>
              {stage_name}
              {by && <span className="quiet"> · {by}</span>}
            </span>
            <span className="quiet figures">{day(on)}</span>
            {reason && <span className="quiet">{reason}</span>}
          </li>
        ))}
      </ol>
    </Section>
  );
}

function Application({ id }: { id: string }): ReactNode {
  const { data: application } = useSuspenseQuery(useApi().pipeline.get.queryOptions({ which: id }));
  const { looking } = useSides();
  const { candidate_id, job_title, company, score, verdict, sample, own } = application;
  return (
    <>
      <Stack gap={4} pr={28}>
        <Title order={2} fz="md">
          <NameLink to={`~/people/${candidate_id}`}>{headingOf(application)}</NameLink>
        </Title>
        <Text size="sm" c="dimmed">
          {company && !own ? `${job_title} at ${company}` : job_title}
        </Text>
        <Group gap={6} mt={4}>
          {score !== null && verdict && <Score score={score} verdict={verdict} />}
          <Tag>{application.id}</Tag>
          {sample && <Tag>Sample</Tag>}
        </Group>
      </Stack>
      <Group grow gap="xs">
        <StageField {...application} />
        {looking && <TierField {...application} />}
      </Group>
      <Write {...application} />
      <Steps {...application} />
      <Notes {...application} />
    </>
  );
}

export function Details({ id, onClose }: { id: string; onClose(): void }): ReactNode {
  useCommands('Application', [{ id: 'close', label: 'Close the application', keys: ['escape'], run: onClose }]);
  return (
    <Aside label="Application" width={320}>
      <CloseButton className={styles.close} size="sm" aria-label="Close the application" onClick={onClose} />
      <Boundary>
        <Application id={id} />
      </Boundary>
    </Aside>
  );
}
