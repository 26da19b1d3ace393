import { Button, Modal, Stack, Textarea } from '@mantine/core';
import { useMutation, useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useApi } from '../../backend/api.ts';
import { useKeptText } from '../../backend/drafts.ts';
import type { TableRow } from '../../backend/shapes.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Key } from '../../ui/key.tsx';
import { Prompt } from '../../ui/prompt.tsx';
import { labelOf } from '../../ui/screening.tsx';
import { Boundary } from '../../ui/states.tsx';
import { useOpenJob } from '../job/job-context.tsx';
import { Timeline } from '../people/timeline.tsx';
import { MovePrompt } from '../pipeline/move.tsx';
import { PitchDialog } from '../pitch/pitch.tsx';
import { useConfirmation } from './undo.ts';

function NotePrompt({ person, onClose }: { person: TableRow; onClose(): void }): ReactNode {
  const { jobId } = useOpenJob().view;
  const confirm = useConfirmation();
  const [text, setText] = useKeptText(`note on ${jobId}/${person.id}`, person.id);
  const note = useMutation(
    useApi().decisions.note.mutationOptions({
      onSuccess(id) {
        confirm('Note saved', id);
        setText('');
      },
    }),
  );
  return (
    <Prompt
      title={`Note on ${labelOf(person)}`}
      confirm="Save note"
      busy={note.isPending}
      disabled={!text.trim()}
      onConfirm={() => note.mutate({ jobId, candidateId: person.id, text }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <Textarea
        aria-label="Note"
        description={
          <>
            <Key name="mod+enter" /> saves it.
          </>
        }
        inputWrapperOrder={['input', 'description']}
        data-autofocus
        rows={4}
        maxLength={10_000}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
    </Prompt>
  );
}

function History({ candidateId }: { candidateId: string }): ReactNode {
  const { blind } = useOpenJob().view;
  const { data: person } = useSuspenseQuery(useApi().people.get.queryOptions({ candidateId }));
  return (
    <Stack gap={4} pt={4}>
      <Timeline person={person} blind={blind} />
      {!blind && (
        <Button component={Link} href={`~/people/${person.id}`} style={{ alignSelf: 'flex-end' }}>
          Contacts and resumes
        </Button>
      )}
    </Stack>
  );
}

/** A person's notes, history and stage, over whichever screen of the job is open. */
export function PersonTools({ person }: { person: TableRow }): ReactNode {
  const [open, setOpen] = useState<'note' | 'history' | 'move' | 'pitch' | null>(null);
  const { job, view, standingOf } = useOpenJob();
  const { jobId, blind } = view;
  const close = (): void => setOpen(null);
  const tools = [
    { id: 'note', name: 'Note', label: 'Add a note', keys: ['n'], run: () => setOpen('note') },
    { id: 'history', name: 'History', label: 'Show their history', keys: ['h'], run: () => setOpen('history') },
    { id: 'move', name: 'Move', label: 'Move to any stage', keys: ['v'], run: () => setOpen('move') },
    // The note names the person.
    ...(blind
      ? []
      : [{ id: 'pitch', name: 'Pitch', label: 'Write a pitch note', keys: ['p'], run: () => setOpen('pitch') }]),
  ];
  useCommands('Person', tools);
  return (
    <>
      {tools.map(({ id, name, keys: [key = ''], run }) => (
        <Button key={id} flex="none" rightSection={<Key name={key} hint />} onClick={run}>
          {name}
        </Button>
      ))}
      {open === 'note' && <NotePrompt person={person} onClose={close} />}
      {open === 'move' && (
        <MovePrompt
          which={`${jobId}/${person.id}`}
          label={labelOf(person)}
          stages={[...new Set(job.stages.map(({ name }) => name))]}
          chosen={standingOf(person.id).stage_name}
          onClose={close}
        />
      )}
      {open === 'pitch' && <PitchDialog jobId={jobId} candidateId={person.id} onClose={close} />}
      {open === 'history' && (
        <Modal opened onClose={close} title={`History of ${labelOf(person)}`} size={720}>
          <Boundary>
            <History candidateId={person.id} />
          </Boundary>
        </Modal>
      )}
    </>
  );
}
