import { Button } from '@mantine/core';
import { IconFileText } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../../backend/api.ts';
import { useDownloadOriginal } from '../../backend/download.ts';
import type { Person } from '../../backend/shapes.ts';
import { Row, Rows, Section } from '../../ui/layout.tsx';
import { Tag } from '../../ui/tones.tsx';
import { count, day, fileName } from '../../ui/wording.ts';
import { DoubtfulJoins } from '../library/doubtful-joins.tsx';
import { SomebodyElse } from './somebody-else.tsx';

export function Resumes({ person }: { person: Person }): ReactNode {
  const original = useDownloadOriginal();
  const { data: joins = [] } = useQuery(useApi().people.doubtfulJoins.queryOptions({ candidateId: person.id }));
  const { resumes, documents } = person;
  const gone = documents.length - resumes.length;
  return (
    <Section title="Resumes" hint={gone > 0 && `${count(gone, 'resume is', 'resumes are')} no longer in the library.`}>
      {joins.length > 0 && <DoubtfulJoins joins={joins} />}
      {resumes.length > 0 && (
        <Rows>
          {resumes.map(({ hash, file, dated }, index) => (
            <Row key={hash} icon={<IconFileText size={18} className="quiet" />} title={fileName(file)} detail={file}>
              {index === 0 && resumes.length > 1 && <Tag tone="accent">Newest, and scored</Tag>}
              <span className="quiet figures">{day(dated)}</span>
              {documents.length > 1 && joins.length === 0 && (
                <SomebodyElse candidate={person} resume={{ hash, file }} />
              )}
              <Button flex="none" onClick={() => original.mutate({ hash, name: fileName(file) })}>
                Save a copy
              </Button>
            </Row>
          ))}
        </Rows>
      )}
    </Section>
  );
}
