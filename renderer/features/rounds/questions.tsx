import { Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { getHotkeyHandler } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useHost } from '../../backend/api.ts';
import { useKeptText } from '../../backend/drafts.ts';
import type { CallSheet, Criterion, Status } from '../../backend/shapes.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Choice, stepFrom } from '../../ui/choices.tsx';
import { Quote } from '../../ui/evidence.tsx';
import { STATUSES, StatusMark } from '../../ui/screening.tsx';
import { IN_ORDER, useConfirmation } from '../decisions/undo.ts';
import { useOpenJob } from '../job/job-context.tsx';
import styles from './rounds.module.css';

const OUTCOMES: Status[] = ['met', 'partial', 'contradicted'];
const REASONS = { gap: 'Gap', claim: 'Claim to check', topic: 'Topic, not scored' };

interface AnswerProps {
  candidateId: string;
  question: string;
  /** An answer about no criterion is kept as a note. */
  criterion: Criterion | undefined;
  isAsked: boolean;
  onDone(): void;
}

/** It stays open for as long as it holds words that are not saved. */
function AnswerForm({ candidateId, question, criterion, isAsked, onDone }: AnswerProps): ReactNode {
  const { decisions } = useHost().client;
  const { jobId } = useOpenJob().view;
  const confirm = useConfirmation();
  const [answer, setAnswer] = useKeptText(
    `answer of ${jobId}/${candidateId} on ${criterion?.id ?? question}`,
    candidateId,
  );
  const record = useMutation({
    scope: IN_ORDER,
    mutationFn: (status: Status | null) =>
      criterion && status
        ? decisions.recordAnswer.mutate({ jobId, candidateId, criterion: criterion.text, status, question, answer })
        : decisions.note.mutate({ jobId, candidateId, text: `${question}\n${answer}` }),
    onSuccess(actionId) {
      confirm(criterion ? 'Answer saved and scored' : 'Answer saved as a note', actionId);
      setAnswer('');
      onDone();
    },
  });
  // None is the default, since a hurried Enter would then decide what the answer was worth.
  const choices = criterion
    ? OUTCOMES.map((status) => ({ status, label: STATUSES[status].label }))
    : [{ status: null, label: 'A note' }];
  if (!isAsked && !answer) return null;

  function discard(): void {
    setAnswer('');
    onDone();
  }

  return (
    <Stack gap={8} onKeyDown={getHotkeyHandler([['Escape', onDone]])}>
      <Textarea
        aria-label="What they said"
        placeholder="What they said"
        key={String(isAsked)}
        autoFocus={isAsked}
        rows={3}
        maxLength={5000}
        value={answer}
        onChange={({ target }) => setAnswer(target.value)}
      />
      <Group gap={6}>
        <Text size="xs" c="dimmed" mr={4}>
          Save as
        </Text>
        {choices.map(({ status, label }) => (
          <Button key={label} disabled={!answer.trim() || record.isPending} onClick={() => record.mutate(status)}>
            {label}
          </Button>
        ))}
        <Button ml="auto" onClick={discard}>
          {answer ? 'Discard' : 'Close'}
        </Button>
      </Group>
    </Stack>
  );
}

export function Questions({ review, questions }: CallSheet): ReactNode {
  const [chosen, setChosen] = useState<string | null>(null);
  const [answering, setAnswering] = useState(false);
  const ids = questions.map(({ question }) => ({ id: question }));

  function open(question: string | null): void {
    setChosen(question);
    setAnswering(true);
  }
  useCommands('Call sheet', [
    {
      id: 'next-question',
      label: 'Answer the next question',
      keys: ['e'],
      run: () => open(stepFrom(ids, chosen, 1)),
    },
    {
      id: 'previous-question',
      label: 'Answer the previous question',
      keys: ['shift+e'],
      run: () => open(stepFrom(ids, chosen, -1)),
    },
  ]);

  return (
    <ol className={styles.questions}>
      {questions.map(({ question, criterionId, reason, answer }) => {
        const index = review.criteria.findIndex(({ id }) => id === criterionId);
        const [criterion, status] = [review.criteria[index], review.statuses[index]];
        const earlierWording = review.given[criterionId ?? '']?.earlierWording;
        const isAnswering = answering && chosen === question;
        return (
          <Choice key={question} chosen={chosen === question}>
            <Group gap={6} wrap="nowrap" mih={22}>
              {status && <StatusMark status={status} />}
              <Text size="xs" c="dimmed" truncate flex={1}>
                {[REASONS[reason], criterion?.text].filter(Boolean).join(' · ')}
              </Text>
              {!isAnswering && (
                <Button size="compact-xs" flex="none" onClick={() => open(question)}>
                  {answer ? 'Change answer' : 'Answer'}
                </Button>
              )}
            </Group>
            <Text size="sm">{question}</Text>
            {answer && <Quote>{answer}</Quote>}
            {answer && earlierWording && (
              <Text size="xs" c="dimmed" fs="italic">
                Given for the earlier wording “{earlierWording}”
              </Text>
            )}
            <AnswerForm
              candidateId={review.id}
              question={question}
              criterion={criterion}
              isAsked={isAnswering}
              onDone={() => setAnswering(false)}
            />
          </Choice>
        );
      })}
    </ol>
  );
}
