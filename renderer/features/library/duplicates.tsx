import { Button } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import { useMutation, useSuspenseQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../../backend/api.ts';
import type { Candidate } from '../../backend/shapes.ts';
import { Row, Section } from '../../ui/layout.tsx';
import { LongList } from '../../ui/long-list.tsx';
import { NameLink } from '../../ui/name-link.tsx';
import { labelOfCandidate } from '../../ui/screening.tsx';
import { useConfirmation } from '../decisions/undo.ts';

function Half(person: Candidate): ReactNode {
  return (
    <>
      <NameLink to={`/people/${person.id}`}>{labelOfCandidate(person)}</NameLink>
      {person.latest_title && <span className="quiet">, {person.latest_title}</span>}
    </>
  );
}

/** Everybody's, or with `of` only one person's. */
export function Duplicates({ of }: { of?: string }): ReactNode {
  const api = useApi();
  const confirm = useConfirmation();
  const { data } = useSuspenseQuery(api.people.duplicates.queryOptions());
  const merge = useMutation(
    api.people.merge.mutationOptions({ onSuccess: (id) => confirm('Merged into one person', id) }),
  );
  const keepApart = useMutation(api.people.keepApart.mutationOptions());
  const pairs = data.filter(({ first, second }) => !of || first.id === of || second.id === of);
  if (pairs.length === 0) return null;

  return (
    <Section
      title="The same person?"
      hint="Merging joins their resumes and history. It can be undone from their timeline."
    >
      <LongList items={pairs} first={6}>
        {({ first, second, reason }) => {
          const [kept, other] = second.id === of ? [second, first] : [first, second];
          const pair = { firstId: kept.id, secondId: other.id };
          return (
            <Row
              key={first.id + second.id}
              icon={<IconUsers size={18} className="quiet" />}
              title={
                <>
                  <Half {...kept} /> and <Half {...other} />
                </>
              }
              detail={reason}
            >
              <Button flex="none" onClick={() => merge.mutate(pair)}>
                Merge
              </Button>
              <Button flex="none" onClick={() => keepApart.mutate(pair)}>
                Keep apart
              </Button>
            </Row>
          );
        }}
      </LongList>
    </Section>
  );
}
