import { Button, Textarea, TextInput } from '@mantine/core';
import { useMutation, useQueryClient, useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../backend/api.ts';
import { Row, Rows, Section } from '../../ui/layout.tsx';
import { Prompt } from '../../ui/prompt.tsx';
import type { NotesPage } from './shapes.ts';

const NEW_PLAYBOOK: NotesPage = { path: '', text: '' };
const isFacts = ({ path }: NotesPage): boolean => path === 'facts.md';
const titleOf = (page: NotesPage): string => (isFacts(page) ? 'Facts' : page.path.replace(/^skills\/|\.md$/gi, ''));

function Editor({ page, pages, onClose }: { page: NotesPage; pages: NotesPage[]; onClose(): void }): ReactNode {
  const api = useApi();
  const queries = useQueryClient();
  const [name, setName] = useState('');
  const [text, setText] = useState(page.text);
  const { mutate, isPending } = useMutation(
    api.assistant.saveNotes.mutationOptions({
      onSuccess: () => queries.invalidateQueries(api.assistant.notes.pathFilter()).then(onClose),
    }),
  );
  const isNew = page === NEW_PLAYBOOK;
  const path = page.path || `skills/${name.trim()}.md`;
  const isTaken = isNew && pages.some((other) => other.path.toLowerCase() === path.toLowerCase());
  return (
    <Prompt
      title={isNew ? 'New playbook' : titleOf(page)}
      confirm={text.trim() === '' && page.text !== '' ? 'Delete' : 'Save'}
      size={600}
      busy={isPending}
      disabled={isTaken}
      onConfirm={() => mutate({ path, text })}
      onClose={onClose}
    >
      {isNew && (
        <TextInput
          data-autofocus
          label="Name"
          value={name}
          error={isTaken && 'A playbook has that name already.'}
          onChange={(event) => setName(event.target.value)}
        />
      )}
      <Textarea data-autofocus label="Text" rows={12} value={text} onChange={(event) => setText(event.target.value)} />
    </Prompt>
  );
}

export function AssistantNotes(): ReactNode {
  // The files may have been edited by hand.
  const { data: pages } = useSuspenseQuery(useApi().assistant.notes.queryOptions(undefined, { staleTime: 0 }));
  const [open, setOpen] = useState<NotesPage | null>(null);
  return (
    <Section
      title="Notes for the assistant"
      hint="Facts are recalled when they bear on a question. A language model follows every playbook."
      action={<Button onClick={() => setOpen(NEW_PLAYBOOK)}>Add a playbook</Button>}
    >
      <Rows>
        {pages.map((page) => (
          <Row
            key={page.path}
            title={titleOf(page)}
            detail={
              <div className="one-line">{page.text || 'Such as pay bands, or who interviews for which team.'}</div>
            }
          >
            <Button aria-label={`Edit ${titleOf(page)}`} onClick={() => setOpen(page)}>
              Edit
            </Button>
          </Row>
        ))}
      </Rows>
      {open && <Editor page={open} pages={pages} onClose={() => setOpen(null)} />}
    </Section>
  );
}
