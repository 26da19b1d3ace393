import { Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Draft } from './shapes.ts';

export type Wording = Pick<Draft, 'to' | 'subject' | 'text'>;

export function LetterFields({ letter, onChange }: { letter: Wording; onChange(letter: Wording): void }): ReactNode {
  const { to, subject, text } = letter;
  const edit = (change: Partial<Wording>): void => onChange({ to, subject, text, ...change });
  return (
    <>
      <TextInput label="To" value={to} onChange={(event) => edit({ to: event.target.value })} />
      <TextInput label="Subject" value={subject} onChange={(event) => edit({ subject: event.target.value })} />
      <Textarea
        autoFocus
        data-autofocus
        label="Text"
        rows={12}
        value={text}
        onChange={(event) => edit({ text: event.target.value })}
      />
    </>
  );
}
