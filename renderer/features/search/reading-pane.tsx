import { CloseButton, Group, Title } from '@mantine/core';
import { useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef } from 'react';
import { useApi } from '../../backend/api.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Aside } from '../../ui/layout.tsx';
import { NameLink } from '../../ui/name-link.tsx';
import { Boundary } from '../../ui/states.tsx';
import { fileName } from '../../ui/wording.ts';
import { Marked } from './marked.tsx';
import styles from './search.module.css';
import type { Hit, SearchQuery } from './search-data.ts';

interface ReadingPaneProps {
  search: SearchQuery;
  hit: Hit;
}

function ResumeText({ search, hit }: ReadingPaneProps): ReactNode {
  const { data } = useSuspenseQuery(useApi().search.read.queryOptions({ ...search, candidateId: hit.id }));
  const text = useRef<HTMLDivElement>(null);
  useEffect(() => void text.current?.querySelector('mark')?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <div ref={text} className={styles.resume}>
      <Marked {...data} />
    </div>
  );
}

/** The whole resume of one person who was found, with every match marked. */
export function ReadingPane({ search, hit, onClose }: ReadingPaneProps & { onClose(): void }): ReactNode {
  useCommands('Search', [{ id: 'close-resume', label: 'Close the resume', keys: ['escape'], run: onClose }]);
  return (
    <Aside key={hit.id} label="Resume" width="48%">
      <Group className={styles.file} wrap="nowrap" gap="sm">
        <Title order={2} className="one-line" flex={1}>
          {fileName(hit.file)}
        </Title>
        <NameLink to={`/people/${hit.id}`}>Contacts and history</NameLink>
        <CloseButton size="sm" aria-label="Close the resume" onClick={onClose} />
      </Group>
      <Boundary>
        <ResumeText search={search} hit={hit} />
      </Boundary>
    </Aside>
  );
}
