import { Button, Stack, Text, TextInput } from '@mantine/core';
import { Fragment, type ReactNode, useState } from 'react';
import type { FactLine } from '../../backend/shapes.ts';
import { Quote } from '../../ui/evidence.tsx';
import { Section } from '../../ui/layout.tsx';
import { Prompt } from '../../ui/prompt.tsx';
import review from '../review/review.module.css';
import { EXAMPLES, LONGEST_ANSWER, type Told, useFactSheet, useTell } from './tell.ts';

interface EditProps {
  candidateId: string;
  lines: FactLine[];
  onClose(): void;
}

function EditFacts({ candidateId, lines, onClose }: EditProps): ReactNode {
  const [typed, setTyped] = useState<Told>({});
  const tell = useTell(candidateId);
  const changed = lines.flatMap(({ key, fact }) => {
    const words = typed[key]?.trim();
    return words && words !== fact?.text ? [[key, words]] : [];
  });
  return (
    <Prompt
      title="Edit the facts"
      confirm="Save"
      busy={tell.isPending}
      disabled={changed.length === 0}
      onConfirm={() => tell.mutate(Object.fromEntries(changed), { onSuccess: onClose })}
      onClose={onClose}
    >
      <Stack gap="sm">
        {lines.map(({ key, heading, fact }) => (
          <TextInput
            key={key}
            label={heading}
            data-autofocus
            maxLength={LONGEST_ANSWER}
            placeholder={fact?.text ?? EXAMPLES[key]}
            value={typed[key] ?? fact?.text ?? ''}
            onChange={({ target }) => setTyped({ ...typed, [key]: target.value })}
          />
        ))}
      </Stack>
      <Text size="xs" c="dimmed">
        This holds for every job, and stays when the resume is read again.
      </Text>
    </Prompt>
  );
}

/** Each fact with its proof, and the way to put it right. */
export function KnownFacts({ candidateId }: { candidateId: string }): ReactNode {
  const lines = useFactSheet(candidateId);
  const [isEditing, setEditing] = useState(false);
  const edit = (
    <Button size="compact-xs" aria-label="Edit the facts" onClick={() => setEditing(true)}>
      Edit
    </Button>
  );
  return (
    <>
      <Section title="Facts" action={edit}>
        <dl className={review.facts}>
          {lines.map(({ key, heading, fact, quote }) => (
            <Fragment key={key}>
              <dt>{heading}</dt>
              <dd>
                {fact?.text ?? <span className="quiet">Not stated</span>}
                {fact?.isTold && <span className="quiet"> · entered by you</span>}
                {quote && quote !== fact?.text && <Quote>{quote}</Quote>}
              </dd>
            </Fragment>
          ))}
        </dl>
      </Section>
      {isEditing && <EditFacts candidateId={candidateId} lines={lines} onClose={() => setEditing(false)} />}
    </>
  );
}
