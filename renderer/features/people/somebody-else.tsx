import { Button, type ButtonProps, Radio, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import type { Candidate } from '../../backend/shapes.ts';
import { Prompt } from '../../ui/prompt.tsx';
import { Notice } from '../../ui/tones.tsx';
import { fileName } from '../../ui/wording.ts';
import { useConfirmation } from '../decisions/undo.ts';

interface Props {
  candidate: Candidate;
  resume: { hash: string; file: string };
}

function PartDialog({ candidate, resume, onClose }: Props & { onClose(): void }): ReactNode {
  const [decisions, setDecisions] = useState<string | null>(null);
  const confirm = useConfirmation();
  const part = useMutation(
    useApi().people.part.mutationOptions({
      meta: { inline: true },
      onSuccess({ actionId, newId }) {
        confirm(`Parted into ${candidate.id} and ${newId}`, actionId);
        onClose();
      },
    }),
  );
  const others = candidate.documents.filter(({ hash }) => hash !== resume.hash).map(({ file }) => fileName(file));
  const said = { candidateId: candidate.id, hash: resume.hash };
  return (
    <Prompt
      title="This is somebody else"
      confirm="Make two people"
      size={520}
      busy={part.isPending}
      disabled={decisions === null}
      onConfirm={() => part.mutate({ ...said, decisions: decisions === 'stay' ? 'stay' : 'go_with_it' })}
      onClose={onClose}
    >
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        {fileName(resume.file)} becomes a separate person’s, with its copies and versions. Both people are ranked. You
        can undo this from the history of either.
      </Text>
      <Radio.Group
        label="Whose are the decisions, notes and corrections so far?"
        value={decisions}
        onChange={setDecisions}
      >
        <Stack gap="xs" mt="xs" style={{ overflowWrap: 'anywhere' }}>
          <Radio
            value="go_with_it"
            label="The writer of this resume"
            description={fileName(resume.file)}
            data-autofocus
          />
          <Radio value="stay" label="The other person" description={[...new Set(others)].join(', ')} />
        </Stack>
      </Radio.Group>
      {part.error && <Notice tone="bad">{part.error.message}</Notice>}
    </Prompt>
  );
}

/** The button that parts one resume from the others of a person. */
export function SomebodyElse({ candidate, resume, ...look }: Props & ButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button flex="none" {...look} onClick={() => setOpen(true)}>
        This is somebody else
      </Button>
      {isOpen && <PartDialog candidate={candidate} resume={resume} onClose={() => setOpen(false)} />}
    </>
  );
}
