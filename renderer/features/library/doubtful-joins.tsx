import { Button, Group } from '@mantine/core';
import { IconUserQuestion } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../../backend/api.ts';
import type { DoubtfulJoin } from '../../backend/shapes.ts';
import { Row } from '../../ui/layout.tsx';
import { LongList } from '../../ui/long-list.tsx';
import { NameLink } from '../../ui/name-link.tsx';
import { labelOfCandidate } from '../../ui/screening.tsx';
import { showDone } from '../../ui/toasts.tsx';
import { fileName } from '../../ui/wording.ts';
import { SomebodyElse } from '../people/somebody-else.tsx';
import styles from './library.module.css';

function Writer({
  candidate,
  resumes,
}: {
  candidate: DoubtfulJoin['candidate'];
  resumes: DoubtfulJoin['groups'][number];
}): ReactNode {
  const [newest] = resumes;
  if (!newest) return null;
  const files = resumes.map(({ file }) => fileName(file)).join(', ');
  return (
    <li>
      <span className="one-line" title={files}>
        {newest.name ?? 'No name'} <span className="quiet">· {files}</span>
      </span>
      <SomebodyElse candidate={candidate} resume={newest} size="compact-xs" ml="auto" />
    </li>
  );
}

function Doubt({ candidate, reason, groups }: DoubtfulJoin): ReactNode {
  const label = labelOfCandidate(candidate);
  const confirm = useMutation(
    useApi().people.confirmJoin.mutationOptions({ onSuccess: () => showDone(`${label} stays one person`) }),
  );
  return (
    <Row
      icon={<IconUserQuestion size={18} color="var(--warn)" className={styles.top} />}
      title={
        <>
          <Group justify="space-between" wrap="nowrap">
            <span>
              <NameLink to={`/people/${candidate.id}`}>{label}</NameLink> may be {groups.length} people.{' '}
              <span className="quiet">{reason}.</span>
            </span>
            <Button
              flex="none"
              loading={confirm.isPending}
              onClick={() => confirm.mutate({ candidateId: candidate.id })}
            >
              It is one person
            </Button>
          </Group>
          <ul className={styles.writers}>
            {groups.map((resumes) => (
              <Writer key={resumes[0]?.hash} candidate={candidate} resumes={resumes} />
            ))}
          </ul>
        </>
      }
    />
  );
}

export function DoubtfulJoins({ joins }: { joins: DoubtfulJoin[] }): ReactNode {
  return (
    <LongList items={joins} first={4}>
      {(join) => <Doubt key={join.groups[0]?.[0]?.hash} {...join} />}
    </LongList>
  );
}
