import { Button } from '@mantine/core';
import { IconClipboardText } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../../backend/api.ts';
import type { LibraryStatus } from '../../backend/shapes.ts';
import { Row, Section } from '../../ui/layout.tsx';
import { LongList } from '../../ui/long-list.tsx';
import { NameLink } from '../../ui/name-link.tsx';
import { showDone } from '../../ui/toasts.tsx';
import { fileName } from '../../ui/wording.ts';

function SuppliedText({ file, hash, candidateId, name }: LibraryStatus['supplied'][number]): ReactNode {
  const takeBack = useMutation(
    useApi().library.takeBack.mutationOptions({ onSuccess: () => showDone(`Took back the text of ${fileName(file)}`) }),
  );
  return (
    <Row
      icon={<IconClipboardText size={18} className="quiet" />}
      title={<span title={file}>{fileName(file)}</span>}
      detail={
        <>
          Ranked as <NameLink to={`/people/${candidateId}`}>{name ?? candidateId}</NameLink>
        </>
      }
    >
      <Button loading={takeBack.isPending} onClick={() => takeBack.mutate({ hash })}>
        Take back
      </Button>
    </Row>
  );
}

export function SuppliedTexts({ supplied }: LibraryStatus): ReactNode {
  if (supplied.length === 0) return null;
  return (
    <Section
      title="Read with your help"
      hint="You pasted their text, gave a password, or said that they are resumes. Taking that back keeps your decisions."
    >
      <LongList items={supplied} first={4}>
        {(text) => <SuppliedText key={text.hash} {...text} />}
      </LongList>
    </Section>
  );
}
