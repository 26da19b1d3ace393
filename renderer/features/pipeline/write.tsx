import { Button, Group } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Section } from '../../ui/layout.tsx';
import { Prompt } from '../../ui/prompt.tsx';
import { PitchDialog } from '../pitch/pitch.tsx';
import { ApprovalDialog } from './approval-gate.tsx';
import { LetterFields } from './letter-fields.tsx';
import type { Approval, Draft, Tracked } from './shapes.ts';
import { LETTERS } from './wording.ts';

interface EditorProps {
  first: Draft;
  onProposed(approval: Approval): void;
  onClose(): void;
}

function Editor({ first, onProposed, onClose }: EditorProps): ReactNode {
  const [draft, setDraft] = useState(first);
  const { mutate, isPending } = useMutation(useApi().letters.propose.mutationOptions({ onSuccess: onProposed }));
  return (
    <Prompt
      title={LETTERS[draft.kind]}
      confirm="Review"
      size={600}
      busy={isPending}
      onConfirm={() => mutate(draft)}
      onClose={onClose}
    >
      <LetterFields letter={draft} onChange={(wording) => setDraft({ ...draft, ...wording })} />
    </Prompt>
  );
}

/** From a draft, through its editing, to the gate. */
export function Write({ id: which, own, job_id, candidate_id }: Tracked): ReactNode {
  const api = useApi();
  const [draft, setDraft] = useState<Draft | null>(null);
  const [approval, setApproval] = useState<Approval | null>(null);
  const [isPitching, setPitching] = useState(false);
  const { mutate: begin } = useMutation(api.letters.draft.mutationOptions({ onSuccess: setDraft }));
  const { mutate: mark } = useMutation(api.letters.proposeMark.mutationOptions({ onSuccess: setApproval }));
  const { data: kinds = [] } = useQuery(api.letters.kinds.queryOptions({ which }));
  useCommands('Application', [
    { id: 'follow-up', label: 'Draft a follow-up', keys: ['f'], run: () => begin({ which, kind: 'follow_up' }) },
    { id: 'pitch', label: 'Write a pitch note', keys: ['p'], run: () => setPitching(true) },
  ]);

  function toTheGate(proposed: Approval): void {
    setDraft(null);
    setApproval(proposed);
  }

  return (
    <Section title="Write" hint="Nothing goes out until you approve it.">
      <Group gap={6}>
        {kinds.map((kind) => (
          <Button key={kind} onClick={() => begin({ which, kind })}>
            {LETTERS[kind]}
          </Button>
        ))}
        <Button onClick={() => setPitching(true)}>{own ? 'Cover note' : 'Pitch note'}</Button>
        <Button onClick={() => mark({ which })}>Mark as followed up</Button>
      </Group>
      {draft && <Editor first={draft} onProposed={toTheGate} onClose={() => setDraft(null)} />}
      {isPitching && <PitchDialog jobId={job_id} candidateId={candidate_id} onClose={() => setPitching(false)} />}
      {approval && <ApprovalDialog approval={approval} onClose={() => setApproval(null)} />}
    </Section>
  );
}
