import { Button, TextInput } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { type ReactNode, useId } from 'react';
import { useKeptText } from '../../backend/drafts.ts';
import type { FactLine } from '../../backend/shapes.ts';
import { Section } from '../../ui/layout.tsx';
import styles from './facts.module.css';
import { EXAMPLES, LONGEST_ANSWER, useFactSheet, useTell } from './tell.ts';

function FactQuestion({ candidateId, line }: { candidateId: string; line: FactLine }): ReactNode {
  const { key, question, fact } = line;
  const id = useId();
  const [typed, setTyped] = useKeptText(`fact ${key} of ${candidateId}`, candidateId);
  const tell = useTell(candidateId);
  const answer = typed.trim();
  return (
    <form
      className={styles.question}
      onSubmit={(event) => {
        event.preventDefault();
        if (answer && !tell.isPending) tell.mutate({ [key]: answer }, { onSuccess: () => setTyped('') });
      }}
    >
      <div>
        <label htmlFor={id}>{question}</label>
        {fact && (
          <div className={styles.answer} data-told={fact.isTold}>
            {fact.isTold ? <IconCheck size={13} role="img" aria-label="Answered" /> : 'From the resume: '}
            {fact.text}
          </div>
        )}
      </div>
      <TextInput
        id={id}
        size="xs"
        autoComplete="off"
        maxLength={LONGEST_ANSWER}
        placeholder={fact?.isTold ? 'Another answer' : EXAMPLES[key]}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button type="submit" disabled={!answer || tell.isPending}>
        Save
      </Button>
    </form>
  );
}

/** What the resume leaves unknown, with which a call begins. */
export function FactQuestions({ candidateId }: { candidateId: string }): ReactNode {
  const asked = useFactSheet(candidateId).filter(({ question }) => question);
  if (asked.length === 0) return null;
  return (
    <Section title="Facts to find out" hint="The resume leaves these open. An answer holds for every job.">
      <div>
        {asked.map((line) => (
          <FactQuestion key={`${candidateId} ${line.key}`} candidateId={candidateId} line={line} />
        ))}
      </div>
    </Section>
  );
}
